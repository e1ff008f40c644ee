"""Fetches a model file once, into the Hugging Face cache."""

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


def fetch(file: ModelFile, progress: Progress | None = None) -> Path:
    """Touches the network only when the file is not cached. The default progress is a bar."""
    cached = hub().try_to_load_from_cache(file.repository, file.name, revision=file.revision)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(
            hub().hf_hub_download(
                file.repository,
                file.name,
                revision=file.revision,
                tqdm_class=_reporting_to(progress, file.size) if progress else None,
            )
        )
    except Exception as error:  # The hub lets its HTTP library's errors through as they are.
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
