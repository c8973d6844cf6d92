"""Decides when to sync and to call the leaderboard: one call at a time, and later after trouble."""

import datetime as dt
from http import HTTPStatus

from freecell.messages import Notice, Tell
from freecell.online.leaderboard import Leaderboard
from freecell.online.news import OnlineNews, Trouble
from freecell.online.session import ServerCall, Session
from freecell.online.sync import Sync
from freecell.online.wire import Code, DailyBoard, WeekBoard
from freecell.profile.ledger import Ledger

# These waits are in seconds.
_AFTER_A_CHANGE = 1.5
_BETWEEN_POLLS = 60.0
_AFTER_TROUBLE = 20.0
_BETWEEN_CALLS = 0.1


class Schedule:
    def __init__(
        self, session: Session, leaderboard: Leaderboard, sync: Sync, ledger: Ledger, tell: Tell
    ) -> None:
        self._session, self._leaderboard, self._sync = session, leaderboard, sync
        self._ledger, self._tell = ledger, tell
        self.trouble: Trouble | None = None
        self._has_told_trouble = False
        self._wait, self._next_poll = 0.0, _BETWEEN_POLLS

    @property
    def is_busy(self) -> bool:
        has_work = not self._ledger.is_up_to_date or self._leaderboard.has_work or self._sync.is_due
        can_call = self._session.is_open and not self.trouble
        return bool(self._session.under_way) or (can_call and has_work)

    @property
    def state(self) -> Notice | None:
        """How things stand with the server, for the player to read."""
        account, has_win = self._session.account, self._leaderboard.unsent_win()
        if account.server and self._session.refusal:
            return self._session.refusal
        if self._session.certificate_to_check:
            return Notice(OnlineNews.CHECK_THE_FINGERPRINT)
        if self.trouble:
            topic = OnlineNews.OUT_OF_TOUCH_WITH_A_WIN if has_win else OnlineNews.OUT_OF_TOUCH
            return Notice(topic, why=self.trouble.notice)
        if self.is_busy:
            return Notice(OnlineNews.TALKING)
        if refusal := self._sync.needs_update or self._sync.no_room:
            return refusal
        if self._sync.rival():
            return Notice(OnlineNews.GAME_DIFFERS)
        if has_win:
            return Notice(OnlineNews.WIN_NOT_TAKEN)
        return Notice(OnlineNews.IN_SYNC) if account.has_password else None

    def ask_for_board(self, date: dt.date) -> DailyBoard | Notice | None:
        """Ask for a date's results. Until they come, return why not, or None with no server."""
        if not self._session.is_open:
            return None
        self._leaderboard.wanted = date
        return self._leaderboard.boards.get(date) or self._why_not_yet()

    def ask_for_week(self, date: dt.date) -> WeekBoard | Notice | None:
        """As `ask_for_board`, for the week of a date."""
        if not self._session.is_open:
            return None
        self._leaderboard.wanted_week = date
        return self._leaderboard.weeks.get(date) or self._why_not_yet()

    def _why_not_yet(self) -> Notice | None:
        return self.state if self.trouble else Notice(OnlineNews.ASKING)

    def hurry(self) -> None:
        """Sync now, even just after trouble."""
        self._wait, self.trouble = 0.0, None
        self._poll()

    def forget_player(self) -> None:
        """Call it when the player or the server has changed."""
        self._leaderboard.boards.clear()
        self._leaderboard.weeks.clear()
        self._sync.needs_update = None
        self.hurry()

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        self._next_poll -= seconds

    def receive(self) -> None:
        if self._ledger.is_up_to_date:  # A reply can be merged only with the whole history.
            self._session.deliver()

    def send(self) -> None:
        if not self._session.is_open or self._session.is_calling:
            return
        if self._next_poll <= 0:
            self._poll()
        if self._sync.notice_changes():
            self._wait = max(self._wait, _AFTER_A_CHANGE)
        if self._wait <= 0 and (call := self._next_call()):
            self._run(call)

    def _poll(self) -> None:
        self._next_poll, self._sync.is_wanted, self._sync.no_room = _BETWEEN_POLLS, True, None
        self._leaderboard.refresh()

    def _next_call(self) -> ServerCall | None:
        leaderboard = self._leaderboard
        return (
            leaderboard.submission()
            or leaderboard.fetch_wanted()
            or leaderboard.fetch_wanted_week()
            or self._sync.round()
            or leaderboard.fetch(leaderboard.date_in_doubt())
        )

    def _run(self, call: ServerCall) -> None:
        def done(answer: object) -> None:
            self.trouble, self._has_told_trouble, self._wait = None, False, _BETWEEN_CALLS
            call.done(answer)

        def failed(trouble: Trouble) -> None:
            knew_of_update = self._sync.needs_update
            if call.recover(trouble):
                if self._sync.needs_update and not knew_of_update:
                    self._tell(self._sync.needs_update)
                self._wait = 0.0
                self._leaderboard.refresh()
                return
            self.trouble, self._wait = trouble, _AFTER_TROUBLE
            if trouble.code == Code.PLAYER_DELETED:
                self._session.forget_account()
            elif trouble.status == HTTPStatus.UNAUTHORIZED:
                self._session.forget_player(OnlineNews.SIGNED_OUT_BY_SERVER)
            elif not self._has_told_trouble and (state := self.state):
                self._has_told_trouble = True
                self._tell(state)

        self._session.send(call._replace(done=done), failed)
