"""Finds where a game was lost, with as few searches as it can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from freecell.engine import Game, Position
from freecell.solver import Verdict


@dataclass(frozen=True)
class TurningPoint:
    winnable: int | None
    """The last position known to be winnable, if any is."""
    lost: int | None
    """The first position known to be lost, if any is."""
    to_ask: Position | None = None
    """What must be decided before the other two are final."""

    @property
    def is_exact(self) -> bool:
        """Whether one move is proved to have lost the game."""
        return self.winnable is not None and self.lost == self.winnable + 1


def positions_of(game: Game, cursor: int) -> list[Position]:
    return [turn.position for turn in (game.opening, *game.turns[:cursor])]


def turning_point(
    positions: Sequence[Position], verdict: Callable[[Position], Verdict | None]
) -> TurningPoint:
    """All before a winnable position are winnable and all after a lost one lost, so bisect."""
    winnable = lost = None
    last = len(positions) - 1
    undecided = list(range(len(positions)))
    while undecided:
        index = last if undecided[-1] == last else undecided[len(undecided) // 2]
        match verdict(positions[index]):
            case None:
                return TurningPoint(winnable, lost, positions[index])
            case Verdict.WINNABLE:
                winnable, undecided = index, [i for i in undecided if i > index]
            case Verdict.UNWINNABLE:
                lost, undecided = index, [i for i in undecided if i < index]
            case Verdict.UNKNOWN:
                undecided.remove(index)
    return TurningPoint(winnable, lost)
