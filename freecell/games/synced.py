"""What passes between this device and its server unasked: results, boards and sync."""

import datetime as dt
from http import HTTPStatus

from msgspec.structs import replace

from freecell.games.dealer import Dealer
from freecell.online import merge, owners, wire
from freecell.online.account import Ranked
from freecell.online.client import Client, Trouble
from freecell.online.session import Session
from freecell.online.slot_merge import Ended, Stands, mark, pooled, which_stands
from freecell.profile.formats import Record, Slot

_AFTER_A_CHANGE = 1.5
_BETWEEN_LOOKS = 60.0
_AFTER_TROUBLE = 20.0
_BETWEEN_PAGES = 0.1


class Exchange:
    """One call at a time. Nothing is queued: what is owed follows from the history."""

    def __init__(self, club: Session, dealer: Dealer) -> None:
        self.club = club
        self._dealer = dealer
        self.boards: dict[dt.date, wire.DailyBoard] = {}
        self.trouble = ""
        self.revision = 0
        self._followed = club.account
        self._is_calling = self._has_checked_history = self._has_told_trouble = False
        self._wants_sync = self._may_submit = True
        self._fresh_boards: set[dt.date] = set()
        self._wait, self._next_look = 0.0, _BETWEEN_LOOKS
        self._noticed = dealer.store.save, dealer.ledger.revision
        self._games_sent_at = self._unparked_at = -1
        """The ledger's revision when each was last seen to."""
        dealer.ledger.show(owners.view(club.account))
        dealer.park(dealer.ledger.hidden)  # a kill may have come between two files' writes
        if not dealer.store.was_whole:  # then it is older than whatever was last sent
            club.change(seen=replace(club.account.seen, unanswered=frozenset()))

    @property
    def is_busy(self) -> bool:
        owes = (
            not self._dealer.ledger.is_up_to_date
            or (self._may_submit and self._unsent_win())
            or self._date_in_doubt()
            or (self._wants_sync and self.club.account.has_password)
        )
        return bool(self.club.calls.under_way or (self.club.is_open and owes and not self.trouble))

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

    @property
    def ended(self) -> Ended:
        ledger = self._dealer.ledger
        return Ended(ledger.games, ledger.statistics.daily_wins if ledger.statistics else ())

    def sign_out(self) -> None:
        """Whoever plays here next must not finish, or give up, this player's games."""
        self.club.sign_out()
        self._dealer.park(owners.listed(self.club.account))

    def hurry(self) -> None:
        self._wait, self._wants_sync, self.trouble = 0.0, True, ""
        self._may_submit = True
        self._fresh_boards.clear()

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        self._next_look -= seconds

    def hear(self) -> None:
        """Once a frame, take in what has come back."""
        if self._dealer.ledger.is_up_to_date:  # an answer is weighed against the whole history
            self.revision += self.club.calls.deliver()
        self._follow_account()

    def work(self, wanted_board: dt.date | None) -> None:
        """Once a frame, make the next call if one is due."""
        club = self.club
        self._follow_account()
        if not self._dealer.ledger.is_up_to_date:
            return
        if not self._has_checked_history:
            self._check_history()
        self._tend_slots()
        if not club.is_open or self._is_calling:
            return
        self._notice_changes()
        if self._wait > 0:
            return
        if self._may_submit and (win := self._unsent_win()):
            self._submit(win)
        elif wanted_board and wanted_board not in self._fresh_boards:
            self._fetch(wanted_board)
        elif self._wants_sync and club.account.has_password:
            self._sync()
        elif date := self._date_in_doubt():
            self._fetch(date)

    def rival(self) -> Slot | None:
        """A game from another device that the player must weigh against the one here."""
        if not self._dealer.ledger.is_up_to_date:
            return None
        save = self._dealer.store.save
        for name, seen in self.club.account.seen.slots.items():
            if which_stands(getattr(save, name, None), seen, self.ended) is Stands.PLAYER_CHOOSES:
                return seen.theirs
        return None

    def is_loss_to_leave(self, mine: Slot, theirs: Slot) -> bool:
        return not self.ended.is_one_game(mine, theirs) and not self.ended.is_spent(mine)

    def choose(self, theirs: Slot, take_theirs: bool) -> None:
        dealer, table = self._dealer, self._dealer.table_in(theirs.name)
        if not table or mark(self.rival()) != mark(theirs):
            return  # sync has gone on while the player was being asked
        kept, left = (theirs, table.slot) if take_theirs else (table.slot, theirs)
        given_up = [dealer.given_up(left)] if self.is_loss_to_leave(table.slot, theirs) else []
        dealer.take_in(given_up, {}, {kept.name: pooled(kept, left, self.ended)})
        self.club.change(seen=merge.having_weighed(self.club.account.seen, theirs))
        self.hurry()

    def _follow_account(self) -> None:
        """Whoever is signed in gets their own games, before anything more is sent."""
        account, before = self.club.account, self._followed
        self._followed = account
        if (account.server, account.player) != (before.server, before.player):
            self._is_calling, self.boards = False, {}
        elif account.has_password == before.has_password:
            if (account.others, account.ranked) != (before.others, before.ranked):
                self._dealer.ledger.show(owners.view(account))
            return
        self._dealer.ledger.show(owners.view(account))
        self._dealer.park(self._dealer.ledger.hidden)
        self._dealer.unpark(owners.listed(account), at_sign_in=account.has_password)
        self._games_sent_at = -1
        self.hurry()

    def _tend_slots(self) -> None:
        dealer, there = self._dealer, self.club.account.seen.slots.get("daily")
        if dealer.store.save.parked and self._unparked_at != dealer.ledger.revision:
            self._unparked_at = dealer.ledger.revision
            dealer.unpark(owners.listed(self.club.account))
        # A daily that is dealt again takes on the help and the time of the server's copy.
        if (table := dealer.daily) and there and there.theirs and there.theirs.id != table.slot.id:
            slot = pooled(table.slot, there.theirs, self.ended)
            table.catch_up(slot.seconds, slot.assisted)

    def _check_history(self) -> None:
        """Games that the server sent and the history no longer has are fetched again."""
        seen, self._has_checked_history = self.club.account.seen, True
        if not seen.games <= self._dealer.ledger.games.keys():
            self.club.change(seen=replace(seen, cursor=0, latest=max(seen.cursor, seen.latest)))

    def _notice_changes(self) -> None:
        save, ledger = self._dealer.store.save, self._dealer.ledger
        if self._next_look <= 0:
            self._next_look, self._wants_sync, self._may_submit = _BETWEEN_LOOKS, True, True
            self._fresh_boards.clear()
        if self._noticed != (save, ledger.revision) and not self._wants_sync:
            if self._noticed[1] != ledger.revision or self._has_changes():
                self._wants_sync, self._wait = True, max(self._wait, _AFTER_A_CHANGE)
            self._noticed = save, ledger.revision

    def _has_changes(self) -> bool:
        """A clock that runs starts no sync, and goes along with the next."""
        seen, save = self.club.account.seen, self._dealer.store.save
        return bool(merge.changes(seen, save, self.ended, with_clocks=False))

    def _unsent_win(self) -> Record | None:
        account, today = self.club.account, self._dealer.today
        open_dates = (today - dt.timedelta(days=1), today) if account.player else ()
        wins = (self._dealer.daily_win(d) for d in open_dates if d not in account.submitted)
        return next(filter(None, wins), None)

    def _date_in_doubt(self) -> dt.date | None:
        """A date that was won more than once, of which the leaderboard may have any win."""
        account, statistics = self.club.account, self._dealer.ledger.statistics
        for date, wins in statistics.repeated_wins.items() if statistics and account.player else ():
            ranked = account.ranked.get(date)
            if (not ranked or ranked.among != len(wins)) and date not in self._fresh_boards:
                return date
        return None

    def _submit(self, win: Record) -> None:
        date = win.daily or self._dealer.today
        result = wire.Result(win.line.split(), win.seconds, win.assisted)

        def done(standing: wire.Standing) -> None:
            self._finished()
            self.club.change(submitted=(*self.club.account.submitted[-3:], date))
            self._note_ranked(date, standing)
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
            self._note_ranked(date, board.you)
            if not board.you:  # then a restore has lost any win that was sent
                sent = self.club.account.submitted
                self.club.change(submitted=tuple(each for each in sent if each != date))

        def failed(trouble: Trouble) -> None:
            self._fresh_boards.add(date)  # so that sync gets its turn
            self._failed(trouble)

        self._is_calling = True
        self.club.call(lambda client: client.board(date), done, failed)

    def _note_ranked(self, date: dt.date, standing: wire.Standing | None) -> None:
        statistics = self._dealer.ledger.statistics
        if statistics and (wins := statistics.repeated_wins.get(date)):
            same = (w.id for w in wins if standing and standing.is_of(w.moves, w.assisted))
            ranked = Ranked(next(same, ""), len(wins))
            self.club.change(ranked=self.club.account.ranked | {date: ranked})

    def _sync(self) -> None:
        dealer, seen = self._dealer, self.club.account.seen
        revision = dealer.ledger.revision  # a long history is gone through only if it has changed
        games = {} if revision == self._games_sent_at else dict(dealer.ledger.games)
        # Nothing more is changed there until it is known what became of the last changes.
        changed = [] if seen.unanswered else merge.changes(seen, dealer.store.save, self.ended)
        self.club.change(seen=merge.sending(seen, changed))

        def exchange(client: Client) -> merge.Answer:
            push = merge.outgoing(seen, games, changed)
            return merge.decoded(seen, push, client.sync(push))

        def done(answer: merge.Answer) -> None:
            self._finished()
            self._wait = _BETWEEN_PAGES
            self._take_in(answer)
            # A push may have been one page of many, held back, or out of date.
            has_games = any(item.kind == "game" for item in answer.items)
            self._games_sent_at = -1 if has_games or answer.more else revision
            is_owing = has_games or self._has_changes()
            has_got_on = bool(answer.items or seen.unanswered)
            self._wants_sync |= has_got_on and bool(answer.more or is_owing or seen.unanswered)

        def failed(trouble: Trouble) -> None:
            self._wants_sync = True
            # The server was restored from a backup.
            if trouble.status == HTTPStatus.CONFLICT and (seen.cursor or seen.latest):
                self._finished()
                self.club.change(seen=merge.after_a_restore(), submitted=(), ranked={})
                self._games_sent_at = -1
                self.hurry()
            else:
                self._failed(trouble)

        self._is_calling, self._wants_sync = True, False
        self.club.call(exchange, done, failed)

    def _take_in(self, answer: merge.Answer) -> None:
        dealer, club = self._dealer, self.club
        dealer.keep_clocks()
        result = merge.merged(club.account.seen, dealer.store.save, self.ended, answer)
        dealer.take_in(result.records, result.settings, result.slots)
        held = {game.id for game in (*result.records, *result.slots.values()) if game}
        club.keep(owners.holding(replace(club.account, seen=result.seen), held))
        self._fresh_boards -= {record.daily for record in result.records}

    def _finished(self) -> None:
        self._is_calling, self.trouble, self._has_told_trouble = False, "", False

    def _failed(self, trouble: Trouble) -> None:
        self._is_calling, self.trouble, self._wait = False, trouble.sentence, _AFTER_TROUBLE
        if trouble.status == HTTPStatus.UNAUTHORIZED:
            self.club.forget_player("The server has signed this device out. Your games stay here.")
        elif not self._has_told_trouble:
            self._has_told_trouble = True
            self.club.news.append(self.state)
