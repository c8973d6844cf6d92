"""One round of sync, with no network in it: what goes up, and what the answer changes."""

import hashlib
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from freecell.online import wire
from freecell.online.account import (
    Seen,
    SeenLevels,
    SeenPuzzles,
    SeenSetting,
    SeenSlot,
    peek_account,
)
from freecell.online.settings_merge import (
    SETTING_KEYS,
    UNSENT,
    keys_to_send,
    settings_to_take,
    value_held,
)
from freecell.online.slot_merge import Ended, Keep, fingerprint, merge_slots, which_to_keep
from freecell.profile.formats import (
    LATEST_VERSION,
    SLOTS,
    VERSIONS,
    Record,
    Save,
    Settings,
    Slot,
    Version,
    twin_id,
    version_for,
)
from freecell.profile.history_file import is_better_ending
from freecell.profile.puzzle_progress import Levels, PuzzleProgress
from freecell.profile.save_file import sound_settings
from freecell.profile.stored_games import game_of
from freecell.profile.versioned import read_json

KEYS_KNOWN = LATEST_VERSION + 2
"""When it rises, a device fetches all that it skipped. The 2 is for the two keys of `puzzles`.

Add another for each new kind of sync key.
"""
_GAME_KINDS = {
    f"{kind}{each.suffix}": (kind, each) for kind in ("game", "slot") for each in VERSIONS
}
_SETTING_TYPES = {each.name: each.type for each in msgspec.structs.fields(Settings)}


class ServerItem(NamedTuple):
    """An item that the server holds. Its value is None if it cannot be read."""

    kind: str
    name: str
    revision: int
    value: Any
    is_own: bool
    """Whether this device put it there."""
    version: Version
    """The format version that its key belongs to."""


class Reply(NamedTuple):
    items: list[ServerItem]
    cursor: int
    more: bool


@dataclass
class Merged:
    seen: Seen
    records: list[Record] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, Slot | None] = field(default_factory=dict)
    levels: Levels | None = None


def changes(seen: Seen, save: Save, ended: Ended, with_clocks: bool = True) -> list[wire.Item]:
    """The settings and the games under way that the server does not have as they are here."""
    items = []
    for key in keys_to_send(seen.settings, save.settings):
        revision = seen.settings.get(key, UNSENT).revision
        items += _item(f"setting/{key}", revision, getattr(save.settings, key))
    for name in SLOTS:
        mine, there = getattr(save, name), seen.slots.get(name, SeenSlot())
        is_news = fingerprint(mine) and _adds_to(mine, there.theirs, with_clocks)
        if is_news and which_to_keep(mine, there, ended) is Keep.MINE:
            items += _item(_key("slot", name, mine), there.revision_of(version_for(mine)), mine)
    return items


def puzzle_changes(seen: Seen, save: Save, account: str) -> Iterator[wire.Item]:
    progress, levels = seen.puzzles.progress, seen.levels.levels
    if (both := progress | save.puzzles.get(account, progress)) != progress:
        yield from _item("puzzles/progress", seen.puzzles.revision, both)
    if (later := levels.merged(save.levels.get(account, levels), agreed=levels)) != levels:
        yield from _item("puzzles/levels", seen.levels.revision, later)


def sending(seen: Seen, items: Iterable[wire.Item]) -> Seen:
    """Notes the items that are being sent, so that they are recognised if the reply is lost."""
    return replace(seen, unanswered=seen.unanswered.union(map(_digest, items)))


def outgoing(seen: Seen, games: Mapping[str, Record], changed: list[wire.Item]) -> wire.Push:
    """As much of what the server lacks as fits one request."""
    push, size = wire.Push(seen.cursor, [], max(seen.cursor, seen.latest)), 0
    # Games go first, so that no device hears of a slot's new game before its old one's end.
    for item in (*_new_games(seen, games), *changed):
        size += len(item.value) + wire.ENVELOPE_BYTES
        if size > wire.MAX_SYNC_BYTES or len(push.items) == wire.MAX_SYNC_ITEMS:
            break
        push.items.append(item)
    return push


