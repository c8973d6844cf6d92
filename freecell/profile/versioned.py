"""Reading a JSON file that has a version. Every such file of the game's is read here."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from freecell.profile.disk import replace_file

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], None]


class _Versioned(msgspec.Struct):
    version: int = 1


@dataclass(frozen=True)
class Found(Generic[T]):
    path: Path
    data: bytes | None = None
    """None if there is no such file."""
    value: T | None = None
    is_newer: bool = False
    """Whether only a later release knows its format."""
    original: str = ""
    """If it was migrated, the name under which `data` is still to be kept, before any write."""

    @property
    def is_damaged(self) -> bool:
        return self.data is not None and self.value is None and not self.is_newer

    def copy_aside(self) -> str:
        """Keep its bytes under a name that is never read, and return that. The file stays."""
        name = aside_name(self.path.name, self.data or b"")
        replace_file(self.path.with_name(name), self.data or b"")
        return name

    def set_aside(self) -> str:
        """Rename the file, so that it is kept but never read again. Returns its new name."""
        name = aside_name(self.path.name, self.data or b"")
        return self.path.replace(self.path.with_name(name)).name


def read_versioned(
    path: Path, kind: type[T], version: int, migrate: Migration | None = None
) -> Found[T]:
    """Raises `OSError` for a file that is there and cannot be read."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return Found(path)
    try:
        text, original = data.decode("utf-8-sig"), ""
        stored = msgspec.json.decode(text, type=_Versioned).version
        if stored > version:
            return Found(path, data, is_newer=True)
        if migrate and stored < version:
            migrate(fields := msgspec.json.decode(text))
            text = msgspec.json.encode(fields | {"version": version}).decode()
            kept = path.with_suffix(f".v{stored}.json")
            original = "" if kept.exists() else kept.name
        return Found(path, data, msgspec.json.decode(text, type=kind), original=original)
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        return Found(path, data)  # A migration trips over a file of the wrong shape.


def aside_name(name: str, data: bytes) -> str:
    """Where a damaged file is kept. No other content gets the same name."""
    return name.replace(".", f".damaged-{hashlib.sha256(data).hexdigest()[:8]}.", 1)


def read_json(data: bytes | bytearray | msgspec.Raw, kind: type[T]) -> T | None:
    """None for data that is not JSON of this kind."""
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, RecursionError):
        return None
