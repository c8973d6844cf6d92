"""A move that the coach points at, and why."""

from dataclasses import dataclass
from enum import Enum, auto

from freecell.coach.aim import Aim
from freecell.engine import Move, Position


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

    @property
    def is_hint(self) -> bool:
        return self.purpose is Purpose.HINT
