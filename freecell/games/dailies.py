"""The rules of the daily deal, and the player's result for each date."""

import datetime as dt
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from freecell.clock import Clock
from freecell.coach.knowledge import Knowledge
from freecell.engine.internal import Start
from freecell.games.kiosk_policy import Policy
from freecell.games.same_deal import is_of_deal
from freecell.games.slots import Slots
from freecell.messages import Notice, Tell
from freecell.profile.formats import Record, facts_of
from freecell.profile.ledger import Ledger
from freecell.table.table import Table


class DailyNews(Enum):
    NEW_DEAL = auto()
    NEW_DEAL_GAME_KEPT = auto()
    SHARED = auto()


class Mark(Enum):
    """A note that is shown beside a result."""

    REPLAY = auto()
    PLAYED_LATER = auto()
    ASSISTED = auto()
    NO_UNDO = auto()


class Day(NamedTuple):
    date: dt.date
    is_today: bool
    win: Record | None
    par: int | None
    table: Table | None
    """The game of this date, if that is what the daily's slot holds."""

    @property
    def is_under_way(self) -> bool:
        return self.table is not None and self.table.facts.begun


class Dailies:
    def __init__(
        self,
        slots: Slots,
        ledger: Ledger,
        knowledge: Knowledge,
        clock: Clock,
        tell: Tell,
        policy: Policy,
    ) -> None:
        self._slots, self._ledger, self._clock = slots, ledger, clock
        self._knowledge = knowledge
        self._tell, self._policy = tell, policy
        self._last_day = clock.today

    @property
    def today(self) -> dt.date:
        return self._clock.today

    @property
    def streak(self) -> int | None:
        """None until the history has been read."""
        return self._ledger.statistics.daily_streak(self.today) if self._ledger.is_read else None

    def day(self, date: dt.date) -> Day:
        win, table = self._ledger.daily_win(date), self._slots.daily
        par = self._knowledge.par_of(win) if win else None
        table = table if table and table.start.daily == date else None
        return Day(date, date == self.today, win, par, table)

    def is_month_complete(self, date: dt.date) -> bool:
        return self._ledger.statistics.is_month_complete(date)

    def marks(self, record: Record) -> list[Mark]:
        is_replay = self._ledger.statistics.is_replay(record)
        is_late = record.daily is not None and not record.on_time and not is_replay
        flags = {Mark.REPLAY: is_replay, Mark.PLAYED_LATER: is_late, Mark.ASSISTED: record.assisted}
        flags[Mark.NO_UNDO] = record.won and record.no_undo
        return [mark for mark, is_so in flags.items() if is_so]

    def is_unwon_daily(self, start: Start) -> bool:
        """Whether it is a daily whose date is still to be won."""
        return bool(start.daily) and not self._ledger.daily_win(start.daily)

    def is_replay(self, table: Table) -> bool:
        win = self._ledger.daily_win(table.start.daily)
        return win is not None and win.id != table.facts.id

    def is_loss_to_leave(self, table: Table) -> bool:
        return table.facts.begun and not table.start.is_practice and not self.is_replay(table)

    def is_contest(self, start: Start) -> bool:
        """Whether it is a kiosk's daily of today, whose answer no visitor may be shown."""
        return self._policy.daily_is_a_contest and is_of_deal(start, Start.of_daily(self.today))

    def reserved_for(self, start: Start) -> dt.date | None:
        """The date of the daily that has these cards, if winning that daily could still count.

        A win can count for today, for the daily under way, and on a server for yesterday.
        """
        dates = [self.today, self.today - dt.timedelta(days=1) if self._policy.has_a_past else None]
        dates += [self._slots.daily.start.daily] if self._slots.daily else []
        for date in () if start.daily else filter(None, dates):
            is_open = self.is_contest(start) or not self._ledger.daily_win(date)
            if is_open and is_of_deal(start, Start.of_daily(date)):
                return date
        return None

    def carry_over_tries(self) -> None:
        """A daily that is dealt again before it is won keeps the help and time of earlier tries."""
        table = self._slots.daily
        if table and (date := table.start.daily) and self.is_unwon_daily(table.start):
            for loss in self._ledger.statistics.daily_losses.get(date, ()):
                # A lost try counts as another copy of this game, and a second try as an Undo.
                table.catch_up(replace(table.facts, **facts_of(loss) | {"no_undo": False}))

    def each_frame(self) -> None:
        """Notice a new day, and earlier tries that sync has brought."""
        self.carry_over_tries()
        last, self._last_day = self._last_day, self.today
        if self._last_day > last:
            kept = self._slots.daily is not None
            self._tell(Notice(DailyNews.NEW_DEAL_GAME_KEPT if kept else DailyNews.NEW_DEAL))
