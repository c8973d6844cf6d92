"""Games under way that wait in the save while another player is signed in."""

from collections.abc import Set

from msgspec.structs import replace

from freecell.games.slots import Slots
from freecell.profile.formats import Slot
from freecell.profile.store import Store


class Parking:
    def __init__(self, store: Store, slots: Slots) -> None:
        self._store, self._slots = store, slots

    def park(self, game_ids: Set[str]) -> None:
        for name, table in list(self._slots.tables.items()):
            if table.facts.id in game_ids:
                self._keep(
                    *(each for each in self._parked if each.id != table.facts.id), table.slot
                )
                self._slots.replace(name, None)

    def unpark(self, of_others: Set[str], ended: Set[str], at_sign_in: bool = False) -> None:
        """Put the player's parked games back in their slots, where those are empty.

        At sign-in a parked game also takes a slot that is in use, whose game is parked instead.
        """
        for slot in [each for each in self._parked if each.id not in of_others]:
            table = self._slots.tables.get(slot.name)
            if slot.id not in ended:
                if table and not at_sign_in:
                    continue
                self.park({table.facts.id} if table and table.facts.begun else set())
                self._slots.replace(slot.name, slot)
            self._keep(*(each for each in self._parked if each is not slot))

    @property
    def _parked(self) -> tuple[Slot, ...]:
        return self._store.save.parked

    def _keep(self, *parked: Slot) -> None:
        self._store.keep(replace(self._store.save, parked=parked))
