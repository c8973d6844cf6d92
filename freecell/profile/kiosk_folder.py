"""Reads a kiosk's files, and writes them on one thread."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import msgspec

from freecell.messages import Message, Notice, Tell
from freecell.profile.disk import replace_file
from freecell.profile.news import FileNews
from freecell.profile.versioned import Found, Migration, read_versioned

T = TypeVar("T")
DAILY_BOARD, RUSH_BOARD, OPERATOR = "best-of-today.json", "rush-of-today.json", "operator.json"
_NOT_SAVED = dict.fromkeys((DAILY_BOARD, RUSH_BOARD), FileNews.BOARD_NOT_SAVED)
_NOT_SAVED[OPERATOR] = FileNews.OPERATOR_NOT_SAVED


class KioskTrouble(Message, msgspec.Struct, frozen=True):
    """A file cannot be read or written. Only its own screen says so, to spare the visitors."""

    file: str
    notice: Notice | None
    """None once the trouble is over."""


class KioskFolder:
    def __init__(self, path: Path, tell: Tell) -> None:
        self._path, self._tell = path, tell
        self._writer = ThreadPoolExecutor(1, "kiosk's files")
        self._left_alone: set[str] = set()
        self._failing: set[str] = set()

    def read(
        self, name: str, kind: type[T], version: int = 1, migrate: Migration | None = None
    ) -> Found[T]:
        """A damaged file is set aside. So is a newer board, which matters only for its own day."""
        found = Found[T](self._path / name)
        try:
            found = read_versioned(found.path, kind, version, migrate)
            if found.original and found.data:
                replace_file(self._path / found.original, found.data)
            if name != OPERATOR and (found.is_damaged or found.is_newer):
                found.set_aside()
                self._report(name, Notice(FileNews.BOARD_SET_ASIDE))
            elif found.is_damaged:
                self._report(name, Notice(FileNews.OPERATOR_SET_ASIDE, name=found.set_aside()))
            elif found.is_newer:
                self._left_alone.add(name)
                self._report(name, Notice(FileNews.OPERATOR_IS_NEWER))
        except OSError as error:
            self._left_alone.add(name)
            self._report(name, Notice(_NOT_SAVED[name], cause=error.strerror))
        return found

    def write(self, name: str, value: object) -> None:
        if name not in self._left_alone:
            self._writer.submit(self._write, name, value)

    def _report(self, name: str, notice: Notice | None) -> None:
        self._tell(KioskTrouble(name, notice))

    def close(self) -> None:
        self._writer.shutdown()

    def _write(self, name: str, value: object) -> None:
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            replace_file(self._path / name, msgspec.json.encode(value))
        except OSError as error:
            self._failing.add(name)
            self._report(name, Notice(_NOT_SAVED[name], cause=error.strerror))
        else:
            # The operator must still learn that their settings were set aside.
            if name != OPERATOR or name in self._failing:
                self._report(name, None)
            self._failing.discard(name)
