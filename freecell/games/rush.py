"""One Rush: its tables, its clock and its score."""

from collections.abc import Callable

from freecell.engine.internal import Start
from freecell.games.rush_tables import FIRST_DISTANCE, RushTable
from freecell.messages import Tell
from freecell.profile.puzzle_progress import RushScore
from freecell.table.table import Table

SECONDS, SKIP_SECONDS = 180, 10
UNTIMED_TABLES = 10
COUNT_IN = 3
"""In beats."""
_BEAT = 0.6


class Rush:
    def __init__(
        self,
        draw: Callable[[int, set[int], bool], RushTable],
        tell: Tell,
        to_beat: RushScore,
        is_timed: bool = True,
        teaches: bool = False,
    ) -> None:
        """`draw` takes the number of moves from the win, the deals used, and whether to teach."""
        self._draw, self._tell, self.is_timed, self._teaches = draw, tell, is_timed, teaches
        self.to_beat, self.is_stopped = to_beat, False
        self.seconds_left: float = SECONDS
        self.cleared = self.streak = self.number = self._moves = 0
        self._count_in = COUNT_IN * _BEAT * is_timed
        self._used: set[int] = set()
        self._deal()

    @property
    def is_teaching(self) -> bool:
        """The clock stands while the first table teaches."""
        return self._teaches and not self.cleared

    @property
    def count_in(self) -> float:
        """The beats left before the clock starts."""
        return 0 if self.is_teaching else max(0, self._count_in / _BEAT)

    @property
    def is_over(self) -> bool:
        has_run_out = self.seconds_left <= 0 if self.is_timed else self.number > UNTIMED_TABLES
        return has_run_out or self.is_stopped

    @property
    def score(self) -> RushScore:
        if not self.is_timed:
            return RushScore(self.cleared, moves=self._moves)
        home = sum(self.table.position.foundations) - sum(self.drawn.position.foundations)
        return RushScore(self.cleared, cards=home)

    def tick(self, seconds: float) -> None:
        """A move cuts the count-in short."""
        if self.count_in and not self.table.game.turns:
            self._count_in -= seconds
        elif self.is_timed and not self.is_teaching:
            self._count_in, self.seconds_left = 0, max(0, self.seconds_left - seconds)

    def clear(self) -> None:
        """The table has been won."""
        self.cleared, self.streak = self.cleared + 1, self.streak + 1
        self._moves += self.table.game.length
        self._deal()

    def skip(self) -> None:
        """It costs seconds, or with no clock one of the tables."""
        self.seconds_left, self.streak = max(0, self.seconds_left - SKIP_SECONDS), 0
        if not self.is_over:
            self._deal()

    def _deal(self) -> None:
        self.number += 1
        if not self.is_over:
            self.drawn = self._draw(FIRST_DISTANCE + self.cleared, self._used, self.is_teaching)
            self._used.add(self.drawn.deal)
            self.table = Table(Start.of_board(self.drawn.position), self._tell)
