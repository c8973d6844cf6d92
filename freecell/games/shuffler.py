"""Picks the next random deal. A stock of rated deals means that dealing never waits."""

from collections.abc import Iterator
from functools import cache
from random import Random

from freecell.asset_files import asset
from freecell.clock import Clock
from freecell.coach.solver_queue import Request
from freecell.engine import daily_deal
from freecell.engine.internal import Start
from freecell.profile.ledger import Ledger
from freecell.profile.preferences import Preferences
from freecell.solver import Difficulty
from freecell.solver.internal import BY_FEWEST_CELLS, FirstWinnable

_RANDOM_DEALS = 1_000_000
_SHARES = (69, 6220, 19092, 6420, 198)
"""How many of the first 32,000 deals need no cells, one cell, and so on up to four."""
_EASY_WINS = 3


class Shuffler:
    _next: Start

    def __init__(
        self, preferences: Preferences, ledger: Ledger, clock: Clock, random: Random
    ) -> None:
        self._preferences, self._ledger = preferences, ledger
        self._clock, self._random = clock, random
        self._draw(4)

    @property
    def on_offer(self) -> tuple[Difficulty, ...]:
        """The difficulties that can be won with as many cells as the settings give."""
        return BY_FEWEST_CELLS[: self._preferences.current.free_cells + 1]

    @property
    def is_for_a_beginner(self) -> bool:
        is_new = self._ledger.is_read and self._ledger.statistics.all.won < _EASY_WINS
        return is_new and self._preferences.current.difficulty is None

    @property
    def difficulty(self) -> Difficulty | None:
        """The difficulty that `take` deals, or None for any."""
        chosen = self._preferences.current.difficulty
        if chosen is None or chosen == "any":
            return Difficulty.EASY if self.is_for_a_beginner else None
        return Difficulty(chosen) if chosen in self.on_offer else self.on_offer[-1]

    def requests(self) -> Iterator[Request]:
        settings = self._preferences.current
        if settings.free_cells != self._next.cells:
            self._draw(settings.free_cells)
        if settings.winnable_only and not self._is_checked and not self.difficulty:
            yield Request(FirstWinnable(self._next.deal, self._next.cells), self._found)

    def take(self) -> Start:
        settings, drawn, difficulty = self._preferences.current, self._next, self.difficulty
        self._draw(cells := settings.free_cells)
        if not difficulty and not settings.winnable_only:
            return Start(drawn.deal, cells)
        if not difficulty and drawn.is_winnable and drawn.cells == cells:
            return drawn
        return Start(self._from_stock(difficulty, cells), cells, is_winnable=True)

    def _from_stock(self, difficulty: Difficulty | None, cells: int) -> int:
        kinds = [n for n in range(cells + 1) if difficulty in (None, BY_FEWEST_CELLS[n])]
        (fewest,) = self._random.choices(kinds, [_SHARES[n] for n in kinds])
        statistics, today = self._ledger.statistics, daily_deal(self._clock.today)
        stock = [number for number in _stock(fewest) if number != today]
        fresh = [n for n in stock if not statistics.has_played(n)]
        return self._random.choice(fresh or stock)

    def _found(self, number: int) -> None:
        """Takes the solver's next winnable deal, which is 0 if the solver cannot run."""
        if number == daily_deal(self._clock.today):
            self._draw(self._next.cells)
        else:
            self._is_checked = True
            if number:
                self._next = Start(number, self._next.cells, is_winnable=True)

    def _draw(self, cells: int) -> None:
        number = self._random.randint(1, _RANDOM_DEALS)
        number += number == daily_deal(self._clock.today)  # A kiosk's demo must not show the daily.
        self._next, self._is_checked = Start(number, cells), False


@cache
def _stock(fewest_cells: int) -> list[int]:
    return list(map(int, asset(f"tables/needs-{fewest_cells}-cells.txt").read_text().split()))
