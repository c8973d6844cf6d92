"""One round of sync, with no network in it: what goes up, and what the answer changes."""

import hashlib
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from freecell.online import wire
from freecell.online.account import Seen, SeenPuzzles, SeenSetting, SeenSlot, peek_account
from freecell.online.settings_merge import (
    SETTING_KEYS,
    UNSENT,
    keys_to_send,
    settings_to_take,
    value_held,
)
from freecell.online.slot_merge import Ended, Stands, mark, settled, which_stands
from freecell.profile.formats import (
    LATEST_VERSION,
    SLOTS,
    Record,
    Save,
    Settings,
    Slot,
    twin_id,
    version_for,
)
from freecell.profile.history_file import outdoes
from freecell.profile.puzzle_progress import PuzzleProgress
from freecell.profile.stored_games import game_of

KEYS_KNOWN = 3
"""Raise it with each new kind of key, so that what an earlier release passed over is fetched."""
_SETTING_TYPES = {each.name: each.type for each in msgspec.structs.fields(Settings)}


class Held(NamedTuple):
    """An item that the server holds. Its value is None if it cannot be read."""

    kind: str
    name: str
    revision: int
    value: Any
    is_own: bool
    """Whether this device put it there."""
    version: int = 1
    """That of its key."""


class Answer(NamedTuple):
    items: list[Held]
    cursor: int
    more: bool


@dataclass
class Merged:
    seen: Seen
    records: list[Record] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, Slot | None] = field(default_factory=dict)


def changes(seen: Seen, save: Save, ended: Ended, with_clocks: bool = True) -> list[wire.Item]:
    """The settings and the games under way that the server does not have as they are here."""
    items = []
    for key in keys_to_send(seen.settings, save.settings):
        revision = seen.settings.get(key, UNSENT).revision
        items += _item(f"setting/{key}", revision, getattr(save.settings, key))
    for name in SLOTS:
        mine, there = getattr(save, name), seen.slots.get(name, SeenSlot())
        is_news = mark(mine) and _adds_to(mine, there.theirs, with_clocks)
        if is_news and which_stands(mine, there, ended) is Stands.MINE:
            revision = there.revision if version_for(mine) == 1 else there.revision_2
            items += _item(_key("slot", name, mine), revision, mine)
    return items


def puzzle_changes(seen: Seen, mine: PuzzleProgress | None) -> list[wire.Item]:
    there = seen.puzzles
    if mine is None or (both := there.progress | mine) == there.progress:
        return []
    return _item("puzzles/progress", there.revision, both)


def sending(seen: Seen, items: Iterable[wire.Item]) -> Seen:
    """If the reply is lost, the next one shows which of these items arrived."""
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


def decoded(seen: Seen, push: wire.Push, pull: wire.Pull) -> Answer:
    """This reads every value and replays every slot, so it is not for the frame."""
    accepted = [
        _held(replace(item, revision=pull.accepted[item.key]), is_own=True)
        for item in push.items
        if item.key in pull.accepted
    ]
    pulled = [_held(item, _digest(item) in seen.unanswered) for item in pull.items]
    return Answer(accepted + pulled, pull.cursor, pull.more)


def merged(seen: Seen, save: Save, ended: Ended, answer: Answer) -> Merged:
    """`save` and `ended` are as they are now, which may be later than the push."""
    result = Merged(seen)
    known_games, outdone = set[str](), dict(seen.outdone)
    slots, puzzles = dict(seen.slots), seen.puzzles
    own_settings, their_settings = dict[str, SeenSetting](), dict[str, SeenSetting]()
    for kind, name, revision, value, is_own, version in answer.items:
        if kind == "game":
            known_games.add(name)
            outdone.pop(name, None)
            ours = ended.games.get(name)
            if value and (ours is None or outdoes(value, ours)):
                result.records.append(value)
            elif value and ours and outdoes(ours, value):
                outdone[name] = revision
            second = _second_win(value, ours) if value and ours else None
            if second and second.id not in ended.games:
                result.records.append(second)
        elif kind == "setting" and name in SETTING_KEYS:
            value = getattr(save.settings, name) if value is None else value
            (own_settings if is_own else their_settings)[name] = SeenSetting(revision, value)
        elif (kind, name) == ("puzzles", "progress"):
            puzzles = SeenPuzzles(revision, PuzzleProgress() | (value or PuzzleProgress()))
        elif kind == "slot" and name in SLOTS:
            there = slots.get(name, SeenSlot())
            # A game under the other key is a rival even if this device has just written later.
            is_unseen = not is_own and revision > (there.revision, there.revision_2)[version - 1]
            if is_unseen or revision >= max(there.revision, there.revision_2):
                there = replace(there, theirs=value, base=mark(value) if is_own else there.base)
            slots[name] = replace(there, **{"revision" if version == 1 else "revision_2": revision})
    result.settings = settings_to_take(save.settings, seen.settings, own_settings, their_settings)
    ended = _with(ended, result.records)
    for name in SLOTS:
        slot, slots[name] = settled(getattr(save, name), slots.get(name, SeenSlot()), ended)
        if slot != getattr(save, name):
            result.slots[name] = slot
    result.seen = Seen(
        answer.cursor,
        seen.games | known_games if known_games else seen.games,
        outdone,
        seen.settings | own_settings | their_settings,
        slots,
        latest=max([seen.latest, *(item.revision for item in answer.items)]),
        unanswered=seen.unanswered if answer.more else frozenset(),
        keys_known=seen.keys_known,
        puzzles=puzzles,
    )
    return result


