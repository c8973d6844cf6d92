"""What sync, and a change of player, do to the games on this device."""

import time
from collections.abc import Set

from msgspec.structs import replace

from freecell.clock import Clock
from freecell.games.account_store import (
    add_progress,
    add_rival_games,
    keep_levels,
    take_over_unowned,
)
from freecell.games.recorder import Recorder
from freecell.games.slots import Slots
from freecell.messages import Mailbox, Message, Tell
from freecell.online import owners
from freecell.online.account import Account
from freecell.online.leaderboard import Leaderboard
from freecell.online.merge import Merged, merged
from freecell.online.schedule import Schedule
from freecell.online.session import AccountChanged, Session
from freecell.online.slot_merge import Ended, moves_digest, pooled
from freecell.online.sync import Pulled, Sync
from freecell.profile.formats import Slot
from freecell.profile.ledger import Ledger
from freecell.profile.store import Store

_SECONDS_AT_QUIT = 3.0


class MustChoose(Message):
    """Another device has a game under way, and the player must choose it or the one here."""


class SyncedGames:
    def __init__(
        self,
        store: Store,
        slots: Slots,
        ledger: Ledger,
        recorder: Recorder,
        clock: Clock,
        tell: Tell,
    ) -> None:
        self._store, self._slots, self._ledger = store, slots, ledger
        self._recorder, self._tell = recorder, tell
        self._mailbox = Mailbox()
        """What sync and the session have to say to the games, and not to the player."""
        self.session = Session(store, self.games_on_device, tell, self._mailbox.post)
        self.leaderboard = Leaderboard(self.session, ledger, clock)
        self._sync = Sync(self.session, store, ledger, self._mailbox.post)
        self.schedule = Schedule(self.session, self.leaderboard, self._sync, ledger, tell)
        self._unparked_at = -1
        ledger.show(owners.view(self.session.account))
        # The game may have been killed after writing account.json, and before parking in the save.
        self._park(owners.games_that_wait(self.session.account))

    def games_on_device(self) -> Set[str]:
        """The ids of every player's games, finished or under way."""
        tables = filter(None, (self._slots.free_play, self._slots.daily))
        slots = (*(table.slot for table in tables), *self._store.save.parked)
        return self._ledger.ids_on_device | {slot.id for slot in slots if _has_play(slot)}

    @property
    def has_progress_on_offer(self) -> bool:
        """Whether puzzles or rivals belong to no account, so that one must ask to take them."""
        return owners.NO_ACCOUNT in {*self._store.save.puzzles, *self._store.save.rivals}

    def receive(self) -> None:
        """Once a frame, take in what has come back from the server."""
        self.schedule.receive()
        self._read_messages()

    def send(self) -> None:
        """Once a frame, make the next call if one is due."""
        self._read_messages()
        if self._ledger.is_up_to_date:
            if (account := self.session.account).has_lost_owners:
                self.session.keep(owners.of_unknown_owners(account, self.games_on_device()))
            self._update_slots()
            self.schedule.send()

    def send_the_win(self) -> None:
        """For the moment of quitting, since the day may be closed by the next start."""
        deadline, schedule = time.monotonic() + _SECONDS_AT_QUIT, self.schedule
        schedule.hurry()
        while self.session.is_open and not schedule.trouble and time.monotonic() < deadline:
            if self._ledger.is_read and not self.leaderboard.unsent_win():
                return
            self.receive()
            self.send()
            schedule.update(0.1)  # faster than time passes, to skip its waits
            time.sleep(0.005)

    def rival(self) -> Slot | None:
        return self._sync.rival()

    def is_loss_to_leave(self, mine: Slot, theirs: Slot) -> bool:
        ended = Ended.of(self._ledger)
        return not ended.is_one_game(mine, theirs) and not ended.is_for_a_won_date(mine)

    def choose(self, theirs: Slot, take_theirs: bool) -> None:
        table = self._slots.tables.get(theirs.name)
        if not table or moves_digest(self.rival()) != moves_digest(theirs):
            return  # Sync has changed the games while the player was being asked.
        kept, left = (theirs, table.slot) if take_theirs else (table.slot, theirs)
        # With the server's game as the base, the player is not asked about it again.
        seen = self.session.account.seen
        answered = replace(seen.slots[theirs.name], base=moves_digest(theirs))
        chosen = Merged(replace(seen, slots=seen.slots | {theirs.name: answered}))
        if self.is_loss_to_leave(table.slot, theirs):
            chosen.records.append(self._recorder.record(self._slots.table_of(left)))
        chosen.slots[kept.name] = pooled(kept, left, Ended.of(self._ledger))
        self._take_in(chosen)
        self.schedule.hurry()

    def _read_messages(self) -> None:
        for message in self._mailbox.take():
            match message:
                case Pulled(reply):
                    self._slots.keep_clocks()
                    account, ended = self.session.account, Ended.of(self._ledger)
                    self._take_in(merged(account.seen, self._store.save, ended, reply, account.id))
                case AccountChanged(before, now):
                    self._follow_account(before, now)

    def _take_in(self, news: Merged) -> None:
        store, session = self._store, self.session
        self._ledger.add(*news.records)
        if news.records or news.settings:
            settings = replace(store.save.settings, **news.settings)
            store.keep(replace(store.save, settings=settings), *news.records)
        for name, slot in news.slots.items():
            self._slots.replace(name, slot, by_sync=True)
        add_progress(store, session.account.id, news.seen.puzzles.progress)
        add_rival_games(store, session.account.id, news.seen.rivals.games)
        if news.levels:
            keep_levels(store, session.account.id, news.levels)
        held = {game.id for game in (*news.records, *news.slots.values()) if game}
        session.keep(owners.claiming(replace(session.account, seen=news.seen), held))
        self.leaderboard.refresh({record.daily for record in news.records})
        if self.rival():
            self._tell(MustChoose())

    def _follow_account(self, before: Account, account: Account) -> None:
        """If another player has signed in, show their games before anything more is sent."""
        has_new_connection = any(
            getattr(account, fact) != getattr(before, fact)
            for fact in ("server", "fingerprint", "allows_http", "player", "has_password")
        )
        if has_new_connection or (account.others, account.ranked) != (before.others, before.ranked):
            self._ledger.show(owners.view(account))
        if has_new_connection:
            self._park(owners.games_that_wait(account))  # or the next player could end them
            self._unpark(at_sign_in=account.id not in ("", before.id))
            was_deleted = before.id not in ("", account.id, *account.others)
            if owners.has_taken_games(account) or (was_deleted and not account.id):
                take_over_unowned(self._store, account.id, account.others)
            self.schedule.forget_player()

    def _update_slots(self) -> None:
        if self._store.save.parked and self._unparked_at != self._ledger.revision:
            self._unpark()  # A game has ended, so its slot may be free.
        # A daily that is dealt again takes on the help and the time of the server's copy.
        table, there = self._slots.daily, self.session.account.seen.slots.get("daily")
        if table and there and there.theirs and there.theirs.id != table.facts.id:
            table.catch_up(pooled(table.facts, there.theirs, Ended.of(self._ledger)))

    def _park(self, game_ids: Set[str]) -> None:
        """Let these games wait in the save while another player is signed in."""
        for name, table in list(self._slots.tables.items()):
            if table.facts.id in game_ids:
                others = (each for each in self._store.save.parked if each.id != table.facts.id)
                self._keep_parked(*others, table.slot)
                self._slots.replace(name, None)

    def _unpark(self, at_sign_in: bool = False) -> None:
        """Put the player's parked games back in their slots, where those are empty.

        At sign-in a parked game also takes a slot that is in use, whose game is parked instead.
        One that has ended on another device is dropped.
        """
        self._unparked_at = self._ledger.revision
        of_others = owners.games_that_wait(self.session.account)
        for slot in [each for each in self._store.save.parked if each.id not in of_others]:
            table = self._slots.tables.get(slot.name)
            if slot.id not in self._ledger.ids_on_device:
                if table and not at_sign_in:
                    continue
                # A daily that the account has just taken over is one more try of the same game.
                own = table.slot if table and table.facts.id not in of_others else None
                self._park({table.facts.id} if table and _has_play(table.slot) else set())
                self._slots.replace(slot.name, pooled(slot, own, Ended.of(self._ledger)))
            self._keep_parked(*(each for each in self._store.save.parked if each is not slot))

    def _keep_parked(self, *parked: Slot) -> None:
        self._store.keep(replace(self._store.save, parked=parked))


def _has_play(slot: Slot) -> bool:
    return slot.begun or bool(slot.turns)
