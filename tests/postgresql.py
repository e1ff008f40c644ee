"""A real PostgreSQL server on loopback, in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.needs import free_port, missing


class Postgresql:
    def __init__(self):
        # Debian keeps the server's programs off the PATH.
        found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
        initdb = next(filter(None, found), None) or missing("PostgreSQL is not installed.")
        self._programs = Path(initdb).parent
        self._folder = Path(tempfile.mkdtemp())
        self._port = free_port()
        self._numbers = count()
        # It refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self):
        self._run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale")
        self._start()
        return self

    def __exit__(self, *error):
        self._run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self._folder)

    def new_database(self):
        name, server = f"test_{next(self._numbers)}", f"postgresql://test@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    @contextmanager
    def stopped(self):
        """As in a crash, with no time to close its connections."""
        self._run("pg_ctl", "stop", "--mode=immediate")
        try:
            yield
        finally:
            self._start()

    def _start(self):
        # Not UTC, so that a time which depends on the server's zone is caught.
        settings = f"-p {self._port} -h 127.0.0.1 -k '' -c fsync=off -c timezone=Asia/Kolkata"
        self._run("pg_ctl", "start", "--wait", "-o", settings, "-l", self._folder / "log")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
