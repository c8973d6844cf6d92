"""What is worth saying about a win. It all follows from the history, so nothing is stored."""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from freecell.coach.knowledge import Knowledge
from freecell.engine import daily_date
from freecell.profile.formats import Record
from freecell.profile.ledger import Ledger
from freecell.profile.preferences import Preferences
from freecell.profile.statistics import Statistics, Tally, sequence
from freecell.solver import Difficulty

_ROUND_NUMBERS = (10, 25, 50)
_SHORTEST_STREAK = 3


class FeatKind(IntEnum):
    """The best first."""

    FULL_MONTH = auto()
    ROUND_NUMBER = auto()
    PERFECT = auto()
    UNDER_PAR = auto()
    FIRST_WIN = auto()
    FIRST_EXPERT = auto()
    AT_PAR = auto()
    FIRST_HARD = auto()
    FEWEST_MOVES = auto()
    BEST_TIME = auto()
    BEST_ON_THE_DEAL = auto()
    ONCE_GIVEN_UP = auto()
    DAILY_STREAK = auto()
    NEW_DAILY_STREAK = auto()
    LONGEST_STREAK = auto()
    STREAK = auto()
    ONE_MORE = auto()


_ONLY_UNAIDED = {
    FeatKind.PERFECT,
    FeatKind.UNDER_PAR,
    FeatKind.AT_PAR,
    FeatKind.FEWEST_MOVES,
    FeatKind.BEST_TIME,
    FeatKind.BEST_ON_THE_DEAL,
    FeatKind.ONCE_GIVEN_UP,
    FeatKind.FIRST_HARD,
    FeatKind.FIRST_EXPERT,
}
"""A line of hints would earn these for anyone."""


class Feat(NamedTuple):
    kind: FeatKind
    figure: int = 0
    """The wins, the days, the moves under par, or the earlier best in moves or seconds."""

    @property
    def is_special(self) -> bool:
        """Whether it is rare enough for the grand celebration."""
        is_whole_weeks = self.kind is FeatKind.DAILY_STREAK and self.figure % 7 == 0
        return self.kind <= FeatKind.BEST_TIME or is_whole_weeks


class Feats:
    def __init__(
        self, ledger: Ledger, knowledge: Knowledge, preferences: Preferences, has_a_past: bool
    ) -> None:
        """A kiosk's visitor has no past to be compared with."""
        self._ledger, self._knowledge, self._has_a_past = ledger, knowledge, has_a_past
        self._preferences = preferences
        self._found: tuple[object, list[Feat]] = (None, [])

    def of(self, win: Record, is_perfect: bool = False) -> list[Feat]:
        """The best first. Par and ratings may come later, and add to them."""
        ledger, knowledge = self._ledger, self._knowledge
        difficulty = partial(knowledge.difficulty, rules=win.rules)
        since = self._preferences.current.statistics_from
        statistics = ledger.statistics.of(win.rules)
        wanted = win, since, ledger.revision, knowledge.ratings_written, difficulty(win.deal)
        if self._has_a_past and wanted != self._found[0]:  # A long history takes a while.
            self._found = wanted, [*_against_the_past(win, statistics, since, difficulty)]
        is_perfect |= knowledge.is_proved(win.start, win.moves)
        feats = [*_against_par(win, knowledge.par_of(win), is_perfect), *self._found[1]]
        return sorted(feat for feat in feats if not (win.assisted and feat.kind in _ONLY_UNAIDED))


def _against_par(win: Record, par: int | None, is_perfect: bool) -> list[Feat]:
    feats = [Feat(FeatKind.PERFECT)] * is_perfect
    if par and not win.start.challenge and win.moves < par:
        return [*feats, Feat(FeatKind.UNDER_PAR, par - win.moves)]
    return feats or [Feat(FeatKind.AT_PAR)] * (win.moves == par and not win.start.challenge)


def _against_the_past(
    win: Record, statistics: Statistics, since: int, difficulty: Callable[[int], Difficulty | None]
) -> Iterator[Feat]:
    """Compares a win with the games before it. Practice is not among the games, and has no feat."""
    counted = statistics.since(0)
    before = list(takewhile(lambda game: game.id != win.id, counted))
    if len(before) == len(counted):
        return
    # Counts and records are those that the statistics show, which may have been started afresh.
    shown = [game for game in before if game.order >= since]
    is_all = len(shown) + 1 == len(counted)
    tally = statistics.all if is_all else statistics.tally([*shown, win])
    # The earlier games are counted apart only for a win that has equalled or beaten them.
    is_best = win.moves == tally.fewest_moves or win.seconds == tally.best_seconds
    if is_best and statistics.may_set_a_record(win):
        yield from _records(win, statistics.tally(shown))
    yield from _counts(tally, is_first=not any(game.won for game in before))
    wins = [game for game in before if game.won and not game.assisted]
    yield from _on_its_deal(win, before)
    yield from _dailies(win, statistics)
    level = difficulty(win.deal)
    first = {Difficulty.HARD: FeatKind.FIRST_HARD, Difficulty.EXPERT: FeatKind.FIRST_EXPERT}
    # An earlier deal that is not rated yet might be of this difficulty.
    if level and level in first and all(difficulty(g.deal) not in (level, None) for g in wins):
        yield Feat(first[level])


def _counts(tally: Tally, is_first: bool) -> Iterator[Feat]:
    if tally.won in _ROUND_NUMBERS or tally.won % 100 == 0:
        yield Feat(FeatKind.ROUND_NUMBER, tally.won)
    else:
        yield Feat(FeatKind.FIRST_WIN if is_first else FeatKind.ONE_MORE, tally.won)
    if tally.streak >= _SHORTEST_STREAK:
        yield Feat(
            FeatKind.LONGEST_STREAK if tally.is_best_streak_new else FeatKind.STREAK, tally.streak
        )


def _records(win: Record, before: Tally) -> Iterator[Feat]:
    if win.moves < (fewest := before.fewest_moves or 0):
        yield Feat(FeatKind.FEWEST_MOVES, fewest)
    # Times are compared as they are shown, in whole seconds.
    if int(win.seconds) < (best := int(before.best_seconds or 0)):
        yield Feat(FeatKind.BEST_TIME, best)


def _on_its_deal(win: Record, before: list[Record]) -> Iterator[Feat]:
    tries = [game for game in before if game.deal == win.deal and game.cells == win.cells]
    lengths = [game.moves for game in tries if game.won and not game.assisted]
    if lengths and win.moves < min(lengths):
        yield Feat(FeatKind.BEST_ON_THE_DEAL, min(lengths))
    elif tries and not any(game.won for game in tries):
        yield Feat(FeatKind.ONCE_GIVEN_UP)


def _dailies(win: Record, statistics: Statistics) -> Iterator[Feat]:
    if not win.daily or statistics.is_replay(win):
        return
    month = win.daily.replace(day=1)
    its_wins = (g for date, g in statistics.daily_wins.items() if date.replace(day=1) == month)
    if statistics.is_month_complete(month) and max(its_wins, key=sequence).id == win.id:
        yield Feat(FeatKind.FULL_MONTH)
    today = daily_date(win.ended)
    is_in_the_streak = win.on_time and (today - win.daily).days <= 1
    if is_in_the_streak and (days := statistics.daily_streak(today)):
        yield Feat(FeatKind.DAILY_STREAK if days > 1 else FeatKind.NEW_DAILY_STREAK, days)
