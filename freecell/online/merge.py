"""One round of sync, with no network in it: what goes up, and what the answer changes."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from freecell.online import wire
from freecell.online.account import Seen, SeenSetting, SeenSlot
from freecell.online.slot_merge import Stands, mark, outliving, which_stands
from freecell.profile.formats import RECORD_VERSION, SLOTS, Record, Save, Settings, Slot
from freecell.profile.history_file import outdoes
from freecell.profile.slots import game_of

# The others belong to the device: its window, its sound and its buttons.
SHARED_SETTINGS = ("cells", "auto_home", "show_clock", "winnable_only", "verdict")
_SETTING_TYPES = {each.name: each.type for each in msgspec.structs.fields(Settings)}

Games = Mapping[str, Record]


@dataclass
class Merged:
    seen: Seen
    records: list[Record] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, Slot | None] = field(default_factory=dict)


def outgoing(seen: Seen, save: Save, games: Games) -> wire.Push:
    """As much of what the server lacks as fits one request."""
    push, size = wire.Push(seen.cursor, []), 0
    # Games go first, so that no device hears of a slot's new game before its old one's end.
    for item in (*_new_games(seen, games), *changed_items(seen, save, games)):
        size += len(item.value) + wire.ENVELOPE_BYTES
        if size > wire.MAX_SYNC_BYTES or len(push.items) == wire.MAX_SYNC_ITEMS:
            break
        push.items.append(item)
    return push


def changed_items(seen: Seen, save: Save, games: Games) -> Iterator[wire.Item]:
    """The settings and the games under way that the server does not have as they are here."""
    for name in SHARED_SETTINGS:
        value, known = getattr(save.settings, name), seen.settings.get(name)
        if known is None or known.value != value:
            yield from _item(f"setting/{name}", known.revision if known else 0, value)
    for name in SLOTS:
        mine, there = getattr(save, name), seen.slots.get(name, SeenSlot())
        is_news = mark(mine) not in ("", mark(there.theirs))
        if is_news and which_stands(mine, there, games) is Stands.MINE:
            yield from _item(f"slot/{name}", there.revision, mine)


def merged(seen: Seen, save: Save, games: Games, push: wire.Push, pull: wire.Pull) -> Merged:
    """`save` and `games` are as they are now, which may be later than the push."""
    result = Merged(seen)
    known_games, outdone = set[str](), dict(seen.outdone)
    settings, slots = dict(seen.settings), dict(seen.slots)
    accepted = [
        replace(i, revision=pull.accepted[i.key]) for i in push.items if i.key in pull.accepted
    ]
    latest = {item.key: item for item in pull.items}
    for index, item in enumerate([*accepted, *latest.values()]):
        kind, _, name = item.key.partition("/")
        is_own = index < len(accepted)
        if kind == "game":
            known_games.add(name)
            outdone.pop(name, None)
            theirs, ours = _read(item.value, Record), games.get(name)
            if theirs is None or theirs.id != name or theirs.version > RECORD_VERSION:
                continue
            if ours is None or outdoes(theirs, ours):
                result.records.append(theirs)
            elif outdoes(ours, theirs):
                outdone[name] = item.revision
        elif kind == "setting" and name in SHARED_SETTINGS:
            mine, before = getattr(save.settings, name), settings.get(name)
            value = _read(item.value, _SETTING_TYPES[name])
            value = mine if value is None else value
            if not is_own and value != mine and (before is None or before.value == mine):
                result.settings[name] = value
            settings[name] = SeenSetting(item.revision, value)
        elif kind == "slot" and name in SLOTS:
            slot, base = _playable(item.value, name), slots.get(name, SeenSlot()).base
            slots[name] = SeenSlot(item.revision, slot, mark(slot) if is_own else base)
    recorded = ChainMap({record.id: record for record in result.records}, games)  # type: ignore[arg-type]
    for name in SLOTS:
        slot, slots[name] = _settled(getattr(save, name), slots.get(name, SeenSlot()), recorded)
        if slot is not getattr(save, name):
            result.slots[name] = slot
    all_known = seen.games | known_games if known_games else seen.games
    result.seen = Seen(pull.cursor, all_known, outdone, settings, slots)
    return result


def having_weighed(seen: Seen, theirs: Slot) -> Seen:
    """The player has chosen for or against that game, so it is no rival any more."""
    weighed = replace(seen.slots[theirs.name], base=mark(theirs))
    return replace(seen, slots=seen.slots | {theirs.name: weighed})


def _settled(mine: Slot | None, seen: SeenSlot, recorded: Games) -> tuple[Slot | None, SeenSlot]:
    mine = outliving(mine, seen, recorded)
    if which_stands(mine, seen, recorded) is Stands.THEIRS:
        mine = seen.theirs
    is_agreed = mark(mine) and mark(mine) == mark(seen.theirs)
    return mine, replace(seen, base=mark(mine)) if is_agreed else seen


def _new_games(seen: Seen, games: Games) -> list[wire.Item]:
    items: list[wire.Item] = []
    for game in games.values():
        if game.id not in seen.games or game.id in seen.outdone:
            items += _item(f"game/{game.id}", seen.outdone.get(game.id, 0), game)
            if len(items) == wire.MAX_SYNC_ITEMS:
                break
    return items


def _item(key: str, revision: int, value: object) -> list[wire.Item]:
    """Nothing, for what the server would refuse as too large."""
    data = msgspec.json.encode(value)
    return [wire.Item(key, revision, Raw(data))] if len(data) <= wire.MAX_ITEM_BYTES else []


def _read(value: Raw, kind: Any) -> Any:
    try:
        return msgspec.json.decode(value, type=kind)
    except (ValueError, RecursionError):
        return None


def _playable(value: Raw, name: str) -> Slot | None:
    slot: Slot | None = _read(value, Slot)
    try:
        is_sound = slot and slot.begun and slot.name == name and not game_of(slot).position.is_won
    except ValueError:
        return None
    return slot if is_sound else None
