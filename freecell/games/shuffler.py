"""Picks the next random deal, from tables of rated deals, so that dealing never waits."""

import datetime as dt
from random import Random

from freecell.clock import Clock
from freecell.engine import Rules, daily_deal
from freecell.engine.internal import Start
from freecell.profile.ledger import Ledger
from freecell.profile.preferences import Preferences
from freecell.solver import Difficulty
from freecell.solver.internal import (
    BY_FEWEST_CELLS,
    classic_ratings,
    stock_of_deals,
    winnable_deals,
)

_RANDOM_DEALS = 1_000_000
_EASY_WINS = 3


class Shuffler:
    def __init__(
        self, preferences: Preferences, ledger: Ledger, clock: Clock, random: Random
    ) -> None:
        self._preferences, self._ledger = preferences, ledger
        self._clock, self._random = clock, random
        self._last_dealt: Start | None = None

    @property
    def on_offer(self) -> tuple[Difficulty, ...]:
        """The difficulties that can be won with as many cells as the settings give."""
        return BY_FEWEST_CELLS[: self._preferences.current.cells + 1]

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

    def was_random(self, start: Start) -> bool:
        """Whether the player was dealt it, and did not pick its number."""
        return start.is_winnable or start == self._last_dealt

    def difficulty_after(self, won: Difficulty | None) -> Difficulty | None:
        """A beginner who goes from deal to deal stays with easy ones, even after the first few."""
        has_chosen = self._preferences.current.difficulty is not None
        return won if won is Difficulty.EASY and not has_chosen else self.difficulty

    def take(self, difficulty: Difficulty | None = None, other_than: int = 0) -> Start:
        """An unwon classic deal while the difficulty has one, so that play fills the map."""
        settings, statistics = self._preferences.current, self._ledger.statistics
        difficulty, cells = difficulty or self.difficulty, settings.cells
        is_winnable = bool(difficulty) or settings.winnable_only
        most = cells if is_winnable else 4
        kinds = [n for n in range(most + 1) if difficulty in (None, BY_FEWEST_CELLS[n])]
        barred = self._barred(other_than, Rules.FREECELL)
        digits, won = set(map(str, kinds)), statistics.best_wins
        classics = (n for n, digit in enumerate(classic_ratings(), 1) if digit in digits)
        deals = [n for n in classics if n not in won and n not in barred]
        if not deals:
            stock = [n for n in self._stock(kinds, is_winnable) if n not in barred]
            deals = [n for n in stock if n not in won] or stock
        self._last_dealt = Start(self._random.choice(deals), cells, is_winnable=is_winnable)
        return self._last_dealt

    def take_of(self, sister: Rules, other_than: int = 0) -> Start:
        """A deal of a sister game, and one that is not won yet while there is any."""
        statistics = self._ledger.statistics.of(sister)
        is_winnable = self._preferences.current.winnable_only
        barred = self._barred(other_than, sister)
        known = winnable_deals(sister) if is_winnable else self._stock([], is_winnable=False)
        stock = [n for n in known if n not in barred]
        number = self._random.choice([n for n in stock if n not in statistics.best_wins] or stock)
        self._last_dealt = Start(number, sister.cells, is_winnable=is_winnable, rules=sister)
        return self._last_dealt

    def _barred(self, other_than: int, rules: Rules) -> set[int]:
        """A daily's cards must not be seen beforehand, and the last game was just left."""
        dailies = (daily_deal(self._clock.today - dt.timedelta(days)) for days in (0, 1))
        last = (game.deal for game in self._ledger.statistics.of(rules).games[-1:])
        return {other_than, *dailies, *last}

    def _stock(self, kinds: list[int], is_winnable: bool) -> list[int]:
        if not is_winnable:
            return self._random.sample(range(1, _RANDOM_DEALS + 1), 10)
        shares = [classic_ratings().count(str(fewest)) for fewest in kinds]
        return stock_of_deals(self._random.choices(kinds, shares)[0])
