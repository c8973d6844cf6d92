"""The games under way, each in its slot of the save."""

from dataclasses import dataclass

from msgspec.structs import replace

from freecell.engine.internal import Start
from freecell.games.recorder import Recorder
from freecell.messages import Message, Tell
from freecell.profile.formats import PRACTICE, SLOTS, Record, Slot, slot_name
from freecell.profile.memory_store import AnyStore
from freecell.table.table import Table


@dataclass(frozen=True)
class Replaced(Message):
    """Sync or a change of player has taken a game out of its slot."""

    old: Table
    new: Table | None
    by_sync: bool


class Slots:
    def __init__(self, store: AnyStore, recorder: Recorder, tell: Tell) -> None:
        self._store, self._recorder, self._tell = store, recorder, tell
        stored = filter(None, (getattr(store.save, name) for name in (*SLOTS, PRACTICE)))
        self.tables = {slot.name: self.table_of(slot) for slot in stored}

    @property
    def free_play(self) -> Table | None:
        return self.tables.get("free_play")

    @property
    def daily(self) -> Table | None:
        return self.tables.get("daily")

    @property
    def practice(self) -> Table | None:
        return self.tables.get(PRACTICE)

    def in_slot_of(self, start: Start) -> Table | None:
        """The game in the slot that this start would take."""
        return self.tables.get(slot_name(start))

    def table_of(self, slot: Slot) -> Table:
        """A table with this game on it. Its changes are saved only while it is in its slot."""
        store = self._store
        table = Table(slot.start, self._tell, lambda: store.save.settings.auto_home, self._changed)
        table.resume(slot)
        return table

    def put(self, table: Table, *given_up: Record) -> None:
        name = slot_name(table.start)
        self.tables[name] = table
        self._keep(name, table.slot, *given_up)

    def replace(self, name: str, slot: Slot | None, by_sync: bool = False) -> None:
        """Put a stored game in a slot. If it only adds facts to the game there, the table stays."""
        old = self.tables.get(name)
        self._keep(name, slot)
        if old and slot and old.slot.pooled(slot) == slot:
            old.catch_up(slot)
            return
        self.tables.pop(name, None)
        if slot:
            self.tables[name] = self.table_of(slot)
        if old:
            self._tell(Replaced(old, self.tables.get(name), by_sync))

    def end(self, table: Table) -> Record:
        """Record a game as it stands, and free its slot."""
        del self.tables[name := slot_name(table.start)]
        record = self._recorder.record(table)
        self._keep(name, None, *([] if name == PRACTICE else [record]))
        return record

    def keep_clocks(self) -> None:
        """Save the time played since the last move."""
        for name, table in self.tables.items():
            if table.slot != getattr(self._store.save, name):
                self._keep(name, table.slot)

    def _changed(self, table: Table) -> None:
        name = slot_name(table.start)
        if table is not self.tables.get(name):
            return
        if table.position.is_won:
            self.end(table)
        else:
            self._keep(name, table.slot)

    def _keep(self, name: str, slot: Slot | None, *records: Record) -> None:
        self._store.keep(replace(self._store.save, **{name: slot}), *records)
