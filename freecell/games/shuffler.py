"""Picks the next random deal, and has it proved winnable before it is wanted."""

from collections.abc import Iterator
from random import Random

from freecell.clock import Clock
from freecell.coach.answers import Request
from freecell.engine import daily_deal
from freecell.engine.start import Start
from freecell.profile.preferences import Preferences
from freecell.solver import Solution, Verdict
from freecell.solver.questions import Effort, Question

_RANDOM_DEALS = 1_000_000
# So many in a row mean that the worker cannot run, and the game must deal all the same.
_MOST_UNDECIDED = 5


class Shuffler:
    def __init__(self, preferences: Preferences, clock: Clock, random: Random) -> None:
        self._preferences, self._clock, self._random = preferences, clock, random
        self._undecided = 0
        self._draw(4)

    @property
    def is_ready(self) -> bool:
        return next(self.requests(), None) is None

    def requests(self) -> Iterator[Request]:
        settings = self._preferences.current
        if settings.cells != self._next.cells:
            self._draw(settings.cells)
        if settings.winnable_only and not self._is_proved and self._undecided < _MOST_UNDECIDED:
            yield Request(Question(self._next.position, Effort.VERDICT), self._judge)

    def take(self) -> Start:
        start, self._undecided = self._next, 0
        self._draw(start.cells)
        return start

    def _judge(self, solution: Solution) -> None:
        """A candidate that fails makes way for another."""
        self._is_proved = solution.verdict is Verdict.WINNABLE
        self._undecided += solution.verdict is Verdict.UNKNOWN
        if not self._is_proved:
            self._draw(self._next.cells)

    def _draw(self, cells: int) -> None:
        number = self._random.randint(1, _RANDOM_DEALS)
        number += number == daily_deal(self._clock.today)  # a kiosk's demo must not give it away
        self._next, self._is_proved = Start(number, cells), False
