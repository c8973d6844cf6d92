"""Help belongs to the deal, whichever copy of it the coach was asked about."""

from msgspec.structs import replace

from freecell.engine.internal import Start
from freecell.games.same_deal import is_of_deal
from freecell.games.slots import Slots
from freecell.profile.formats import Slot
from freecell.profile.memory_store import AnyStore


class Help:
    def __init__(self, store: AnyStore, slots: Slots) -> None:
        self._store, self._slots = store, slots

    def at_stake(self, start: Start) -> list[Slot]:
        """The games under way that would become assisted if the coach helped with this."""
        tables = (table.facts for table in self._slots.tables.values())
        # A parked daily is another player's, and everyone has those cards.
        parked = (slot for slot in self._store.save.parked if not slot.daily)
        games = (slot for slot in (*tables, *parked) if not slot.assisted)
        return [g for g in games if not g.start.is_practice and is_of_deal(start, g.start)]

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
