"""The solver in this process. Each answer is worked out once for all the tests."""

import hashlib
import os
import pickle
from functools import cache
from pathlib import Path
from unittest import mock

from freecell.solver.internal import Analyse, AnalyseTogether, Effort, Question

HINT = {"states": 60_000, "shortening": 40_000}
PAR = {"states": 700_000, "shortening": 100_000}


@cache
def done(job):
    """The tests' processes share their answers through a folder that lasts for one run."""
    if not (folder := os.environ.get("ANSWERS_OF_THIS_RUN")):
        return worked_out(job)
    path = Path(folder, hashlib.sha256(repr(job).encode()).hexdigest())
    if not path.exists():
        (own := path.with_suffix(f".{os.getpid()}")).write_bytes(pickle.dumps(worked_out(job)))
        own.replace(path)
    return pickle.loads(path.read_bytes())


def worked_out(job):
    """Less goes into proofs than in the game, which leaves some of them open."""
    job = job._replace(states=50_000) if isinstance(job, Analyse | AnalyseTogether) else job
    with (
        mock.patch.multiple(Effort.HINT, **HINT),
        mock.patch.multiple(Effort.PAR, **PAR),
    ):
        return job.answer()


def answer(position, effort=Effort.VERDICT):
    return done(Question(position, effort))


def losing_move(position):
    return next(move for move in position.legal_moves() if not answer(position.play(move)).moves)


class LocalWorker:
    """Stands in for the solver's process. It answers only when let, so no test races with it."""

    efforts = ()
    """The kinds of question that it may answer now."""

    def work_on(self, question):
        is_let = question and getattr(question, "effort", Effort.VERDICT) in self.efforts
        return [(question, done(question))] if is_let else []

    def close(self):
        pass
