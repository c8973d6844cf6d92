"""The messages of a table."""

from enum import Enum, auto

from msgspec import Struct

from freecell.engine import Card, IllegalMove, Move, Pile, Position, Rules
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


class Refused(Message, Struct, frozen=True):
    reason: IllegalMove | Cannot
    cards: tuple[Card, ...] = ()
    destination: Pile | None = None
    rules: Rules = Rules.FREECELL


class Played(Message, Struct, frozen=True):
    """The player's move from a position, and the cards that went home after it."""

    before: Position
    moves: tuple[Move, ...]


class Jumped(Message, Struct, frozen=True):
    """The position changed in one step, as by Undo."""

    position: Position
    taken_back: tuple[Move, ...] = ()
    """The turn, if it was one."""


class Dealt(Message, Struct, frozen=True):
    start: Position
    opening: tuple[Move, ...]


TableEvent = Refused | Played | Jumped | Dealt
