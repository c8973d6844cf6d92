"""save.json and its spare copy: each part comes from the first copy in which it is sound."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from freecell.defaults import FORMAT
from freecell.messages import Notice
from freecell.profile.disk import replace_file
from freecell.profile.formats import SLOTS, Save, Settings, Slot
from freecell.profile.migrations import migrate_save
from freecell.profile.news import FileNews
from freecell.profile.stored_games import game_of
from freecell.profile.versioned import aside_name, read_versioned

COPIES = ("save.json", "save.spare.json")
_PARTS = {part.name: part.type for part in msgspec.structs.fields(Save) if part.name != "version"}
# Every save has these. A part that was added to the format later may be absent.
_FIRST_PARTS = {"settings", *SLOTS, "unrecorded"}


class NewerSave(Exception):
    """The save is in a format that only a later release knows."""


@dataclass
class Loaded:
    save: Save
    damaged: dict[str, bytes] = field(default_factory=dict)
    """What each damaged copy held, under the name that it is to be set aside as."""
    lost: list[str] = field(default_factory=list)
    """The parts that no copy had whole."""
    is_whole: bool = True
    """Whether every part came from a copy."""
    originals: dict[str, bytes] = field(default_factory=dict)
    """What each copy of an older format held, under the name that it is to be kept as."""

    @property
    def report(self) -> Notice | None:
        """What the player is told about damage."""
        if not (name := next(iter(self.damaged), None)):
            return None
        if set(self.lost) >= _FIRST_PARTS:
            return Notice(FileNews.SAVE_LOST, name=name)
        topic = FileNews.SAVE_PARTLY_LOST if self.lost else FileNews.SAVE_MENDED
        return Notice(topic, name=name, parts=self.lost)


def read_save(folder: Path, last_resort: Callable[[], Save] = Save) -> Loaded:
    """Read the save. A part that neither copy has comes from `last_resort`.

    Raises `NewerSave`, or `OSError` for a copy that is there and cannot be read.
    """
    parts: dict[str, Any] = {}
    damaged, originals = {}, {}
    settings: dict[str, Any] = {}
    for name in COPIES:
        found = read_versioned(folder / name, dict[str, Any], FORMAT, migrate_save)
        if found.is_newer:
            raise NewerSave
        if (data := found.data) is None:
            continue
        if found.original:
            originals[found.original] = data
        fields = found.value or {}
        sound = _sound_parts(fields)
        parts = sound | parts
        if len(sound) == len(_PARTS):
            break
        damaged[aside_name(COPIES[0], data)] = data
        settings = sound_settings(fields.get("settings")) | settings
    is_whole = len(parts) == len(_PARTS)
    save = Save() if is_whole else last_resort()
    parts = {name: slot for name in SLOTS if (slot := getattr(save, name))} | parts
    lost = [name for name in _PARTS if damaged and name not in parts]
    parts.setdefault("settings", replace(save.settings, **settings))
    return Loaded(replace(save, **parts), damaged, lost, is_whole, originals)


def encode_save(save: Save) -> bytes:
    return msgspec.json.encode(save) + b"\n"


def write_save(folder: Path, data: bytes) -> None:
    for name in COPIES:
        replace_file(folder / name, data, has_spare=True)


def sound_settings(stored: object) -> dict[str, Any]:
    """The settings that can be read, so that one bad value does not lose the others."""
    sound = {}
    for each in msgspec.structs.fields(Settings):
        if isinstance(stored, dict) and each.name in stored:
            with suppress(msgspec.DecodeError):
                sound[each.name] = msgspec.convert(stored[each.name], each.type)
    return sound


def _sound_parts(fields: dict[str, Any]) -> dict[str, Any]:
    parts = {}
    for name, kind in _PARTS.items() if fields else ():
        if name not in fields and name not in _FIRST_PARTS:
            parts[name] = getattr(Save(), name)
            continue
        try:
            part = msgspec.convert(fields[name], kind, str_keys=True)
            slots = part if name == "parked" else [part] if isinstance(part, Slot) else []
            if any(name not in ("parked", s.name) or game_of(s).position.is_won for s in slots):
                continue
        except (msgspec.DecodeError, KeyError, ValueError):
            continue
        parts[name] = part
    return parts
