"""Chooses between two devices' unfinished games."""

import datetime as dt
import hashlib
from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from freecell.online.account import SeenSlot
from freecell.profile.formats import Record, Slot
from freecell.profile.ledger import Ledger


class Stands(Enum):
    MINE = auto()
    THEIRS = auto()
    PLAYER_CHOOSES = auto()


class Ended(NamedTuple):
    """What the player has finished, on any device."""

    games: Mapping[str, Record]
    dates_won: Collection[dt.date]

    @classmethod
    def of(cls, ledger: Ledger) -> "Ended":
        return cls(ledger.games, ledger.statistics.daily_wins if ledger.statistics else ())

    def is_spent(self, slot: Slot) -> bool:
        """Whether it is a daily whose date is won, so that nothing hangs on it."""
        return slot.daily in self.dates_won

    def is_one_game(self, one: Slot, other: Slot) -> bool:
        """An open daily is one game, on however many devices it was begun."""
        is_one_daily = one.daily and one.daily == other.daily and not self.is_spent(one)
        return one.id == other.id or bool(is_one_daily)


def mark(slot: Slot | None) -> str:
    """Changes with play. The clock and the coach's help are pooled, and never in conflict."""
    if slot is None or not slot.begun:
        return ""
    play = (slot.id, slot.turns, slot.cursor, slot.clock_resets)
    return hashlib.sha256(msgspec.json.encode(play)).hexdigest()[:32]


def pooled(slot: Slot, other: Slot | None, ended: Ended) -> Slot:
    """A game with the help, the time and the undoing that another copy of it has had."""
    if other is None or not ended.is_one_game(slot, other):
        return slot
    was_reset = slot.clock_resets > other.clock_resets
    seconds = slot.seconds if was_reset else max(slot.seconds, other.seconds)
    assisted, no_undo = slot.assisted or other.assisted, slot.no_undo and other.no_undo
    return replace(slot, assisted=assisted, seconds=seconds, no_undo=no_undo)


def settled(mine: Slot | None, seen: SeenSlot, ended: Ended) -> tuple[Slot | None, SeenSlot]:
    """The game under way here, now that the server's is known."""
    mine, theirs = _outliving(mine, seen, ended.games), seen.theirs
    if theirs and which_stands(mine, seen, ended) is Stands.THEIRS:
        mine = pooled(theirs, mine, ended)
    elif mine:
        mine = pooled(mine, theirs, ended)
    is_agreed = mark(mine) and mark(mine) == mark(theirs)
    return mine, replace(seen, base=mark(mine)) if is_agreed else seen


def which_stands(mine: Slot | None, seen: SeenSlot, ended: Ended) -> Stands:
    theirs = seen.theirs
    if theirs is None or theirs.id in ended.games or mark(theirs) in (mark(mine), seen.base):
        return Stands.MINE
    if mine and ended.is_spent(mine) != ended.is_spent(theirs):
        return Stands.MINE if ended.is_spent(theirs) else Stands.THEIRS
    if mine is None or not mine.begun:
        return Stands.THEIRS
    is_one_game = ended.is_one_game(mine, theirs)
    if mark(mine) == seen.base and (is_one_game or ended.is_spent(mine)):
        return Stands.THEIRS
    if is_one_game and _leads_to(mine, theirs):
        return Stands.THEIRS
    if is_one_game and _leads_to(theirs, mine):
        return Stands.MINE
    return Stands.PLAYER_CHOOSES


def _outliving(mine: Slot | None, seen: SeenSlot, recorded: Mapping[str, Record]) -> Slot | None:
    """What is left of a game once another device may have ended it.

    Moves that the other device may not have seen are not thrown away: they go on as a new game.
    """
    if mine is None or (end := recorded.get(mine.id)) is None:
        return mine
    line, ending = " ".join([mine.opening, *mine.turns[: mine.cursor]]).split(), end.line.split()
    if mine.daily and not end.won and mine.assisted > end.assisted:
        return replace(mine, id=mark(mine), begun=True)  # or giving up would wash the help out
    if not mine.begun or ending[: len(line)] == line:
        return None
    if mark(mine) != seen.base:
        # A game that was won is no loss to leave, until the player moves in it again.
        return replace(mine, id=mark(mine), begun=not end.won)
    # The other device may have seen these moves and undone them, so leaving is no second loss.
    has_got_further = not end.won and len(line) > len(ending)
    return replace(mine, id=mark(mine), begun=False) if has_got_further else None


def _leads_to(earlier: Slot, later: Slot) -> bool:
    is_behind = earlier.cursor <= later.cursor and earlier.clock_resets <= later.clock_resets
    return is_behind and later.turns[: len(earlier.turns)] == earlier.turns
