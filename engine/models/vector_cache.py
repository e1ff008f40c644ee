"""Embeddings on disk, by the text that they are of, so that an edit re-embeds only what changed."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path

_KEYS_PER_QUERY = 500
_READ = "SELECT key, vector FROM vectors WHERE key IN ({})"


class VectorCache:
    """One that cannot be read or written only makes the next start slower."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self, texts: Iterable[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        wanted = {_key(text): text for text in texts}
        keys = iter(sorted(wanted))
        with suppress(OSError, sqlite3.Error), self._opened() as database:
            while batch := list(islice(keys, _KEYS_PER_QUERY)):
                query = _READ.format(",".join("?" * len(batch)))
                found.update(
                    (wanted[key], vector) for key, vector in database.execute(query, batch)
                )
        return found

    def write(self, vectors: Mapping[str, bytes]) -> None:
        rows = [(_key(text), vector) for text, vector in vectors.items()]
        with suppress(OSError, sqlite3.Error), self._opened() as database:
            database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self._path)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector)")
                yield database
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._path.unlink()
            raise


def _key(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:16]
