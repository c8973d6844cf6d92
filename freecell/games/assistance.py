"""Help belongs to the deal, whichever copy of it the coach was asked about."""

from collections.abc import Callable

from msgspec.structs import replace

from freecell.engine.internal import Start
from freecell.games.dailies import Dailies
from freecell.games.same_deal import is_of_deal
from freecell.games.slots import Slots
from freecell.online.account import Account
from freecell.online.owners import owner_of
from freecell.profile.formats import Slot
from freecell.profile.memory_store import AnyStore


class Assistance:
    def __init__(
        self, store: AnyStore, slots: Slots, dailies: Dailies, account: Callable[[], Account]
    ) -> None:
        self._store, self._slots, self._dailies, self._account = store, slots, dailies, account

    def is_barred(self, start: Start) -> bool:
        """Whether an analysis would be help with a daily that is still to be won."""
        dailies = self._dailies
        is_open = dailies.reserved_for(start) or dailies.is_unwon_daily(start)
        return bool(is_open) or dailies.is_contest(start)

    def at_stake(self, start: Start) -> list[Slot]:
        """The games under way that would become assisted if the coach helped with this."""
        tables = (table.facts for table in self._slots.tables.values())
        parked = filter(self._may_be_the_players, self._store.save.parked)
        games = (slot for slot in (*tables, *parked) if not slot.assisted)
        return [g for g in games if not g.start.is_practice and is_of_deal(start, g.start)]

    def is_harmless(self, start: Start) -> bool:
        """Whether the coach may bring this up unasked."""
        return not (self.is_barred(start) or self.at_stake(start))

    def give(self, start: Start) -> bool:
        """Says whether that has made a game assisted."""
        helped = {slot.id for slot in self.at_stake(start)}
        for table in self._slots.tables.values():
            if table.facts.id in helped:
                table.assist()
        save = self._store.save
        if any(slot.id in helped for slot in save.parked):
            parked = (replace(s, assisted=True) if s.id in helped else s for s in save.parked)
            self._store.keep(replace(save, parked=tuple(parked)))
        return bool(helped)

    def _may_be_the_players(self, parked: Slot) -> bool:
        """Whoever is signed out may be its owner, but a daily's cards are no sign of that."""
        account = self._account()
        return owner_of(account, parked.id) == account.id or not (account.id or parked.daily)
