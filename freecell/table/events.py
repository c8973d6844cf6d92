"""The messages of a table."""

from dataclasses import dataclass
from enum import Enum, auto

from freecell.engine import Card, IllegalMove, Move, Pile, Position
from freecell.messages import Message


class Cannot(Enum):
    """Refusals that are not errors of the rules."""

    COVERED = auto()
    NOWHERE_TO_GO = auto()
    IN_A_CELL = auto()
    CELLS_FULL = auto()
    OFF_THE_LESSON = auto()


class TableNews(Enum):
    CELLS_STUCK = auto()


@dataclass(frozen=True)
class Refused(Message):
    reason: IllegalMove | Cannot
    cards: tuple[Card, ...] = ()
    destination: Pile | None = None


@dataclass(frozen=True)
class Played(Message):
    """The player's move from a position, and the cards that went home after it."""

    before: Position
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Jumped(Message):
    """The position changed in one step, as by Undo."""

    position: Position
    taken_back: tuple[Move, ...] = ()
    """The turn, if it was one."""


@dataclass(frozen=True)
class Dealt(Message):
    start: Position
    opening: tuple[Move, ...]


TableEvent = Refused | Played | Jumped | Dealt