def decoded(seen: Seen, push: wire.Push, pull: wire.Pull) -> Reply:
    """Reads the server's reply. It replays every slot, so it must not run on the main thread."""
    accepted = [
        _server_item(replace(item, revision=pull.accepted[item.key]), is_own=True)
        for item in push.items
        if item.key in pull.accepted
    ]
    pulled = [_server_item(item, _digest(item) in seen.unanswered) for item in pull.items]
    return Reply(accepted + pulled, pull.cursor, pull.more)


def merged(seen: Seen, save: Save, ended: Ended, reply: Reply, account: str) -> Merged:
    """What a reply changes here. `save` and `ended` may have changed since the request was sent."""
    result = Merged(seen)
    known_games, outdone = set[str](), dict(seen.outdone)
    slots, puzzles, levels = dict(seen.slots), seen.puzzles, seen.levels
    own_settings, their_settings = dict[str, SeenSetting](), dict[str, SeenSetting]()
    for kind, name, revision, value, is_own, version in reply.items:
        if kind == "game":
            known_games.add(name)
            outdone.pop(name, None)
            ours = ended.games.get(name)
            if value and (ours is None or is_better_ending(value, ours)):
                result.records.append(value)
            elif value and ours and is_better_ending(ours, value):
                outdone[name] = revision
            second = _second_win(value, ours) if value and ours else None
            if second and second.id not in ended.games:
                result.records.append(second)
        elif kind == "setting" and name in SETTING_KEYS:
            value = getattr(save.settings, name) if value is None else value
            (own_settings if is_own else their_settings)[name] = SeenSetting(revision, value)
        elif (kind, name) == ("puzzles", "progress"):
            puzzles = SeenPuzzles(revision, PuzzleProgress() | (value or PuzzleProgress()))
        elif (kind, name) == ("puzzles", "levels"):
            agreed = value if is_own and value else levels.levels
            mine = result.levels or save.levels.get(account, Levels())
            levels = SeenLevels(revision, value or Levels())
            result.levels = mine.merged(levels.levels, agreed)
        elif kind == "slot" and name in SLOTS:
            there = slots.get(name, SeenSlot())
            # A game under another key is a rival, even if this device has just written later.
            is_unseen = not is_own and revision > there.revision_of(version)
            if is_unseen or revision >= max(map(there.revision_of, VERSIONS)):
                there = replace(
                    there, theirs=value, base=fingerprint(value) if is_own else there.base
                )
            slots[name] = there.with_revision(version, revision)
    result.settings = settings_to_take(save.settings, seen.settings, own_settings, their_settings)
    ended = _also_ended(ended, result.records)
    for name in SLOTS:
        slot, slots[name] = merge_slots(getattr(save, name), slots.get(name, SeenSlot()), ended)
        if slot != getattr(save, name):
            result.slots[name] = slot
    result.seen = Seen(
        reply.cursor,
        seen.games | known_games if known_games else seen.games,
        outdone,
        seen.settings | own_settings | their_settings,
        slots,
        latest=max([seen.latest, *(item.revision for item in reply.items)]),
        unanswered=seen.unanswered if reply.more else frozenset(),
        keys_fetched=seen.keys_fetched,
        puzzles=puzzles,
        levels=levels,
    )
    return result


def after_choosing(seen: Seen, theirs: Slot) -> Seen:
    """Notes that the player has taken or refused the server's game, so they are not asked again."""
    chosen = replace(seen.slots[theirs.name], base=fingerprint(theirs))
    return replace(seen, slots=seen.slots | {theirs.name: chosen})


def after_a_restore() -> Seen:
    """Forgets all about a server that was restored, whose settings are older than those here."""
    return Seen(settings=dict.fromkeys(SETTING_KEYS, UNSENT))


