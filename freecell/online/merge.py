"""What the server's reply changes on this device. There is no network in it."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from freecell.online.account import Seen, SeenLevels, SeenPuzzles, SeenRivals, SeenSetting, SeenSlot
from freecell.online.items import Held, Reply
from freecell.online.slot_merge import Ended, merge_slots, moves_digest
from freecell.profile.formats import SLOTS, Record, Save, Settings, Slot, twin_id
from freecell.profile.history_file import is_better_ending
from freecell.profile.puzzle_progress import Levels, PuzzleProgress
from freecell.profile.rival_games import RivalGames


@dataclass
class Merged:
    """What this device must take in, and what it then knows of the server."""

    seen: Seen
    records: list[Record] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, Slot | None] = field(default_factory=dict)
    levels: Levels | None = None


def merged(seen: Seen, save: Save, ended: Ended, reply: Reply, account: str) -> Merged:
    """Merges each kind of item. `save` and `ended` may have changed since the request was sent."""
    unanswered = seen.unanswered if reply.more else frozenset()
    latest = max(seen.latest, reply.latest)
    result = Merged(replace(seen, cursor=reply.cursor, latest=latest, unanswered=unanswered))
    _merge_games(result, reply.games, ended.games)
    _merge_settings(result, reply.settings, save.settings)
    _merge_slots(result, reply.slots, save, _also_ended(ended, result.records))
    _merge_progress(result, reply.progress)
    _merge_levels(result, reply.levels, save.levels.get(account, Levels()))
    for _, revision, theirs, _ in reply.rivals:  # Like progress, they only grow.
        result.seen = replace(result.seen, rivals=SeenRivals(revision, theirs or RivalGames()))
    return result


def _merge_games(result: Merged, items: list[Held], here: Mapping[str, Record]) -> None:
    """Of two endings of one game, the better stands."""
    if not items:
        return  # A long history's ids are slow to copy.
    outdone = dict(result.seen.outdone)
    for game_id, revision, theirs, _ in items:
        outdone.pop(game_id, None)
        mine = here.get(game_id)
        if theirs and (not mine or is_better_ending(theirs, mine)):
            result.records.append(theirs)
        if theirs and mine:
            if is_better_ending(mine, theirs):
                outdone[game_id] = revision
            if (second := _second_win(theirs, mine)) and second.id not in here:
                result.records.append(second)
    games = result.seen.games.union(item.name for item in items)
    result.seen = replace(result.seen, games=games, outdone=outdone)


def _merge_settings(result: Merged, items: list[Held], here: Settings) -> None:
    """Another device's value is taken, unless the setting has been changed here since."""
    seen = dict(result.seen.settings)
    for name, revision, value, is_own in items:
        mine = getattr(here, name)
        is_unchanged = name not in seen or mine == seen[name].value
        # None is a value that cannot be read, or a difficulty that was never chosen.
        if is_unchanged and not is_own and value not in (mine, None):
            result.settings[name] = value
        seen[name] = SeenSetting(revision, mine if value is None else value)
    result.seen = replace(result.seen, settings=seen)


def _merge_slots(result: Merged, items: list[Held], save: Save, ended: Ended) -> None:
    seen = {name: result.seen.slots.get(name, SeenSlot()) for name in SLOTS}
    for name, revision, theirs, is_own in items:
        seen[name] = SeenSlot(revision, theirs, moves_digest(theirs) if is_own else seen[name].base)
    for name in SLOTS:
        slot, seen[name] = merge_slots(getattr(save, name), seen[name], ended)
        if slot != getattr(save, name):
            result.slots[name] = slot
    result.seen = replace(result.seen, slots=seen)


def _merge_progress(result: Merged, items: list[Held]) -> None:
    """Progress only grows, so the device later adds all that the server holds to its own."""
    for _, revision, theirs, _ in items:
        puzzles = SeenPuzzles(revision, PuzzleProgress() | (theirs or PuzzleProgress()))
        result.seen = replace(result.seen, puzzles=puzzles)


def _merge_levels(result: Merged, items: list[Held], here: Levels) -> None:
    for _, revision, theirs, is_own in items:
        agreed = theirs if is_own and theirs else result.seen.levels.levels
        result.seen = replace(result.seen, levels=SeenLevels(revision, theirs or Levels()))
        result.levels = (result.levels or here).merged(theirs or Levels(), agreed)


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
