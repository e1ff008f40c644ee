"""Fetches a model file once, into the Hugging Face cache."""

import errno
import io
import os
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from tqdm import tqdm

from engine.errors import ModelError

_DISK_ERRORS = (errno.ENOSPC, errno.EACCES, errno.EROFS)

Progress = Callable[[int, int], None]
"""Called with the bytes received and the bytes expected."""


@dataclass(frozen=True)
class ModelFile:
    repository: str
    name: str
    revision: str
    size: int


def hub() -> ModuleType:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    # Imported late, as the hub reads its settings on import.
    return import_module("huggingface_hub")


def cached(file: ModelFile) -> Path | None:
    found = hub().try_to_load_from_cache(file.repository, file.name, revision=file.revision)
    return Path(found) if isinstance(found, str) else None


def fetch(file: ModelFile, progress: Progress | None = None, *, afresh: bool = False) -> Path:
    """Touches the network only when the file is not cached. The default progress is a bar."""
    if not afresh and (found := cached(file)):
        return found
    try:
        return Path(
            hub().hf_hub_download(
                file.repository,
                file.name,
                revision=file.revision,
                force_download=afresh,
                tqdm_class=_reporting_to(progress, file.size) if progress else None,
            )
        )
    except Exception as error:  # The hub lets its HTTP library's errors through as they are.
        if isinstance(error, OSError) and error.errno in _DISK_ERRORS:
            raise ModelError(
                f"Could not save {file.repository} in {hub().constants.HF_HUB_CACHE}: "
                f"{error.strerror}. Mend that, or set HF_HOME to another folder, and try again."
            ) from None
        raise ModelError(
            f"Could not download {file.repository} ({file.size / 1e6:,.0f} MB) from huggingface.co."
            " It is needed once: connect to the internet and try again, or copy the folder "
            "~/.cache/huggingface from a computer that has it."
        ) from error


def _reporting_to(progress: Progress, size: int) -> Any:
    class Reporter(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(initial=options.get("initial", 0), file=io.StringIO(), disable=False)

        def update(self, n: float | None = 1) -> None:
            super().update(n)
            progress(min(int(self.n), size), size)

    return Reporter
