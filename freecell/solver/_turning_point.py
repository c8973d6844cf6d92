"""Finds where a game was lost, with as few searches as it can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from freecell.engine import Position
from freecell.solver._questions import Effort, Question
from freecell.solver._solve import Verdict


@dataclass(frozen=True)
class TurningPoint:
    winnable: int | None
    """The last position known to be winnable, if any is."""
    lost: int | None
    """The first position known to be lost, if any is."""
    to_ask: Question | None = None
    """What must be decided before the other two are final."""

    @property
    def is_exact(self) -> bool:
        """Whether one move is proved to have lost the game."""
        return self.winnable is not None and self.lost == self.winnable + 1


def turning_point(
    positions: Sequence[Position], verdict: Callable[[Position, Effort], Verdict | None]
) -> TurningPoint:
    """All before a winnable position are winnable and all after a lost one lost, so bisect.

    A glance decides most positions. The full budget goes only to the last one and to the first that
    is open, so it is spent in vain twice at most.
    """
    winnable = lost = None
    last = len(positions) - 1
    undecided = list(range(len(positions)))
    tried: set[tuple[int, Effort]] = set()
    while undecided:
        unseen = [i for i in undecided if (i, Effort.GLANCE) not in tried]
        hard = [
            i for i in (last, undecided[0]) if i in undecided and (i, Effort.VERDICT) not in tried
        ]
        if unseen:
            index, effort = last if last in unseen else unseen[len(unseen) // 2], Effort.GLANCE
        elif hard:
            index, effort = hard[0], Effort.VERDICT
        else:
            break
        tried.add((index, effort))
        match verdict(positions[index], effort):
            case None:
                return TurningPoint(winnable, lost, Question(positions[index], effort))
            case Verdict.WINNABLE:
                winnable, undecided = index, [i for i in undecided if i > index]
            case Verdict.UNWINNABLE:
                lost, undecided = index, [i for i in undecided if i < index]
    return TurningPoint(winnable, lost)
