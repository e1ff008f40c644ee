"""The on-device voice's model: which it is, whether it is here, and getting it."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from engine.errors import ModelError
from engine.models.download import ModelFile, fetch
from engine.models.language_model import TOKENIZER_FILE
from engine.models.large_download import bytes_held, fetch_resuming
from engine.settings import Settings, VoiceChoice, VoiceSize, cache_folder

# Raised when the converted files change shape, so that old ones are not opened.
_FORMAT = 1


class Step(StrEnum):
    DOWNLOADING = "Downloading"
    PREPARING = "Preparing it for this computer"


Report = Callable[[Step, float], None]
"""Called with the step, and the share of it that is done."""


@dataclass(frozen=True)
class VoiceModel:
    weights: ModelFile
    sha256: str
    installed_size: int

    @property
    def name(self) -> str:
        return self.weights.repository.partition("/")[2]

    @property
    def cost(self) -> str:
        return (
            f"It is a {self.weights.size / 1e9:.1f} GB download, "
            f"and then takes {self.installed_size / 1e9:.1f} GB of disk."
        )

    @property
    def folder(self) -> Path:
        return cache_folder() / "voices" / f"{self.name}-{_FORMAT}"

    @property
    def is_installed(self) -> bool:
        return self.folder.is_dir()

    @property
    def share_downloaded(self) -> float:
        return min(bytes_held(self._beside("part")) / self.weights.size, 1)

    @property
    def status(self) -> str:
        if self.is_installed:
            return f"{self.name} is ready, in {self.folder}."
        if self.share_downloaded:
            return f"{self.name} is {self.share_downloaded:.0%} downloaded."
        return f"{self.name} is not downloaded. {self.cost}"

    def require_if_chosen(self, settings: Settings) -> None:
        if settings.voice is VoiceChoice.LOCAL and not self.is_installed:
            raise ModelError(
                f"EMPATHY_VOICE is 'local', so run `empathy models download`. {self.cost}"
            )

    def install(self, report: Report) -> None:
        """Safe to stop at any point: the download resumes, and the folder appears only whole."""
        with self._to_ourselves():
            if not self.is_installed:
                self._install(report)

    def remove(self) -> None:
        with self._to_ourselves():
            for folder in filter(Path.exists, (self.folder, self._beside("unfinished"))):
                shutil.rmtree(folder)
            self._beside("part").unlink(missing_ok=True)

    @contextmanager
    def _to_ourselves(self) -> Iterator[None]:
        try:
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._beside("lock"), timeout=0):
                yield
        except Timeout:
            raise ModelError("Another copy of the app is downloading it just now.") from None
        except OSError as error:
            raise ModelError(
                f"Could not write to {self.folder.parent}: {error.strerror}. Mend that and try "
                "again: a download goes on from where it stopped."
            ) from None

    def _install(self, report: Report) -> None:
        from engine.models import llama_graph  # noqa: PLC0415

        part, unfinished = self._beside("part"), self._beside("unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        needed = self.weights.size - bytes_held(part) + self.installed_size
        if (free := shutil.disk_usage(self.folder.parent).free) < needed:
            raise ModelError(
                f"It needs {needed / 1e9:.1f} GB free in {self.folder.parent}, "
                f"which has {free / 1e9:.1f} GB."
            )

        def progress(step: Step, done: int, total: int) -> None:
            report(step, done / total)

        tokenizer, config = map(self._small_file, (TOKENIZER_FILE, "config.json"))
        downloading = partial(progress, Step.DOWNLOADING)
        checkpoint = fetch_resuming(self.weights, self.sha256, part, downloading)
        unfinished.mkdir()
        shutil.copyfile(tokenizer, unfinished / TOKENIZER_FILE)
        shape, preparing = json.loads(config.read_bytes()), partial(progress, Step.PREPARING)
        llama_graph.convert(checkpoint, shape, unfinished, llama_graph.Precision(8, 64), preparing)
        unfinished.replace(self.folder)
        part.unlink(missing_ok=True)

    def _small_file(self, name: str) -> Path:
        file = ModelFile(self.weights.repository, name, self.weights.revision, self.weights.size)
        return fetch(file, lambda *_: None)

    def _beside(self, suffix: str) -> Path:
        return self.folder.with_name(f"{self.folder.name}.{suffix}")


def _smol(size: str, revision: str, length: int) -> ModelFile:
    return ModelFile(
        f"HuggingFaceTB/SmolLM2-{size}-Instruct", "model.safetensors", revision, length
    )


VOICE_MODELS = {
    VoiceSize.FULL: VoiceModel(
        _smol("1.7B", "31b70e2e869a7173562077fd711b654946d38674", 3_422_777_952),
        sha256="f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
        installed_size=2_100_000_000,
    ),
    VoiceSize.TINY: VoiceModel(
        _smol("135M", "12fd25f77366fa6b3b4b768ec3050bf629380bac", 269_060_552),
        sha256="5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
        installed_size=230_000_000,
    ),
}
