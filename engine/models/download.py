"""Fetches a model file once, into the Hugging Face cache."""

import io
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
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


def fetch(file: ModelFile, progress: Progress | None = None) -> Path:
    """Touches the network only when the file is not cached. The default progress is a bar."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    # Imported late, as the hub reads its settings on import.
    from huggingface_hub import hf_hub_download, try_to_load_from_cache  # noqa: PLC0415

    cached = try_to_load_from_cache(file.repository, file.name, revision=file.revision)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(
            hf_hub_download(
                file.repository,
                file.name,
                revision=file.revision,
                tqdm_class=_reporting_to(progress, file.size) if progress else None,
            )
        )
    except Exception as error:  # The hub lets its HTTP library's errors through as they are.
        raise ModelError(
            f"Could not download {file.repository} ({file.size / 1e6:.0f} MB) from huggingface.co. "
            "It is needed once: connect to the internet and try again, or copy the folder "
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