def account_copy(folder: Path) -> Save:
    """A save made of what the server was last known to hold. It replaces lost parts of the save."""
    account = peek_account(folder)
    seen = account.seen
    settings = sound_settings({k: s.value for k, s in seen.settings.items() if k in SETTING_KEYS})
    held = (each.theirs for each in seen.slots.values())
    # The player may have used Undo since the last sync.
    games = (replace(each, no_undo=False) for each in held if each)
    slots = {s.name: s for s in games if s.id not in seen.games and _is_playable(s)}
    if "cells" in settings and value_held(seen.settings, "free_cells") == settings["cells"]:
        settings["cell_limit"] = 4
    save = replace(Save(settings=Settings(**settings)), **slots)
    if not account.id:
        return save
    puzzles, levels = {account.id: seen.puzzles.progress}, {account.id: seen.levels.levels}
    return replace(save, puzzles=puzzles, levels=levels)


def _adds_to(mine: Slot, theirs: Slot | None, with_clock: bool) -> bool:
    """Whether this device's game has moves or facts that the server's lacks."""
    if theirs is None or fingerprint(mine) != fingerprint(theirs):
        return True
    return theirs.pooled(mine if with_clock else replace(mine, seconds=0)) != theirs


def _second_win(one: Record, other: Record) -> Record | None:
    """The lesser of two wins of one daily game, under a new id. The leaderboard may have either."""
    is_one_result = (one.moves, one.assisted) == (other.moves, other.assisted)
    if not (one.daily and one.won and other.won) or is_one_result:
        return None
    second = other if is_better_ending(one, other) else one
    return replace(second, id=twin_id(second.id, second.order))


def _also_ended(ended: Ended, records: list[Record]) -> Ended:
    games = ChainMap({record.id: record for record in records}, ended.games)  # type: ignore[arg-type]
    return Ended(games, {*ended.dates_won, *(r.daily for r in records if r.daily and r.won)})


def _new_games(seen: Seen, games: Mapping[str, Record]) -> Iterator[wire.Item]:
    count = 0
    for game in games.values():
        if game.id not in seen.games or game.id in seen.outdone:
            items = _item(_key("game", game.id, game), seen.outdone.get(game.id, 0), game)
            yield from items
            if (count := count + len(items)) == wire.MAX_SYNC_ITEMS:
                return


def _key(kind: str, name: str, game: Slot | Record) -> str:
    """A release writes over a value that it cannot read, but skips a key that it does not know."""
    return f"{kind}{version_for(game).suffix}/{name}"


def _item(key: str, revision: int, value: object) -> list[wire.Item]:
    """The item in a list, which is empty if the server would refuse it as too large."""
    data = msgspec.json.encode(value)
    return [wire.Item(key, revision, Raw(data))] if len(data) <= wire.MAX_ITEM_BYTES else []


def _digest(item: wire.Item) -> str:
    return hashlib.sha256(item.key.encode() + b" " + bytes(item.value)).hexdigest()[:32]


def _server_item(item: wire.Item, is_own: bool) -> ServerItem:
    kind, _, name = item.key.partition("/")
    kind, version = _GAME_KINDS.get(kind, (kind, VERSIONS[0]))
    value: Any = None
    if kind == "game":
        record = read_json(item.value, Record)
        is_sound = record and record.id == name and record.version <= LATEST_VERSION
        value = record if is_sound else None
    elif kind == "setting" and name in SETTING_KEYS:
        value = read_json(item.value, _SETTING_TYPES[name])
    elif kind == "puzzles":
        value = read_json(item.value, Levels if name == "levels" else PuzzleProgress)
    elif kind == "slot":
        slot = read_json(item.value, Slot)
        value = slot if slot and slot.name == name and _is_playable(slot) else None
    return ServerItem(kind, name, item.revision, value, is_own, version)


def _is_playable(slot: Slot) -> bool:
    try:
        return slot.begun and not game_of(slot).position.is_won
    except ValueError:
        return False
