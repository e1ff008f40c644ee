"""Starts Streamlit on the app, from a checkout or an installed wheel."""

import gc
import socket
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from streamlit.web import cli

from engine.errors import EmpathyError, InputError
from engine.garbage import in_bulk
from engine.loopback import check_reach, is_loopback
from engine.models.download import cached
from engine.models.encoder import ENCODER_FILE
from engine.scenarios import builtin
from engine.settings import Settings

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8501, 8601)


def serve(
    settings: Settings, port: int | None, open_at: str | None = None, host: str | None = None
) -> None:
    """`open_at` is a page to open the browser on, in place of the first."""
    host = host or LOOPBACK
    check_reach(settings, host, {})
    package = Path(__file__).parent.parent
    site = package / "_site" if (package / "_site").is_dir() else package.parent
    # Flags outrank any Streamlit configuration that the user has elsewhere.
    flags = [f"--server.address={host}", "--browser.gatherUsageStats=false"]
    if not is_loopback(host):
        # With no name to print, Streamlit would ask a server on the internet for this one's.
        flags += ["--server.headless=true", f"--browser.serverAddress={socket.gethostname()}"]
    if not _is_free(0, host):
        raise InputError(f"{host[:80]!r} is not an address of this computer.")
    if open_at:
        port = port or next(filter(_is_free, _USUAL_PORTS), _USUAL_PORTS[0])
        flags.append("--server.headless=true")
    if port:
        if not _is_free(port, host):
            raise InputError(f"Port {port} is in use or not allowed. Choose another.")
        if open_at:
            Thread(target=_open_when_up, args=(port, open_at), daemon=True).start()
        flags.append(f"--server.port={port}")
    _warm_up()
    cli.main(["run", str(site / "app.py"), *flags], prog_name="streamlit")


def _warm_up() -> None:
    """Has the models load while the browser is still fetching the page."""
    with in_bulk():
        # Here, as two threads that import one library at once can each get half of it.
        from engine.ui import identity, practice_page  # noqa: F401, PLC0415

    def load() -> None:
        # Or each of the many files that the browser asks for would wait its turn behind this.
        usual = sys.getswitchinterval()
        sys.setswitchinterval(usual / 10)
        # The page meets any failure again and explains it, and it shows a download's progress.
        with suppress(EmpathyError), in_bulk():
            practice = identity.for_everybody().practice
            if cached(ENCODER_FILE):
                practice.prepare(builtin.default())
        # What is loaded now stays, and searching it for cycles would stall a turn now and then.
        gc.freeze()
        sys.setswitchinterval(usual)

    Thread(target=load, name="warm up", daemon=True).start()


def _is_free(port: int, host: str = LOOPBACK) -> bool:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError):
        return False
    return True


def _open_when_up(port: int, page: str) -> None:
    while True:
        with socket.socket() as probe:
            if probe.connect_ex((LOOPBACK, port)) == 0:
                break
        time.sleep(0.1)
    address = f"http://{LOOPBACK}:{port}/{page}"
    print(f"Opening {address}", flush=True)
    webbrowser.open(address)
