"""A move that the coach points at, and why."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Self

from freecell.coach.aim import Aim, aim_of
from freecell.coach.change import Change
from freecell.coach.loss import Loss
from freecell.engine import Card, Move, Position
from freecell.solver import Cause, Needed
from freecell.solver.internal import Reason, WhyLost


class Purpose(Enum):
    HINT = auto()
    PLAYED = auto()
    COST = auto()
    LOST = auto()
    MAY_HAVE_LOST = auto()
    WAS_REWOUND = auto()
    WOULD_LOSE = auto()


@dataclass(frozen=True)
class ShownMove:
    position: Position
    move: Move
    purpose: Purpose = Purpose.HINT
    aim: Aim | None = None
    """What the move is for, if it starts a winning line."""
    reason: Reason | None = None
    """What was wrong with it, if it cost."""
    loss: Loss | None = None
    """What it shut out, if it loses."""
    change: Change | None = None
    """If it was judged the other way at an earlier turn."""

    @classmethod
    def first_of(cls, position: Position, line: tuple[Move, ...]) -> Self:
        """The first move of a winning line."""
        return cls(position, line[0], aim=aim_of(position, line))

    @property
    def cards_named(self) -> tuple[Card, ...]:
        """The cards that its sentence is about, other than those that move."""
        if self.reason and self.reason.cause is Cause.LAST_CELL:
            return tuple(filter(None, self.position.cells))
        aim = self.loss.aim if self.loss else self.aim
        named: tuple[Card | None, ...] = (
            (self.reason.other,) if self.reason else (aim.card,) if aim else ()
        )
        named += aim.uncovers[:1] if aim and aim.uncovers else ()
        return tuple(card for card in named if card and card not in self.position.moved(self.move))

    @property
    def is_hint(self) -> bool:
        return self.purpose is Purpose.HINT


@lru_cache(maxsize=8)  # So that what a loss works out lasts from frame to frame.
def losing_move(why: WhyLost, purpose: Purpose, needed: Needed | None) -> ShownMove:
    loss = Loss(why.position, why.move, needed) if needed else None
    return ShownMove(why.position, why.move, purpose, loss=loss)
