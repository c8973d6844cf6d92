"""Turns what this device holds into sync's items, and the server's items back into values."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from freecell.defaults import FORMAT
from freecell.online import wire
from freecell.online.account import SHARED_SETTINGS, UNSENT, Seen, SeenSlot
from freecell.online.slot_merge import Ended, has_news
from freecell.profile.formats import SLOTS, Record, Save, Settings, Slot
from freecell.profile.puzzle_progress import Levels, PuzzleProgress
from freecell.profile.rival_games import RivalGames
from freecell.profile.stored_games import is_playable
from freecell.profile.versioned import read_json

_PROGRESS, _LEVELS, _RIVALS = "puzzles/progress", "puzzles/levels", "rivals/games"
_SETTING_TYPES = {each.name: each.type for each in msgspec.structs.fields(Settings)}


class Held(NamedTuple):
    """An item that the server holds. Its value is None if it cannot be read."""

    name: str
    revision: int
    value: Any
    is_own: bool
    """Whether this device put it there."""


class Reply(NamedTuple):
    """The items that the server took or sent, by kind."""

    cursor: int
    more: bool
    latest: int
    games: list[Held]
    settings: list[Held]
    slots: list[Held]
    progress: list[Held]
    levels: list[Held]
    rivals: list[Held]


def changes(
    seen: Seen, save: Save, ended: Ended, account: str, with_clocks: bool
) -> Iterator[wire.Item]:
    """The settings, games under way and puzzles that the server does not have as they are here."""
    for name in SHARED_SETTINGS:
        value, held = getattr(save.settings, name), seen.settings.get(name, UNSENT)
        if value != held.value:
            yield from _item(f"setting/{name}", held.revision, value)
    for name in SLOTS:
        mine, there = getattr(save, name), seen.slots.get(name, SeenSlot())
        if has_news(mine, there, ended, with_clocks):
            yield from _item(f"slot/{name}", there.revision, mine)
    progress, levels = seen.puzzles.progress, seen.levels.levels
    if (both := progress | save.puzzles.get(account, progress)) != progress:
        yield from _item(_PROGRESS, seen.puzzles.revision, both)
    if (later := levels.merged(save.levels.get(account, levels), agreed=levels)) != levels:
        yield from _item(_LEVELS, seen.levels.revision, later)
    rivals, mine_too = seen.rivals.games, save.rivals.get(account, seen.rivals.games)
    if mine_too != rivals and (joined := rivals | mine_too) != rivals:
        yield from _item(_RIVALS, seen.rivals.revision, joined)


def sending(seen: Seen, items: Iterable[wire.Item]) -> Seen:
    """Notes the items that are being sent, so that they are recognised if the reply is lost."""
    return replace(seen, unanswered=seen.unanswered.union(map(_digest, items)))


def push(seen: Seen, games: Mapping[str, Record], changed: list[wire.Item]) -> wire.Push:
    """As much of what the server lacks as fits one request."""
    request, size = wire.Push(seen.cursor, [], max(seen.cursor, seen.latest)), 0
    # Games go first, so that no device hears of a slot's new game before its old one's end.
    for item in chain(_new_games(seen, games), changed):
        size += len(item.value) + wire.ENVELOPE_BYTES
        if size > wire.MAX_SYNC_BYTES or len(request.items) == wire.MAX_SYNC_ITEMS:
            break
        request.items.append(item)
    return request


def read_reply(seen: Seen, sent: wire.Push, pull: wire.Pull) -> Reply:
    """It replays every slot, so it must not run on the main thread."""
    taken = (item for item in sent.items if item.key in pull.accepted)
    items = [(replace(item, revision=pull.accepted[item.key]), True) for item in taken]
    items += [(item, _digest(item) in seen.unanswered) for item in pull.items]
    latest = max((item.revision for item, _ in items), default=0)
    reply = Reply(pull.cursor, pull.more, latest, [], [], [], [], [], [])
    for item, is_own in items:
        kind, _, name = item.key.partition("/")
        value: object
        if kind == "game":
            into, value = reply.games, _record(name, item.value)
        elif kind == "setting" and name in SHARED_SETTINGS:
            into, value = reply.settings, read_json(item.value, _SETTING_TYPES[name])
        elif kind == "slot" and name in SLOTS:
            into, value = reply.slots, _slot(name, item.value)
        elif item.key == _PROGRESS:
            into, value = reply.progress, read_json(item.value, PuzzleProgress)
        elif item.key == _LEVELS:
            into, value = reply.levels, read_json(item.value, Levels)
        elif item.key == _RIVALS:
            into, value = reply.rivals, read_json(item.value, RivalGames)
        else:
            continue  # another program's
        into.append(Held(name, item.revision, value, is_own))
    return reply


def _record(game_id: str, value: Raw) -> Record | None:
    record = read_json(value, Record)
    return record if record and record.id == game_id and record.version <= FORMAT else None


def _slot(name: str, value: Raw) -> Slot | None:
    slot = read_json(value, Slot)
    return slot if slot and slot.name == name and is_playable(slot) else None


def _new_games(seen: Seen, games: Mapping[str, Record]) -> Iterator[wire.Item]:
    for game in games.values():
        if game.id not in seen.games or game.id in seen.outdone:
            yield from _item(f"game/{game.id}", seen.outdone.get(game.id, 0), game)


def _item(key: str, revision: int, value: object) -> Iterator[wire.Item]:
    """Yields nothing for a value that the server would refuse as too large."""
    if len(data := msgspec.json.encode(value)) <= wire.MAX_ITEM_BYTES:
        yield wire.Item(key, revision, Raw(data))


def _digest(item: wire.Item) -> str:
    return hashlib.sha256(item.key.encode() + b" " + bytes(item.value)).hexdigest()[:32]
