"""Figures that follow from the history."""

import calendar
import datetime as dt
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypeVar

from freecell.engine import LAST_DEAL, Rules
from freecell.engine.internal import dealt_as
from freecell.profile.formats import Record, twin_id

CLASSIC_DEALS = 32_000
_UNWINNABLE_CLASSIC = 11982
_Kind = TypeVar("_Kind")


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    """A deal that is proved unwinnable is not counted, and a daily is counted once at most."""
    streak: int = 0
    best_streak: int = 0
    is_best_streak_new: bool = False
    """Whether the last win made the best streak longer."""
    unassisted: int = 0
    fewest_moves: int | None = None
    best_seconds: float | None = None
    moves_in_wins: int = 0
    seconds_in_wins: float = 0.0
    seconds: float = 0.0
    """The time of every game, won or not."""

    def add(self, game: Record, is_excused: bool = False, may_set_a_record: bool = False) -> None:
        self.played += 1
        self.seconds += game.seconds
        if game.won:
            self.won += 1
            self.moves_in_wins += game.moves
            self.seconds_in_wins += game.seconds
            self.streak += 1
            self.is_best_streak_new = self.streak > self.best_streak
            self.best_streak = max(self.best_streak, self.streak)
            self.unassisted += not game.assisted
            if may_set_a_record:
                self.fewest_moves = min(game.moves, self.fewest_moves or game.moves)
                best = game.seconds if self.best_seconds is None else self.best_seconds
                self.best_seconds = min(game.seconds, best)
        elif not game.unwinnable and not is_excused:
            self.lost += 1
            self.streak = 0


@dataclass(frozen=True)
class View:
    """The history as one player of a device sees it."""

    hidden: Set[str] = frozenset()
    """The ids of other players' games."""
    ranked: Mapping[dt.date, str] = field(default_factory=dict)
    """The id of the win that the leaderboard has, for dates that were won more than once."""

    def games_in(self, history: Mapping[str, Record]) -> dict[str, Record]:
        games = dict(history)
        for game_id in self.hidden:
            games.pop(game_id, None)
        return games

    def ranked_in(self, games: Mapping[str, Record]) -> dict[dt.date, str]:
        return {date: game_id for date, game_id in self.ranked.items() if game_id in games}


