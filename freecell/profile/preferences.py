"""The settings, for code that needs nothing else of the save."""

from msgspec.structs import replace

from freecell.profile.formats import Settings
from freecell.profile.memory_store import AnyStore


class Preferences:
    def __init__(self, store: AnyStore) -> None:
        self._store = store

    @property
    def current(self) -> Settings:
        return self._store.save.settings

    def change(self, **changes: object) -> None:
        self._store.keep(replace(self._store.save, settings=replace(self.current, **changes)))
