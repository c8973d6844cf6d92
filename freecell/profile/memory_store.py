"""A store for a kiosk's visitors, whose games must leave nothing on the disk."""

from pathlib import Path

from freecell.profile.formats import Record, Save, Settings
from freecell.profile.store import Store


class MemoryStore:
    unrecorded: tuple[Record, ...] = ()
    has_unsaved_play = False
    warning = None

    def __init__(self, folder: Path, settings: Settings | None = None) -> None:
        self.folder = folder
        self.save = Save(settings=settings or Settings())

    def keep(self, save: Save, *records: Record) -> None:
        self.save = save

    def keep_beside(self, name: str, value: object) -> None:
        pass

    def flush(self) -> None:
        pass

    def hold(self) -> None:
        pass

    def go_on(self) -> None:
        pass


AnyStore = Store | MemoryStore
