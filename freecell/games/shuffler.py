"""Picks the next random deal, and has it proved winnable before it is wanted."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from freecell.clock import Clock
from freecell.coach.answers import Request
from freecell.engine import daily_deal
from freecell.engine.start import Start
from freecell.profile.preferences import Preferences
from freecell.solver.questions import FirstWinnable

_RANDOM_DEALS = 1_000_000


class Shuffler:
    _next: Start

    def __init__(self, preferences: Preferences, clock: Clock, random: Random) -> None:
        self._preferences, self._clock, self._random = preferences, clock, random
        self._draw(4)

    @property
    def is_ready(self) -> bool:
        return next(self.requests(), None) is None

    def requests(self) -> Iterator[Request]:
        settings = self._preferences.current
        if settings.free_cells != self._next.cells:
            self._draw(settings.free_cells)
        if settings.winnable_only and not self._is_settled:
            yield Request(FirstWinnable(self._next.deal, self._next.cells), self._found)

    def take(self) -> Start:
        start, settings = self._next, self._preferences.current
        self._draw(start.cells)
        return replace(start, is_winnable=start.is_winnable and settings.winnable_only)

    def _found(self, number: int) -> None:
        """0 means that the solver cannot run, and the game must deal all the same."""
        if number == daily_deal(self._clock.today):
            self._draw(self._next.cells)
        else:
            self._is_settled = True
            if number:
                self._next = Start(number, self._next.cells, is_winnable=True)

    def _draw(self, cells: int) -> None:
        number = self._random.randint(1, _RANDOM_DEALS)
        number += number == daily_deal(self._clock.today)  # a kiosk's demo must not give it away
        self._next, self._is_settled = Start(number, cells), False
