"""The solver in this process, on small budgets, behind the worker's interface."""

from functools import cache

from freecell.solver import solve
from freecell.solver.internal import Effort

_SHORT_STATES = {Effort.HINT: 2000, Effort.PAR: 4000, Effort.HARD_HINT: 4000}


@cache
def answer(question):
    if states := _SHORT_STATES.get(getattr(question, "effort", None)):
        return solve(question.position, short=True, states=states)
    return question.answer()


class QuickWorker:
    """Answers a question in the frame after it was put, unless another has taken its place."""

    def __init__(self):
        self.searches, self._question = 0, None

    def work_on(self, question):
        if question is None or question != self._question:
            self._question = question
            return []
        self.searches, self._question = self.searches + 1, None
        return [(question, answer(question))]
