"""What tests that start a server have in common."""

import os
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def missing(reason):
    """CI installs everything, so there a skip would hide a fault."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def wait_for(port, process, log):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        assert process.poll() is None, log.read_text("utf-8")
        time.sleep(0.1)
    raise TimeoutError("The server did not start.")


def node_package(name):
    folder = ROOT / "tests" / "browser" / "node_modules" / name
    return folder if folder.is_dir() else missing("Run npm install in tests/browser.")
