"""Sets the solver's process on the most pressing request."""

from collections.abc import Iterable

from freecell.coach.answers import Answers, Request
from freecell.solver.questions import FAILED, Question
from freecell.solver.worker import Worker

_CACHED = 200


class SolverQueue:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self.cache = Answers(_CACHED)
        """Only saves time: nothing that must last is kept here."""
        self.is_busy = False

    def work_on(self, requests: Iterable[Request]) -> None:
        """Once a frame. Any search that is not for the first open request is cancelled."""
        wanted = None
        for request in requests:
            job = request.job
            if not isinstance(job, Question) or (cached := self.cache.find(*job)) is None:
                wanted = request
                break
            request.deliver(cached)
        self.is_busy = wanted is not None
        for job, answer in self._worker.work_on(wanted.job if wanted else None):
            if isinstance(job, Question) and answer != FAILED:
                self.cache.add(job, answer)
            if wanted and job == wanted.job:
                wanted.deliver(answer)
