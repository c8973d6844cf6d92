"""Sets the solver's process on the most pressing request."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from freecell.solver.internal import Job, Worker


class Request(NamedTuple):
    job: Job[Any]
    deliver: Callable[[Any], object]


class SolverQueue:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.is_busy = False

    def work_on(self, requests: Iterable[Request]) -> None:
        """Call it once a frame. Any search that is not for the first request is cancelled."""
        wanted = next(iter(requests), None)
        self.is_busy = wanted is not None
        for job, answer in self._worker.work_on(wanted.job if wanted else None):
            if wanted and job == wanted.job:
                wanted.deliver(answer)