class Statistics:
    """Of one game. FreeCell's take in every record, and pass a sister's on to its own."""

    def __init__(
        self,
        games: Iterable[Record] = (),
        ranked: Mapping[dt.date, str] | None = None,
        rules: Rules = Rules.FREECELL,
    ) -> None:
        self.rules = rules
        self.latest: Record | None = None
        """Of whichever game."""
        self.free_play_rules = rules
        """Those of the latest game that was no daily."""
        self._sisters: dict[Rules, Statistics] = {}
        self.games: list[Record] = []
        """In the order in which they ended."""
        self.all = Tally()
        self.daily = Tally()
        self.by_cells = defaultdict[int, Tally](Tally)
        self.daily_wins: dict[dt.date, Record] = {}
        """The win that counts for each date: the one that is ranked, or else the first."""
        self.repeated_wins: dict[dt.date, list[Record]] = {}
        """Every win of each date that has more than one."""
        self.daily_losses: dict[dt.date, list[Record]] = {}
        self.classics_won: set[int] = set()
        self.best_wins: dict[int, Record] = {}
        """The shortest win of each deal, with any number of cells. Assisted ones come last."""
        self.lost_deals: dict[int, Record] = {}
        """The last loss of each deal that has no win, the latest last."""
        self.deals_at_par: set[int] = set()
        self._counted: list[Record] = []
        self._excused: set[str] = set()
        self._finished: set[tuple[int, Rules]] = set()
        self._seen_before: set[str] = set()
        """The games of a deal that the player had finished before."""
        self._fewest_cells: dict[int, int] = {}
        self._first_wins: dict[dt.date, Record] = {}
        self._days_on_time: set[int] = set()
        self._ranked = ranked or {}
        self._replays: set[str] = set()
        for game in sorted(games, key=sequence):
            self.add(game)

    def of(self, rules: Rules) -> "Statistics":
        return self if rules is self.rules else self._sisters.get(rules) or Statistics(rules=rules)

    @property
    def rules_played(self) -> list[Rules]:
        return [rules for rules in Rules if self.of(rules).games]

    def add(self, game: Record) -> None:
        """Count a game that ended after all the others."""
        self.latest = game
        if not game.daily:
            self.free_play_rules = game.rules
        own = self.of(game.rules)
        if own is not self:
            self._sisters[game.rules] = own
        if (deal := (game.deal, dealt_as(game.rules))) in self._finished:
            own._seen_before.add(game.id)
        self._finished.add(deal)
        own._add_own(game)

    def may_set_a_record(self, win: Record) -> bool:
        return not win.assisted and win.id not in self._seen_before

    def _add_own(self, game: Record) -> None:
        is_replay = game.daily in self._first_wins
        is_excused = is_replay or game.daily in self.daily_losses
        self.games.append(game)
        if not (is_replay and self._is_twin(game)):
            self.all.add(game, is_excused, may_set_a_record := self.may_set_a_record(game))
            self.by_cells[game.cells].add(game, is_excused, may_set_a_record)
            self._counted.append(game)
            if is_excused:
                self._excused.add(game.id)
        self._add_to_its_deal(game)
        if game.won:
            self._fewest_cells[game.deal] = min(game.cells, self._fewest_cells.get(game.deal, 8))
            if game.deal <= CLASSIC_DEALS:
                self.classics_won.add(game.deal)
        if game.daily and game.won:
            self._add_daily_win(game, game.daily)
        elif is_replay:
            self._replays.add(game.id)
        elif game.daily:
            self.daily.add(game, is_excused)
            self.daily_losses.setdefault(game.daily, []).append(game)

    def _add_to_its_deal(self, game: Record) -> None:
        self.lost_deals.pop(game.deal, None)
        if not game.won:
            if game.deal not in self.best_wins and not game.unwinnable:
                self.lost_deals[game.deal] = game
            return
        best = self.best_wins.setdefault(game.deal, game)
        if (game.assisted, game.moves) < (best.assisted, best.moves):
            self.best_wins[game.deal] = game
        if game.moves <= (game.par or 0) and not game.assisted:
            self.deals_at_par.add(game.deal)

    def is_month_complete(self, date: dt.date) -> bool:
        """Whether every daily of this date's month is won, on its day or later."""
        days = range(1, calendar.monthrange(date.year, date.month)[1] + 1)
        return all(date.replace(day=day) in self.daily_wins for day in days)

    def since(self, order: int) -> list[Record]:
        """The counted games whose `order` is at least this."""
        return self._counted[bisect_left(self._counted, order, key=attrgetter("order")) :]

    def tally(self, games: Iterable[Record]) -> Tally:
        """Of some of the counted games."""
        tally = Tally()
        for game in games:
            tally.add(game, game.id in self._excused, self.may_set_a_record(game))
        return tally

    def split(self, order: int, kind_of: Callable[[Record], _Kind]) -> defaultdict[_Kind, Tally]:
        """A tally for each kind of game, over the games whose `order` is at least this."""
        tallies = defaultdict[_Kind, Tally](Tally)
        for game in self.since(order):
            tallies[kind_of(game)].add(game, game.id in self._excused, self.may_set_a_record(game))
        return tallies

    def _is_twin(self, game: Record) -> bool:
        """Whether it is a second device's win of a daily game that is already counted."""
        date = game.daily or dt.date.min
        wins = self.repeated_wins.get(date, [self._first_wins[date]])
        return any(game.id == twin_id(win.id, game.order) for win in wins)

    def _add_daily_win(self, win: Record, date: dt.date) -> None:
        first = self._first_wins.setdefault(date, win)
        counts = win.id == self._ranked.get(date, first.id)
        if win is not first:
            self.repeated_wins.setdefault(date, [first]).append(win)
        if win.on_time and (counts or win is first):
            self._days_on_time.add(date.toordinal())
        if counts:
            self.daily_wins[date] = win
            self.daily.add(win, may_set_a_record=self.may_set_a_record(win))
        else:
            self._replays.add(win.id)

    def is_replay(self, game: Record) -> bool:
        return game.id in self._replays

    def daily_streak(self, today: dt.date) -> int:
        """How many dailies in a row were begun on their date and won, up to today or yesterday."""
        days = self._days_on_time
        last, streak = today.toordinal() - (today.toordinal() not in days), 0
        while last - streak in days:
            streak += 1
        return streak

    def next_unwon(self) -> int | None:
        """The lowest classic deal that is still to be won, and can be."""
        number = self.next_deal(0)
        return number if number <= CLASSIC_DEALS else None

    def next_deal(self, after: int, cells: int = 4) -> int:
        """The next deal that has not been won with so few cells."""
        number = after % LAST_DEAL + 1
        hopeless = _UNWINNABLE_CLASSIC if self.rules is Rules.FREECELL else 0
        while number == hopeless or self._fewest_cells.get(number, cells + 1) <= cells:
            number = number % LAST_DEAL + 1
        return number


def sequence(game: Record) -> tuple[int, str]:
    """Sorts games the same way on every device."""
    return game.order, game.id
