"""What passes between this device and its server unasked: results, boards and sync."""

import datetime as dt
from http import HTTPStatus

from msgspec.structs import replace

from freecell.online import merge, wire
from freecell.online.account import Seen
from freecell.online.client import Client, Trouble
from freecell.online.slot_merge import Stands, mark, which_stands
from freecell.profile.formats import Record, Slot
from freecell.table.club import Club
from freecell.table.dealer import Dealer

_AFTER_A_CHANGE = 1.5
_BETWEEN_LOOKS = 60.0
_AFTER_TROUBLE = 20.0
_BETWEEN_PAGES = 0.1


class Exchange:
    """One call at a time. Nothing is queued: what is owed follows from the history."""

    def __init__(self, club: Club, dealer: Dealer) -> None:
        self.club = club
        self._dealer = dealer
        self.boards: dict[dt.date, wire.DailyBoard] = {}
        self.trouble = ""
        self.revision = 0
        self._client = club.client
        self._is_calling = self._has_checked_history = False
        self._wants_sync = self._may_submit = True
        self._fresh_boards: set[dt.date] = set()
        self._wait, self._next_look = 0.0, _BETWEEN_LOOKS
        self._noticed = dealer.store.save, dealer.ledger.revision

    @property
    def is_busy(self) -> bool:
        owes = (self._may_submit and bool(self._unsent_win())) or (
            self._wants_sync and self.club.account.has_password
        )
        return bool(self.club.courier.under_way) or (
            self.club.is_open and owes and not self.trouble
        )

    @property
    def state(self) -> str:
        account = self.club.account
        if account.server and self.club.refusal:
            return self.club.refusal
        if self.trouble:
            return self.trouble + (
                " Your win will be sent later."
                if self._unsent_win()
                else " Your games are safe here."
            )
        if self.is_busy:
            return "Talking to the server…"
        if self.rival():
            return "A game differs on another device. You will be asked which goes on."
        if self._unsent_win():
            return "The server has not taken your win. It will be sent again."
        return "Everything is in sync." if account.has_password else ""

    def hurry(self) -> None:
        self._wait, self._wants_sync, self.trouble = 0.0, True, ""
        self._may_submit = True
        self._fresh_boards.clear()

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        self._next_look -= seconds

    def hear(self) -> None:
        """Once a frame, take in what has come back."""
        club = self.club
        self.revision += club.courier.deliver()
        if club.client != self._client:
            self._client, self._is_calling, self.boards = club.client, False, {}
            self.hurry()

    def work(self, wanted_board: dt.date | None) -> None:
        """Once a frame, make the next call if one is due."""
        club = self.club
        if not club.is_open or self._is_calling or not self._dealer.ledger.statistics:
            return
        self._notice_changes()
        if self._wait > 0:
            return
        if not self._has_checked_history:
            self._check_history()
        if self._may_submit and (win := self._unsent_win()):
            self._submit(win)
        elif wanted_board and wanted_board not in self._fresh_boards:
            self._fetch(wanted_board)
        elif self._wants_sync and club.account.has_password:
            self._sync()

    def rival(self) -> Slot | None:
        """A game from another device that the player must weigh against the one here."""
        save, games = self._dealer.store.save, self._dealer.ledger.games
        for name, seen in self.club.account.seen.slots.items():
            if which_stands(getattr(save, name, None), seen, games) is Stands.PLAYER_CHOOSES:
                return seen.theirs
        return None

    def choose(self, theirs: Slot, take_theirs: bool) -> None:
        if mark(self.rival()) != mark(theirs):
            return  # sync has gone on while the player was being asked
        self._dealer.settle(theirs, take_theirs)
        self.club.change(seen=merge.having_weighed(self.club.account.seen, theirs))
        self.hurry()

    def _check_history(self) -> None:
        """Games that the server sent and the history no longer has are fetched again."""
        seen, self._has_checked_history = self.club.account.seen, True
        if not seen.games <= self._dealer.ledger.games.keys():
            self.club.change(seen=replace(seen, cursor=0))

    def _notice_changes(self) -> None:
        save, ledger, seen = self._dealer.store.save, self._dealer.ledger, self.club.account.seen
        if self._next_look <= 0:
            self._next_look, self._wants_sync, self._may_submit = _BETWEEN_LOOKS, True, True
            self._fresh_boards.clear()
        if self._noticed != (save, ledger.revision) and not self._wants_sync:
            has_new_games = self._noticed[1] != ledger.revision
            if has_new_games or any(merge.changed_items(seen, save, ledger.games)):
                self._wants_sync, self._wait = True, max(self._wait, _AFTER_A_CHANGE)
            self._noticed = save, ledger.revision

    def _unsent_win(self) -> Record | None:
        account, today = self.club.account, self._dealer.today
        open_dates = (today - dt.timedelta(days=1), today) if account.player else ()
        wins = (self._dealer.daily_win(d) for d in open_dates if d not in account.submitted)
        return next(filter(None, wins), None)

    def _submit(self, win: Record) -> None:
        date = win.daily or self._dealer.today
        result = wire.Result(win.line.split(), win.seconds, win.assisted)

        def done(_: object = None) -> None:
            self._finished()
            self.club.change(submitted=(*self.club.account.submitted[-3:], date))
            self._fresh_boards.discard(date)

        def failed(trouble: Trouble) -> None:
            # The server's clock may lag ours, so even a refusal is tried again, but only at the
            # next look, so that sync gets its turn.
            self._may_submit = False
            self._failed(trouble)

        self._is_calling = True
        self.club.call(lambda client: client.submit(date, result), done, failed)

    def _fetch(self, date: dt.date) -> None:
        def done(board: wire.DailyBoard) -> None:
            self._finished()
            self.boards[date] = board
            self._fresh_boards.add(date)

        def failed(trouble: Trouble) -> None:
            self._fresh_boards.add(date)  # so that sync gets its turn
            self._failed(trouble)

        self._is_calling = True
        self.club.call(lambda client: client.board(date), done, failed)

    def _sync(self) -> None:
        dealer, seen = self._dealer, self.club.account.seen
        save, games = dealer.store.save, dict(dealer.ledger.games)

        def exchange(client: Client) -> tuple[wire.Push, wire.Pull]:
            push = merge.outgoing(seen, save, games)
            return push, client.sync(push)

        def done(answer: tuple[wire.Push, wire.Pull]) -> None:
            self._finished()
            (push, pull), self._wait = answer, _BETWEEN_PAGES
            before = self.club.account.seen
            result = merge.merged(before, dealer.store.save, dealer.ledger.games, push, pull)
            dealer.take_in(result.records, result.settings, result.slots)
            self.club.change(seen=result.seen)
            # Until a round brings nothing new: a push may be one page of many, or out of date.
            self._wants_sync |= result.seen != before and bool(push.items or pull.items)

        def failed(trouble: Trouble) -> None:
            self._wants_sync = True
            if trouble.status == HTTPStatus.CONFLICT:  # the server was restored from a backup
                self.club.change(seen=Seen())
            self._failed(trouble)

        self._is_calling, self._wants_sync = True, False
        self.club.call(exchange, done, failed)

    def _finished(self) -> None:
        self._is_calling, self.trouble = False, ""

    def _failed(self, trouble: Trouble) -> None:
        self._is_calling, self.trouble, self._wait = False, trouble.sentence, _AFTER_TROUBLE
        if trouble.status == HTTPStatus.UNAUTHORIZED:
            self.club.forget_player("The server has signed this device out. Your games stay here.")
