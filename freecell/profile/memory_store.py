"""What a kiosk keeps of a visitor's games: nothing."""

from pathlib import Path

from freecell.profile.formats import Record, Save


class MemoryStore:
    """Stands in for the `Store`, and writes nothing."""

    warning = damage_report = ""
    unrecorded: tuple[Record, ...] = ()
    was_whole = True

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.save = Save()

    def keep(self, save: Save, *records: Record) -> None:
        self.save = save

    def hold(self) -> None:
        pass

    def go_on(self) -> None:
        pass
