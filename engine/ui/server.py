"""Starts Streamlit on the app, from a checkout or an installed wheel."""

import socket
from pathlib import Path

from streamlit.web import cli

from engine.errors import InputError

LOOPBACK = "127.0.0.1"


def serve(port: int | None) -> None:
    package = Path(__file__).parent.parent
    site = package / "_site" if (package / "_site").is_dir() else package.parent
    # Flags outrank any Streamlit configuration that the user has elsewhere.
    flags = [f"--server.address={LOOPBACK}", "--browser.gatherUsageStats=false"]
    if port:
        _check_free(port)
        flags.append(f"--server.port={port}")
    cli.main(["run", str(site / "app.py"), *flags], prog_name="streamlit")


def _check_free(port: int) -> None:
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        raise InputError(f"Port {port} is in use or not allowed. Choose another.") from None
