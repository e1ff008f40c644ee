"""The real app in a process of its own, on loopback, with a throwaway data folder."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.conversation.records import Session
from engine.settings import parse_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore

_QUIET = {"STREAMLIT_SERVER_HEADLESS": "true", "STREAMLIT_LOGGER_LEVEL": "warning"}


class Server:
    def __init__(self, home: Path, variables: dict[str, str]) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._home = home
        self._variables = {"EMPATHY_HOME": str(home), "EMPATHY_VOICE": "scripted"} | variables
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Returns once it is listening."""
        # An installed app has its bytecode.
        own = ("EMPATHY_", "OPENAI_", "OTEL_", "PYTHONDONTWRITEBYTECODE")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self._process = subprocess.Popen(
            [sys.executable, "-m", "engine", "serve", "--port", str(self.port)],
            # Away from any .env, which could name a real database or a paid model.
            cwd=self._home,
            env=inherited | self._variables | _QUIET,
            stdout=subprocess.DEVNULL,
        )
        while self._process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.02)
        raise SystemExit("The server did not start.")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def stored(self) -> list[Session]:
        """Every session, once all that is stored of each has been read and found sound."""
        with closing(Database(parse_settings(self._variables))) as database:
            store = SessionStore(database)
            return [store.whole(session).session for session in store.all()]


@contextmanager
def scratch_server(**variables: str) -> Iterator[Server]:
    with TemporaryDirectory() as home:
        server = Server(Path(home), variables)
        try:
            yield server
        finally:
            server.kill()
