"""Runs turns off the page's thread, so that a click or a reload cannot interrupt one."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from threading import Lock

from engine.errors import EmpathyError

_MOST_AT_ONCE = 64

Work = Callable[[Callable[[str], None]], object]
"""Given a function to call with its text so far."""


@dataclass
class Job:
    message: str | None
    """The trainee's words that it is answering, if any."""
    text_so_far: str = ""
    future: Future[object] = field(init=False)

    def finished_within(self, seconds: float) -> bool:
        return bool(wait([self.future], seconds).done)

    def problem(self) -> str | None:
        """What went wrong, in a finished job."""
        try:
            self.future.result()
        except EmpathyError as error:
            return str(error)
        return None


class Jobs:
    """At most one at a time for each session."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_MOST_AT_ONCE, thread_name_prefix="turn")
        self._lock = Lock()
        self._running: dict[str, Job] = {}

    def start(self, session_id: str, message: str | None, work: Work) -> Job:
        """Returns the job already running for the session, if there is one, and starts nothing."""
        with self._lock:
            self._running = {
                key: job for key, job in self._running.items() if not job.future.done()
            }
            if session_id not in self._running:
                job = Job(message)
                job.future = self._pool.submit(work, lambda text: setattr(job, "text_so_far", text))
                self._running[session_id] = job
            return self._running[session_id]

    def running(self, session_id: str) -> Job | None:
        job = self._running.get(session_id)
        return job if job and not job.future.done() else None
