"""save.json and its spare copy: each part comes from the first copy in which it is sound."""

import codecs
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from freecell.profile.disk import aside_name, replace_file
from freecell.profile.formats import SAVE_VERSION, SLOTS, Save, Settings, Slot
from freecell.profile.stored_games import game_of

COPIES = ("save.json", "save.spare.json")
_PARTS = {part.name: part.type for part in msgspec.structs.fields(Save) if part.name != "version"}
# Every save has these. A part that was added to the format later may be absent.
_FIRST_PARTS = {
    "settings": "some settings",
    "free_play": "free play",
    "daily": "the daily game",
    "unrecorded": "any games that were waiting to be recorded",
}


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

    @property
    def report(self) -> str:
        """What the player is told about damage."""
        if not self.damaged:
            return ""
        aside = f"The save was damaged and is set aside as {next(iter(self.damaged))}."
        if set(self.lost) >= set(_FIRST_PARTS):
            return f"{aside} No good copy was found. The statistics are kept."
        if lost := [_FIRST_PARTS.get(part, "other players' games") for part in self.lost]:
            return f"{aside} Not recovered: {', '.join(lost)}."
        return f"{aside} The last good copy is in use."


def read_save(folder: Path, last_resort: Callable[[], Save] = Save) -> Loaded:
    """What neither copy has comes from `last_resort`.

    Raises `NewerSave`, or `OSError` for a copy that is there and cannot be read.
    """
    parts: dict[str, Any] = {}
    damaged = {}
    settings: dict[str, Any] = {}
    for name in COPIES:
        try:
            data = (folder / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            continue
        fields = _fields(data)
        sound = _sound_parts(fields)
        parts = sound | parts
        if len(sound) == len(_PARTS):
            break
        damaged[aside_name(COPIES[0], data)] = data
        settings = _sound_settings(fields.get("settings")) | settings
    is_whole = len(parts) == len(_PARTS)
    save = Save() if is_whole else last_resort()
    parts = {name: slot for name in SLOTS if (slot := getattr(save, name))} | parts
    lost = [name for name in _PARTS if damaged and name not in parts]
    parts.setdefault("settings", replace(save.settings, **settings))
    return Loaded(Save(**parts), damaged, lost, is_whole)


def encode_save(save: Save) -> bytes:
    return msgspec.json.encode(save) + b"\n"


def write_save(folder: Path, data: bytes) -> None:
    for name in COPIES:
        replace_file(folder / name, data)


def _fields(data: bytes) -> dict[str, Any]:
    try:
        fields = msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=dict[str, Any])
        version = msgspec.convert(fields.get("version"), int)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return {}
    if version > SAVE_VERSION:
        raise NewerSave
    return fields


def _sound_settings(stored: object) -> dict[str, Any]:
    """One bad setting costs no other."""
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
            part = msgspec.convert(fields[name], kind)
            slots = part if name == "parked" else [part] if isinstance(part, Slot) else []
            if any(name not in ("parked", s.name) or game_of(s).position.is_won for s in slots):
                continue
        except (msgspec.DecodeError, KeyError, ValueError):
            continue
        parts[name] = part
    return parts
