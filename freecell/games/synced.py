"""What sync, and a change of player, do to the games on this device."""

from collections.abc import Set

from msgspec.structs import replace

from freecell.clock import Clock
from freecell.games.puzzle_store import add_progress, keep_levels, take_over
from freecell.games.recorder import Recorder
from freecell.games.slots import Slots
from freecell.messages import Message, Tell
from freecell.online import merge, owners
from freecell.online.leaderboard import Leaderboard
from freecell.online.schedule import Schedule
from freecell.online.session import Session
from freecell.online.slot_merge import Ended, fingerprint, pooled
from freecell.online.sync import Sync
from freecell.profile.formats import Slot
from freecell.profile.ledger import Ledger
from freecell.profile.store import Store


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
        self.session = Session(store, self.games_on_device, tell)
        self.leaderboard = Leaderboard(self.session, ledger, clock)
        self._sync = Sync(self.session, store, ledger, slots.keep_clocks, self._take_in)
        self.schedule = Schedule(self.session, self.leaderboard, self._sync, ledger, tell)
        self._followed = self.session.account
        self._unparked_at = -1
        ledger.show(owners.view(self._followed))
        # The game may have been killed after writing account.json, and before parking in the save.
        self._park(owners.games_that_wait(self._followed))

    def games_on_device(self) -> Set[str]:
        """The ids of every player's games, finished or under way."""
        tables = filter(None, (self._slots.free_play, self._slots.daily))
        slots = (*(table.slot for table in tables), *self._store.save.parked)
        return self._ledger.ids_on_device | {slot.id for slot in slots if slot.begun or slot.turns}

    @property
    def has_puzzles_on_offer(self) -> bool:
        """Whether any were played with no account, so that an account must ask to take them."""
        return owners.NO_ACCOUNT in self._store.save.puzzles

    def receive(self) -> None:
        """Once a frame, take in what has come back from the server."""
        self.schedule.receive()
        self._follow_account()

    def send(self) -> None:
        """Once a frame, make the next call if one is due."""
        self._follow_account()
        if self._ledger.is_up_to_date:
            if (account := self.session.account).has_lost_owners:
                self.session.keep(owners.of_unknown_owners(account, self.games_on_device()))
            self._update_slots()
            self.schedule.send()

    def rival(self) -> Slot | None:
        return self._sync.rival()

    def is_loss_to_leave(self, mine: Slot, theirs: Slot) -> bool:
        ended = Ended.of(self._ledger)
        return not ended.is_one_game(mine, theirs) and not ended.is_for_a_won_date(mine)

    def choose(self, theirs: Slot, take_theirs: bool) -> None:
        table = self._slots.tables.get(theirs.name)
        if not table or fingerprint(self.rival()) != fingerprint(theirs):
            return  # Sync has changed the games while the player was being asked.
        kept, left = (theirs, table.slot) if take_theirs else (table.slot, theirs)
        chosen = merge.Merged(merge.after_choosing(self.session.account.seen, theirs))
        if self.is_loss_to_leave(table.slot, theirs):
            chosen.records.append(self._recorder.record(self._slots.table_of(left)))
        chosen.slots[kept.name] = pooled(kept, left, Ended.of(self._ledger))
        self._take_in(chosen)
        self.schedule.hurry()

    def _take_in(self, merged: merge.Merged) -> None:
        store, session = self._store, self.session
        self._ledger.add(*merged.records)
        if merged.records or merged.settings:
            settings = store.save.settings.changed(**merged.settings)
            store.keep(replace(store.save, settings=settings), *merged.records)
        for name, slot in merged.slots.items():
            self._slots.replace(name, slot, by_sync=True)
        add_progress(store, session.account.id, merged.seen.puzzles.progress)
        if merged.levels:
            keep_levels(store, session.account.id, merged.levels)
        held = {game.id for game in (*merged.records, *merged.slots.values()) if game}
        session.keep(owners.claiming(replace(session.account, seen=merged.seen), held))
        self.leaderboard.refresh({record.daily for record in merged.records})
        if self.rival():
            self._tell(MustChoose())

    def _follow_account(self) -> None:
        """If another player has signed in, show their games before anything more is sent."""
        account, before = self.session.account, self._followed
        self._followed = account
        is_new_player = any(
            getattr(account, fact) != getattr(before, fact)
            for fact in ("server", "fingerprint", "allows_http", "player", "has_password")
        )
        if is_new_player or (account.others, account.ranked) != (before.others, before.ranked):
            self._ledger.show(owners.view(account))
        if is_new_player:
            self._park(owners.games_that_wait(account))  # or the next player could end them
            self._unpark(at_sign_in=account.id not in ("", before.id))
            was_deleted = before.id not in ("", account.id, *account.others)
            if owners.has_taken_games(account) or (was_deleted and not account.id):
                take_over(self._store, account.id, account.others)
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
        """
        self._unparked_at = self._ledger.revision
        of_others, ended = owners.games_that_wait(self.session.account), self._ledger.ids_on_device
        for slot in [each for each in self._store.save.parked if each.id not in of_others]:
            table = self._slots.tables.get(slot.name)
            if slot.id not in ended:
                if table and not at_sign_in:
                    continue
                # A daily that the account has just taken over is one more try of the same game.
                own = table.slot if table and table.facts.id not in of_others else None
                self._park({table.facts.id} if table and table.facts.begun else set())
                self._slots.replace(slot.name, pooled(slot, own, Ended.of(self._ledger)))
            self._keep_parked(*(each for each in self._store.save.parked if each is not slot))

    def _keep_parked(self, *parked: Slot) -> None:
        self._store.keep(replace(self._store.save, parked=parked))
