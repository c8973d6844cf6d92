"""What an analysis says about a game."""

from dataclasses import dataclass
from functools import cached_property

from freecell.engine import Move
from freecell.solver._causes import Cause
from freecell.solver._needed import Needed


@dataclass(frozen=True)
class Grade:
    """One move that the counter counts."""

    move: Move
    to_win: int | None
    """The shortest win found from the position before it."""
    cost: int | None
    """How much longer it made that win. None unless one was found before it and after it."""
    loses: bool
    """Whether it turned a winnable position into one proved unwinnable."""
    better: tuple[Move, ...] | None
    """If it costs or loses, every move of a win of length `to_win` that starts another way."""
    proved: bool = False
    """Whether `to_win` is the shortest win that there is."""
    cause: Cause | None = None
    """What was wrong with a move that costs or loses, if that can be named."""
    checked: bool = False
    """Whether the position after it is proved, or has had par's whole search."""
    choices: int = 0
    """How many other positions were one move away."""
    losing: int = 0
    """How many of those are proved lost."""
    needed: Needed | None = None
    """What it shut out, if it loses."""
    trap: Move | None = None
    """Of the moves that are proved to lose, the one that looks best."""


@dataclass(frozen=True)
class Analysis:
    wins: bool
    turns: tuple[Grade, ...]
    to_win: int | None
    """The shortest win found from the last position."""
    lost_from: int | None
    """After how many moves the game is first proved unwinnable, if it is."""
    graded: int
    """How many of the turns have been searched. The grades of the others say little."""
    is_complete: bool
    """False while the work goes on, when any grade may still change, and if it was cancelled."""
    proved: bool = False
    """Whether `to_win` is the shortest win that there is."""

    @property
    def length(self) -> int:
        return len(self.turns)

    @property
    def best(self) -> int | None:
        """The shortest win found from the start."""
        return self.turns[0].to_win if self.turns else self.to_win

    @property
    def is_best_proved(self) -> bool:
        return (self.turns[0] if self.turns else self).proved

    def is_cost_proved(self, index: int) -> bool:
        """Whether the shortest win is proved both before and after a turn."""
        after = self.turns[index + 1] if index + 1 < self.length else self
        return self.turns[index].proved and after.proved

    @cached_property
    def costliest(self) -> tuple[int, ...]:
        """The indexes of the turns that lose or cost, the worst first, and of equals the last.

        A cost is surer the nearer it is to the end.
        """
        turns = self.turns
        bad = (i for i, turn in enumerate(turns) if turn.loses or (turn.cost and i < self.graded))
        return tuple(sorted(bad, key=lambda i: (not turns[i].loses, -(turns[i].cost or 0), -i)))

    @cached_property
    def share_at_no_cost(self) -> float | None:
        """Of the moves that lose or have a known cost, if there are any."""
        known = [turn for turn in self.turns[: self.graded] if turn.cost is not None or turn.loses]
        return sum(turn.cost == 0 for turn in known) / len(known) if known else None
