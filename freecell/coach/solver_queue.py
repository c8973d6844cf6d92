"""Sets the solver's process on the most pressing request, and keeps track of what it failed on."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from freecell.solver.internal import FAILED, Job, Worker

_RETRY_SECONDS = 60.0


class Request(NamedTuple):
    job: Job[Any]
    deliver: Callable[[Any], object]
    give_up: Callable[[], object] | None = None
    """Called if the job has failed, for an asker that cannot wait. It must end the request."""


class SolverQueue:
    """A job that crashes the process, or runs out of memory, rests until `try_again`."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.is_busy = False
        self.failed: list[Job[Any]] = []
        """Not a set: it is nearly always empty, and a job is slow to hash."""
        self._rested_for = 0.0

    def work_on(self, requests: Iterable[Request]) -> None:
        """Call it once a frame. Any search that is not for the first request is cancelled."""
        wanted = next((r for r in requests if r.give_up or r.job not in self.failed), None)
        self.is_busy = wanted is not None
        to_do = wanted.job if wanted and wanted.job not in self.failed else None
        for job, answer in self._worker.work_on(to_do):
            if answer == FAILED:
                self.failed.append(job)
            elif wanted and job == wanted.job:
                wanted.deliver(answer)
        if wanted and wanted.give_up and wanted.job in self.failed:
            wanted.give_up()

    def try_again(self) -> None:
        """Call it at the player's input. With nobody there, `update` does so after a minute."""
        self.failed.clear()

    def update(self, seconds: float) -> None:
        self._rested_for = self._rested_for + seconds if self.failed else 0.0
        if self._rested_for >= _RETRY_SECONDS:
            self.try_again()
