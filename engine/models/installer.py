"""Gets the on-device voice in the background, so that nobody waits for it."""

from threading import Lock, Thread

from engine.errors import EmpathyError
from engine.models.voice_model import Step, VoiceModel


class Installer:
    def __init__(self, model: VoiceModel) -> None:
        self.model = model
        self.progress = (Step.DOWNLOADING, 0.0)
        self.problem: str | None = None
        self._running = Lock()

    @property
    def is_running(self) -> bool:
        return self._running.locked()

    def start(self) -> None:
        if self._running.acquire(blocking=False):
            self.progress, self.problem = (Step.DOWNLOADING, self.model.share_downloaded), None
            # A daemon, as stopping the app must not wait for a download that can resume.
            Thread(target=self._install, name="install the voice", daemon=True).start()

    def _install(self) -> None:
        try:
            self.model.install(lambda *progress: setattr(self, "progress", progress))
        except EmpathyError as error:
            self.problem = str(error)
        except MemoryError:
            self.problem = "This computer ran out of memory. Close other programs and try again."
        finally:
            self._running.release()
