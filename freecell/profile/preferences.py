"""The settings, for code that needs nothing else of the save."""

from msgspec.structs import replace

from freecell.engine import CELL_COUNTS
from freecell.profile.formats import Settings
from freecell.profile.memory_store import AnyStore


class Preferences:
    def __init__(self, store: AnyStore) -> None:
        self._store = store

    @property
    def current(self) -> Settings:
        return self._store.save.settings

    def change(self, **changes: object) -> None:
        free_cells = changes.pop("free_cells", None)
        if free_cells in CELL_COUNTS:
            changes |= {"cells": free_cells, "cell_limit": 4}
        elif free_cells is not None:
            changes["cell_limit"] = free_cells
        self._store.keep(replace(self._store.save, settings=replace(self.current, **changes)))
