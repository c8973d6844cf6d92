"""Sends daily wins, and fetches how everyone did. The history shows which wins are unsent."""

import datetime as dt
from collections.abc import Set
from functools import partial

from freecell.clock import Clock
from freecell.online import wire
from freecell.online.account import Ranked
from freecell.online.session import ServerCall, Session
from freecell.profile.formats import Record
from freecell.profile.ledger import Ledger

_FIRST_SHOWN_VERSION = 4
"""The releases that wrote older records promised that nobody would see the moves."""


class Leaderboard:
    def __init__(self, session: Session, ledger: Ledger, clock: Clock) -> None:
        self._session, self._ledger, self._clock = session, ledger, clock
        self.boards: dict[dt.date, wire.DailyBoard] = {}
        self.wanted: dt.date | None = None
        """The date whose board a scene has asked for."""
        self.weeks: dict[dt.date, wire.WeekBoard] = {}
        self.wanted_week: dt.date | None = None
        self._fetched_weeks: set[dt.date] = set()
        # Each call is tried once until the next refresh, so that a refusal cannot hold up sync.
        self._fetched: set[dt.date | None] = set()
        self._may_submit = True

    @property
    def has_work(self) -> bool:
        return bool((self._may_submit and self.unsent_win()) or self.date_in_doubt())

    def refresh(self, dates: Set[dt.date | None] | None = None) -> None:
        """Let the boards of these dates be fetched again, or with None let every call be made."""
        self._fetched = set() if dates is None else self._fetched - dates
        self._may_submit |= dates is None
        if dates is None or any(dates):
            self._fetched_weeks.clear()

    def unsent_win(self) -> Record | None:
        account, today = self._session.account, self._clock.today
        open_dates = (today - dt.timedelta(days=1), today) if account.player else ()
        wins = (self._ledger.daily_win(d) for d in open_dates if d not in account.submitted)
        return next(filter(None, wins), None)

    def date_in_doubt(self) -> dt.date | None:
        """A date with several wins, if this device has yet to ask which one the server ranked."""
        account = self._session.account
        for date, wins in self._ledger.statistics.repeated_wins.items() if account.player else ():
            ranked = account.ranked.get(date)
            if (not ranked or ranked.among != len(wins)) and date not in self._fetched:
                return date
        return None

    def submission(self) -> ServerCall | None:
        win = self.unsent_win() if self._may_submit else None
        if not win or not (date := win.daily):
            return None
        shows_moves = win.version >= _FIRST_SHOWN_VERSION
        result = wire.Result(win.line.split(), win.seconds, win.assisted, shows_moves)
        self._may_submit = False

        def done(standing: wire.Standing) -> None:
            self._may_submit = True
            self._session.change(submitted=(*self._session.account.submitted[-3:], date))
            self._note_ranked(date, standing)
            self.refresh({date})

        return ServerCall(lambda client: client.submit(date, result), done)

    def fetch_wanted(self) -> ServerCall | None:
        date, self.wanted = self.wanted, None
        return self.fetch(date)

    def fetch_wanted_week(self) -> ServerCall | None:
        date, self.wanted_week = self.wanted_week, None
        if date is None or date in self._fetched_weeks:
            return None
        self._fetched_weeks.add(date)
        return ServerCall(lambda client: client.week(date), partial(self.weeks.__setitem__, date))

    def fetch(self, date: dt.date | None) -> ServerCall | None:
        if date is None or date in self._fetched:
            return None
        self._fetched.add(date)

        def done(board: wire.DailyBoard) -> None:
            self.boards[date] = board
            self._note_ranked(date, board.you)
            if not board.you:  # A restored server may have lost the win, so send it again.
                sent = self._session.account.submitted
                self._session.change(submitted=tuple(each for each in sent if each != date))

        return ServerCall(lambda client: client.board(date), done)

    def _note_ranked(self, date: dt.date, standing: wire.Standing | None) -> None:
        if wins := self._ledger.statistics.repeated_wins.get(date):
            result = standing and (standing.length, standing.assisted)
            same = (win.id for win in wins if (win.moves, win.assisted) == result)
            ranked = Ranked(next(same, ""), len(wins))
            self._session.change(ranked=self._session.account.ranked | {date: ranked})
