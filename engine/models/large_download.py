"""Fetches a file of gigabytes. The hub's own client starts again after a restart; this resumes."""

import hashlib
import time
from pathlib import Path

from engine.errors import ModelError
from engine.models.download import ModelFile, Progress, cached, hub

_TRIES_WITHOUT_PROGRESS = 3
_PAUSE_SECONDS = 1.0
_STALL_SECONDS = 30.0
_PARTIAL_CONTENT = 206


def fetch_resuming(file: ModelFile, sha256: str, target: Path, progress: Progress) -> Path:
    """Returns the whole, checked file: `target`, or a copy that is already in the hub's cache."""
    if (found := cached(file)) and _digest(found) == sha256:
        return found
    failures = 0
    while (before := bytes_held(target)) < file.size:
        problem = _append(file, target, progress)
        failures = 0 if bytes_held(target) > before else failures + 1
        if failures == _TRIES_WITHOUT_PROGRESS:
            raise ModelError(
                f"The download from huggingface.co stopped at {bytes_held(target) / file.size:.0%}."
                " Check the connection and try again: it will go on from there."
            ) from problem
        time.sleep(_PAUSE_SECONDS * failures)
    if _digest(target) != sha256:
        target.unlink()
        raise ModelError("The download arrived damaged, and was removed. Try again.")
    return target


def bytes_held(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _append(file: ModelFile, target: Path, progress: Progress) -> Exception | None:
    """Adds what it can. Returns a network failure, and raises a disk's."""
    url = hub().hf_hub_url(file.repository, file.name, revision=file.revision)
    headers = {"Range": f"bytes={bytes_held(target)}-", "Accept-Encoding": "identity"}
    try:
        with (
            hub()
            .get_session()
            .stream(
                "GET", url, headers=headers, timeout=_STALL_SECONDS, follow_redirects=True
            ) as response
        ):
            response.raise_for_status()
            # A proxy that ignores the range sends the file from its start.
            to_skip = 0 if response.status_code == _PARTIAL_CONTENT else bytes_held(target)
            with target.open("ab") as held:
                for chunk in response.iter_bytes():
                    held.write(chunk[to_skip:])
                    to_skip = max(to_skip - len(chunk), 0)
                    progress(min(held.tell(), file.size), file.size)
                    if held.tell() > file.size:
                        break
    except Exception as error:  # The hub lets its HTTP library's errors through as they are.
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            raise
        return error
    return None


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
