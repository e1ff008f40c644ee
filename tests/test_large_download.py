import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from engine.errors import ModelError
from engine.models import large_download
from engine.models.download import ModelFile, hub

CONTENT = bytes(range(256)) * 400
FILE = ModelFile("nobody/model", "weights", "0" * 40, len(CONTENT))


class _Handler(BaseHTTPRequestHandler):
    """Sends as many bytes as the next entry of `allowances` permits, and hangs up."""

    def do_GET(self):
        asked = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        self.server.asked_from.append(asked)
        rest = CONTENT[asked if self.server.honours_ranges else 0 :]
        self.send_response(206 if self.server.honours_ranges else 200)
        self.send_header("Content-Length", str(len(rest)))
        self.end_headers()
        self.wfile.write(rest[: self.server.allowances.pop(0) if self.server.allowances else None])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.asked_from, server.allowances, server.honours_ranges = [], [], True
        url = f"http://127.0.0.1:{server.server_port}/weights"
        monkeypatch.setattr(hub(), "hf_hub_url", lambda *_, **__: url)
        monkeypatch.setattr(large_download, "_PAUSE_SECONDS", 0)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(target, progress=lambda *_: None):
    return large_download.fetch_resuming(
        FILE, hashlib.sha256(CONTENT).hexdigest(), target, progress
    )


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_download_goes_on_from_where_it_stopped(server, tmp_path, honours_ranges):
    server.allowances, server.honours_ranges = [25_600, 0, 0, 0], honours_ranges
    with pytest.raises(ModelError, match="stopped at 25%"):
        fetch(tmp_path / "part")
    seen = []
    assert fetch(tmp_path / "part", lambda done, _: seen.append(done)).read_bytes() == CONTENT
    assert server.asked_from[-1] == 25_600
    assert seen == sorted(seen)
    assert (seen[0] >= 25_600, seen[-1]) == (True, len(CONTENT))


def test_a_damaged_one_is_never_used(server, tmp_path):
    (tmp_path / "part").write_bytes(b"not the start of it")
    with pytest.raises(ModelError, match="damaged"):
        fetch(tmp_path / "part")
    assert fetch(tmp_path / "part").read_bytes() == CONTENT
