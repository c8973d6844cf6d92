"""A move that the coach points at, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from freecell.coach.aim import Aim, aim_of
from freecell.engine import Card, Move, Position
from freecell.solver import Cause
from freecell.solver.internal import Reason


class Purpose(Enum):
    HINT = auto()
    PLAYED = auto()
    COST = auto()
    LOST = auto()
    MAY_HAVE_LOST = auto()
    WAS_REWOUND = auto()


@dataclass(frozen=True)
class ShownMove:
    position: Position
    move: Move
    purpose: Purpose = Purpose.HINT
    aim: Aim | None = None
    """What the move is for, if it starts a winning line."""
    reason: Reason | None = None
    """What was wrong with it, if it cost or lost."""

    @classmethod
    def first_of(cls, position: Position, line: Sequence[Move]) -> Self:
        """The first move of a winning line."""
        return cls(position, line[0], aim=aim_of(position, line))

    @property
    def cards_named(self) -> tuple[Card, ...]:
        """The cards that its sentence is about, other than those that move."""
        if self.reason and self.reason.cause is Cause.LAST_CELL:
            return tuple(filter(None, self.position.cells))
        named = self.reason.other if self.reason else self.aim.card if self.aim else None
        return (named,) if named and named not in self.position.moved(self.move) else ()

    @property
    def is_hint(self) -> bool:
        return self.purpose is Purpose.HINT
