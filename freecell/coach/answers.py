"""What the solver has said, and what it is asked next."""

from collections.abc import Iterable

from freecell.engine import Position
from freecell.solver import Solution, Verdict
from freecell.solver._worker import Effort, Question, Worker

__all__ = ["Adviser", "Effort", "Question", "Worker"]

_REMEMBERED = 200


class Adviser:
    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.is_busy = False
        self.answered = 0
        """Grows with every answer."""
        self._answers: dict[Question, Solution] = {}

    def work_on(self, questions: Iterable[Question]) -> None:
        """Set the worker on the first question that is still open.

        An answer is kept under its own position, so a late one cannot be taken for another's.
        """
        wanted = next((question for question in questions if self._is_open(question)), None)
        self.is_busy = wanted is not None
        for question, solution in self.worker.work_on(wanted):
            # A proof that there is no win answers every question about the position.
            is_final = solution.verdict is Verdict.UNWINNABLE
            for effort in Effort if is_final else [question.effort]:
                self._answers[Question(question.position, effort)] = solution
            self.answered += 1
            while len(self._answers) > _REMEMBERED:
                del self._answers[next(iter(self._answers))]

    def answer(self, position: Position, effort: Effort) -> Solution | None:
        return self._answers.get(Question(position, effort))

    def verdict(self, position: Position) -> Verdict | None:
        """None until a search has decided, or has spent the full budget."""
        if position.is_won:
            return Verdict.WINNABLE
        answers = {effort: self.answer(position, effort) for effort in Effort}
        for answer in answers.values():
            if answer and answer.verdict is not Verdict.UNKNOWN:
                return answer.verdict
        return Verdict.UNKNOWN if answers[Effort.VERDICT] else None

    def par(self, start: Position) -> int | None:
        solution = self.answer(start, Effort.PAR)
        return solution.length if solution else None

    def _is_open(self, question: Question) -> bool:
        if question in self._answers:
            return False
        return question.effort is not Effort.VERDICT or self.verdict(question.position) is None
