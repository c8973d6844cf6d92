"""Which of two devices' games under way stands."""

import hashlib
from collections.abc import Container, Mapping
from enum import Enum, auto

import msgspec
from msgspec.structs import replace

from freecell.online.account import SeenSlot
from freecell.profile.formats import Record, Slot


class Stands(Enum):
    MINE = auto()
    THEIRS = auto()
    PLAYER_CHOOSES = auto()


def mark(slot: Slot | None) -> str:
    """Changes with play, and not with the clock alone."""
    if slot is None or not slot.begun:
        return ""
    play = (slot.id, slot.turns, slot.cursor, slot.assisted)
    return hashlib.sha256(msgspec.json.encode(play)).hexdigest()[:32]


def outliving(mine: Slot | None, seen: SeenSlot, recorded: Mapping[str, Record]) -> Slot | None:
    """What is left of a game once another device may have ended it.

    Moves that the other device may not have seen are not thrown away: they go on as a new game.
    """
    if mine is None or (end := recorded.get(mine.id)) is None:
        return mine
    line, ending = " ".join([mine.opening, *mine.turns[: mine.cursor]]).split(), end.line.split()
    if not mine.begun or ending[: len(line)] == line:
        return None
    if mark(mine) != seen.base:
        return replace(mine, id=mark(mine))
    # The other device may have seen these moves and undone them, so leaving is no second loss.
    has_got_further = not end.won and len(line) > len(ending)
    return replace(mine, id=mark(mine), begun=False) if has_got_further else None


def which_stands(mine: Slot | None, seen: SeenSlot, recorded: Container[str]) -> Stands:
    theirs = seen.theirs
    if theirs is None or theirs.id in recorded or mark(theirs) in (mark(mine), seen.base):
        return Stands.MINE
    if mine is None or not mine.begun:
        return Stands.THEIRS
    if mine.id == theirs.id:
        if mark(mine) == seen.base or _leads_to(mine, theirs):
            return Stands.THEIRS
        if _leads_to(theirs, mine):
            return Stands.MINE
    return Stands.PLAYER_CHOOSES


def _leads_to(earlier: Slot, later: Slot) -> bool:
    is_behind = earlier.cursor <= later.cursor and earlier.assisted <= later.assisted
    return is_behind and later.turns[: len(earlier.turns)] == earlier.turns
