"""What the game asks of the solver, and how much it may spend on each kind of question."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from freecell.engine import Move, Position, deal
from freecell.solver._budget import Budget, Cancelled
from freecell.solver._layout import Layout, Play, layout_of
from freecell.solver._line import played, plays_of
from freecell.solver._prove import PAR_STATES, improve, shortest, win_within
from freecell.solver._rate import Difficulty, rate
from freecell.solver._solve import DEFAULT_STATES, Solution, Verdict, par_from_the_table, search
from freecell.solver._wins import Wins

MOST_STATES = 5_000_000
"""This many fit in 256 MiB."""
_MATCHING_STATES = (20_000, 300_000, 4_000_000)

FAILED = Solution(Verdict.UNKNOWN, (), None, 0)
"""Stands in for the answer to any job that the solver's process could not do."""
_Answer = TypeVar("_Answer", covariant=True)
Cancel = Callable[[], bool] | None
Report = Callable[[Any], object] | None
"""Takes a long job's answer so far."""


class Job(Protocol[_Answer]):
    """Anything that the solver's process can work on. It must pickle and compare."""

    def answer(self, cancelled: Cancel = None, report: Report = None) -> _Answer: ...


class Effort(Enum):
    """The most positions to search, and how many of them may go into shortening the line."""

    GLANCE = 20_000, 0
    VERDICT = MOST_STATES, 0
    HINT = 1_000_000, 350_000
    PAR = DEFAULT_STATES + PAR_STATES, PAR_STATES
    HARD_HINT = MOST_STATES, 300_000

    def __init__(self, states: int, shortening: int) -> None:
        self.states, self.shortening = states, shortening


class Question(NamedTuple):
    position: Position
    effort: Effort

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Solution:
        effort = self.effort
        if effort is Effort.PAR and (par := par_from_the_table(self.position)):
            return par
        finish = partial(improve, states=effort.shortening) if effort.shortening else None
        return search(self.position, Budget(effort.states, cancelled), finish)


class WinWithin(NamedTuple):
    """Whether there is a win of at most so many moves, which are few."""

    position: Position
    moves: int

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Solution:
        try:
            plays = shortest(layout_of(self.position), self.moves, Budget(0, cancelled))
        except Cancelled:
            return FAILED
        if plays is None or len(plays) > self.moves:
            return Solution(Verdict.UNWINNABLE, (), None, 0)
        return Solution(Verdict.WINNABLE, *played(self.position, plays), 0)


class WinAsShort(NamedTuple):
    """Whether a move is as good as a known line that starts another way.

    The answer has the shortest win found after the move. Its `at_least` is 0 unless that is proved
    too long.
    """

    position: Position
    """After the move."""
    before: Position
    line: tuple[Move, ...]

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Solution:
        return search(self.position, Budget(MOST_STATES, cancelled), self._match)

    def _match(self, layout: Layout, known: list[Play], budget: Budget) -> tuple[list[Play], int]:
        # Most equal moves only change the order of the line.
        wins, rival = Wins(layout), plays_of(self.before, self.line)
        wins.add_line(wins.start, rival)
        wins.add_line(wins.start, improve(layout, known, budget, _MATCHING_STATES[0])[0])
        known = wins.line(wins.start)
        for states in _MATCHING_STATES:
            if len(known) < len(rival):
                break
            plays, is_exact = win_within(layout, len(rival) - 1, budget, states)
            if is_exact and not plays:
                return known, len(rival)
            known = plays or known
        return known, 0


class Rate(NamedTuple):
    deals: tuple[int, ...]

    def answer(self, cancelled: Cancel = None, report: Report = None) -> list[Difficulty | None]:
        ratings = (rate(deal(n), cancelled=cancelled) for n in self.deals)
        return [rating.difficulty for rating in ratings]
