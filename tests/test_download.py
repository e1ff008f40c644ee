import os
import socket
import subprocess
import sys

from engine.models import download, encoder
from engine.models.download import _reporting_to, fetch


def test_with_no_network_the_command_says_what_to_do(tmp_path):
    (tmp_path / "script.txt").write_text("Hello.")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        hub = {
            "HF_ENDPOINT": f"http://127.0.0.1:{unanswered.getsockname()[1]}",
            "HF_HUB_CACHE": str(tmp_path / "empty"),
        }
        command = [sys.executable, "-m", "engine", "play", "--script", "script.txt", "--json"]
        ran = subprocess.run(
            command, env=os.environ | hub, capture_output=True, text=True, check=False
        )
    assert (ran.returncode, ran.stdout) == (1, "")
    [line] = ran.stderr.splitlines()
    assert "connect to the internet" in line


def test_progress_counts_on_from_a_partial_download():
    seen = []
    with _reporting_to(lambda *report: seen.append(report), 100)(initial=30, total=100) as bar:
        bar.update(20)
    assert seen == [(50, 100)]


def test_an_encoder_that_was_cut_short_is_fetched_again(monkeypatch, tmp_path):
    whole, cut = fetch(encoder.ENCODER_FILE), tmp_path / "cut.onnx"
    cut.write_bytes(whole.read_bytes()[:5_000_000])
    monkeypatch.setattr(download, "cached", lambda _: cut)
    monkeypatch.setattr(
        download.hub(), "hf_hub_download", lambda *_, **how: whole if how["force_download"] else cut
    )
    assert encoder.SentenceEncoder().embed(["Take your time."]).any()
