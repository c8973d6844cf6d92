"""The solver in this process, on small budgets, behind the worker's interface."""

from functools import cache

from freecell.solver import solve
from freecell.solver.questions import Effort

_STATES = {Effort.VERDICT: None, Effort.HINT: 2000, Effort.PAR: 4000}


@cache
def answer(question):
    short, _ = question.effort.value
    return solve(question.position, short=short, states=_STATES[question.effort])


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
