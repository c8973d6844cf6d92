"""The solver in this process. Each answer is worked out once for all the tests."""

from functools import cache

from freecell.solver.questions import Effort, Question


@cache
def answer(position, effort=Effort.VERDICT):
    return Question(position, effort).answer()


class LocalWorker:
    """Stands in for the solver's process. It answers only when let, so no test races with it."""

    efforts = ()
    """The kinds of question that it may answer now."""

    def work_on(self, question):
        is_let = question and question.effort in self.efforts
        return [(question, answer(*question))] if is_let else []

    def close(self):
        pass
