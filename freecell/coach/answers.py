"""What the solver has said. Each asker keeps its own answers for as long as it needs them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from freecell.engine import Position
from freecell.solver import Solution, Verdict
from freecell.solver.questions import FAILED, Effort, Job, Question


class Request(NamedTuple):
    job: Job[Any]
    deliver: Callable[[Any], object]


class Answers:
    def __init__(self, most: int | None = None) -> None:
        self._most = most
        self._solutions: dict[Question, Solution] = {}

    def ask(self, position: Position, effort: Effort) -> Iterator[Request]:
        """A request for the solver, unless the answer is here already."""
        if self.find(position, effort) is None:
            question = Question(position, effort)
            yield Request(question, partial(self.add, question))

    def add(self, question: Question, solution: Solution) -> None:
        # A proof that there is no win answers every question about the position.
        for effort in Effort if solution.verdict is Verdict.UNWINNABLE else [question.effort]:
            self._solutions[Question(question.position, effort)] = solution
        while self._most is not None and len(self._solutions) > self._most:
            del self._solutions[next(iter(self._solutions))]

    def forget_failures(self) -> None:
        """So that what the solver's process failed on is asked again."""
        self._solutions = {q: found for q, found in self._solutions.items() if found != FAILED}

    def find(self, position: Position, effort: Effort) -> Solution | None:
        """Any search that has decided a position also answers for its verdict."""
        for other in Effort if effort in (Effort.GLANCE, Effort.VERDICT) else ():
            solution = self._solutions.get(Question(position, other))
            if solution and solution.verdict is not Verdict.UNKNOWN:
                return solution
        return self._solutions.get(Question(position, effort))

    def verdict(self, position: Position, effort: Effort = Effort.VERDICT) -> Verdict | None:
        """None until a search has decided, or has spent its budget."""
        if position.is_won:
            return Verdict.WINNABLE
        solution = self.find(position, effort)
        return solution.verdict if solution else None
