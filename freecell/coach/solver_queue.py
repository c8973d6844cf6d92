"""Sets the solver's process on the most pressing request."""

from collections.abc import Iterable

from freecell.coach.answers import Answers, Request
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
            if (cached := self.cache.find(*request.question)) is None:
                wanted = request
                break
            request.deliver(cached)
        self.is_busy = wanted is not None
        for question, solution in self._worker.work_on(wanted.question if wanted else None):
            self.cache.add(question, solution)
            if wanted and question == wanted.question:
                wanted.deliver(solution)
