"""The solver in this process. Each answer is worked out once for all the tests."""

from functools import cache

from freecell.solver.internal import Effort, Question


@cache
def done(job):
    return job.answer()


def answer(position, effort=Effort.VERDICT):
    return done(Question(position, effort))


class LocalWorker:
    """Stands in for the solver's process. It answers only when let, so no test races with it."""

    efforts = ()
    """The kinds of question that it may answer now."""

    def work_on(self, question):
        is_let = question and getattr(question, "effort", Effort.VERDICT) in self.efforts
        return [(question, done(question))] if is_let else []

    def close(self):
        pass
