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


class Keep(Enum):
    """Which of two games goes on: this device's, the server's, or the one that the player picks."""

    MINE = auto()
    THEIRS = auto()
    PLAYERS_CHOICE = auto()


class Ended(NamedTuple):
    """What the player has finished, on any device."""

    games: Mapping[str, Record]
    dates_won: Collection[dt.date]

    @classmethod
    def of(cls, ledger: Ledger) -> "Ended":
        return cls(ledger.games, ledger.statistics.daily_wins)

    def is_for_a_won_date(self, slot: Slot) -> bool:
        """Whether it is a daily whose date is already won, so that leaving it costs nothing."""
        return slot.daily in self.dates_won

    def is_one_game(self, one: Slot, other: Slot) -> bool:
        """Whether two slots hold the same game. A daily does until it is won, whatever its ids."""
        is_one_daily = one.daily and one.daily == other.daily and not self.is_for_a_won_date(one)
        return one.id == other.id or bool(is_one_daily)


def moves_digest(slot: Slot | None) -> str:
    """A hash of a game's moves, or "" unless it is begun. Facts that are pooled are left out."""
    if slot is None or not slot.begun:
        return ""
    play = (slot.id, slot.turns, slot.cursor, slot.clock_resets)
    return hashlib.sha256(msgspec.json.encode(play)).hexdigest()[:32]


def pooled(slot: Slot, other: Slot | None, ended: Ended) -> Slot:
    """A game with the facts of the other added, if that is a copy of the same game."""
    return slot.pooled(other) if other and ended.is_one_game(slot, other) else slot


def has_news(mine: Slot | None, seen: SeenSlot, ended: Ended, with_clock: bool) -> bool:
    """Whether this device's game should go up, for moves or facts that the server's lacks."""
    if not (mine and mine.begun) or which_to_keep(mine, seen, ended) is not Keep.MINE:
        return False
    theirs = seen.theirs
    if theirs is None or moves_digest(mine) != moves_digest(theirs):
        return True
    return theirs.pooled(mine if with_clock else replace(mine, seconds=0)) != theirs


def merge_slots(mine: Slot | None, seen: SeenSlot, ended: Ended) -> tuple[Slot | None, SeenSlot]:
    """The game that should now be under way here, and what to note of the server's."""
    mine, theirs = _left_to_play(mine, seen, ended.games), seen.theirs
    if theirs and which_to_keep(mine, seen, ended) is Keep.THEIRS:
        mine = pooled(theirs, mine, ended)
    elif mine:
        mine = pooled(mine, theirs, ended)
    is_agreed = moves_digest(mine) and moves_digest(mine) == moves_digest(theirs)
    return mine, replace(seen, base=moves_digest(mine)) if is_agreed else seen


def which_to_keep(mine: Slot | None, seen: SeenSlot, ended: Ended) -> Keep:
    """`seen.base` is the game that both sides last agreed on, and so tells which has changed."""
    theirs = seen.theirs
    if (  # the server has nothing new
        theirs is None
        or theirs.id in ended.games
        or moves_digest(theirs) in (moves_digest(mine), seen.base)
    ):
        return Keep.MINE
    if mine and ended.is_for_a_won_date(mine) != ended.is_for_a_won_date(theirs):
        return Keep.MINE if ended.is_for_a_won_date(theirs) else Keep.THEIRS
    if mine is None or not mine.begun:
        return Keep.THEIRS
    is_one_game = ended.is_one_game(mine, theirs)
    # Only theirs has changed. If it is another game, leaving mine is a loss, so we must ask.
    if moves_digest(mine) == seen.base and (is_one_game or ended.is_for_a_won_date(mine)):
        return Keep.THEIRS
    if is_one_game and _leads_to(mine, theirs):
        return Keep.THEIRS
    if is_one_game and _leads_to(theirs, mine):
        return Keep.MINE
    return Keep.PLAYERS_CHOICE


def _left_to_play(mine: Slot | None, seen: SeenSlot, recorded: Mapping[str, Record]) -> Slot | None:
    """What is left of a game once another device may have ended it.

    Moves that the other device may not have seen are not thrown away: they go on as a new game.
    Its id is their digest, so that devices which do this to the same moves make the same game.
    """
    if mine is None or (end := recorded.get(mine.id)) is None:
        return mine
    line, ending = " ".join([mine.opening, *mine.turns[: mine.cursor]]).split(), end.line.split()
    if mine.daily and not end.won and mine.assisted > end.assisted:
        # The daily goes on, or giving it up on another device would hide the help that it had.
        return replace(mine, id=moves_digest(mine), begun=True)
    if not mine.begun or ending[: len(line)] == line:
        return None
    if moves_digest(mine) != seen.base:
        # A game that was won is no loss to leave, until the player moves in it again.
        return replace(mine, id=moves_digest(mine), begun=not end.won)
    # The other device may have seen these moves and undone them, so leaving is no second loss.
    has_got_further = not end.won and len(line) > len(ending)
    return replace(mine, id=moves_digest(mine), begun=False) if has_got_further else None


def _leads_to(earlier: Slot, later: Slot) -> bool:
    """Whether the later game has all the moves of the earlier, and perhaps more."""
    is_behind = earlier.cursor <= later.cursor and earlier.clock_resets <= later.clock_resets
    return is_behind and later.turns[: len(earlier.turns)] == earlier.turns