def having_weighed(seen: Seen, theirs: Slot) -> Seen:
    """The player has chosen for or against that game, so it is no rival any more."""
    weighed = replace(seen.slots[theirs.name], base=mark(theirs))
    return replace(seen, slots=seen.slots | {theirs.name: weighed})


def after_a_restore() -> Seen:
    """Nothing is known of the server, but that the settings here are newer than its own."""
    return Seen(settings=dict.fromkeys(SETTING_KEYS, UNSENT))


def account_copy(folder: Path) -> Save:
    """What the account holds, which stands in for whatever is lost of the save."""
    seen, settings = peek_account(folder).seen, {}
    for name in seen.settings.keys() & SETTING_KEYS:
        with suppress(msgspec.ValidationError):
            settings[name] = msgspec.convert(seen.settings[name].value, _SETTING_TYPES[name])
    held = (each.theirs for each in seen.slots.values())
    # What was undone since the last sync is not known.
    games = (replace(each, no_undo=False) for each in held if each)
    slots = {s.name: s for s in games if s.id not in seen.games and _is_playable(s)}
    if "cells" in settings and value_held(seen.settings, "free_cells") == settings["cells"]:
        settings["cell_limit"] = 4
    return replace(Save(settings=Settings(**settings)), **slots)


def _adds_to(mine: Slot, theirs: Slot | None, with_clock: bool) -> bool:
    if theirs is None or mark(mine) != mark(theirs):
        return True
    is_marked = mine.assisted > theirs.assisted or mine.no_undo < theirs.no_undo
    return is_marked or (with_clock and mine.seconds > theirs.seconds)


def _second_win(one: Record, other: Record) -> Record | None:
    """Of two endings of a daily the leaderboard may have either, so both wins are kept."""
    is_one_result = (one.moves, one.assisted) == (other.moves, other.assisted)
    if not (one.daily and one.won and other.won) or is_one_result:
        return None
    second = other if outdoes(one, other) else one
    return replace(second, id=twin_id(second.id, second.order))


def _with(ended: Ended, records: list[Record]) -> Ended:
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
    """Release 1.0 would write over a value that it cannot read, but passes over a strange key."""
    return f"{kind}/{name}" if version_for(game) == 1 else f"{kind}_2/{name}"


def _item(key: str, revision: int, value: object) -> list[wire.Item]:
    """Nothing, for what the server would refuse as too large."""
    data = msgspec.json.encode(value)
    return [wire.Item(key, revision, Raw(data))] if len(data) <= wire.MAX_ITEM_BYTES else []


def _digest(item: wire.Item) -> str:
    return hashlib.sha256(item.key.encode() + b" " + bytes(item.value)).hexdigest()[:32]


def _held(item: wire.Item, is_own: bool) -> Held:
    kind, _, name = item.key.partition("/")
    kind, version = (kind[:-2], 2) if kind in ("game_2", "slot_2") else (kind, 1)
    value = None
    if kind == "game":
        record = _read(item.value, Record)
        value = (
            record if record and record.id == name and record.version <= LATEST_VERSION else None
        )
    elif kind == "setting" and name in SETTING_KEYS:
        value = _read(item.value, _SETTING_TYPES[name])
    elif kind == "puzzles":
        value = _read(item.value, PuzzleProgress)
    elif kind == "slot":
        slot = _read(item.value, Slot)
        value = slot if slot and slot.name == name and _is_playable(slot) else None
    return Held(kind, name, item.revision, value, is_own, version)


def _read(value: Raw, kind: Any) -> Any:
    try:
        return msgspec.json.decode(value, type=kind)
    except (ValueError, RecursionError):
        return None


def _is_playable(slot: Slot) -> bool:
    try:
        return slot.begun and not game_of(slot).position.is_won
    except ValueError:
        return False
