"""Checking a line of play."""

from collections.abc import Iterable
from dataclasses import dataclass

from freecell.engine._errors import IllegalMove
from freecell.engine._moves import Move
from freecell.engine._position import Position


@dataclass(eq=False)
class BadLine(ValueError):
    """A line of play holds an illegal move. `number` counts from 1."""

    number: int
    move: Move
    reason: IllegalMove

    def __str__(self) -> str:
        return f"move {self.number} ({self.move}) is illegal: {self.reason}"


@dataclass(frozen=True)
class Replay:
    """Where a line of play ends, and its length by the move counter."""

    position: Position
    length: int


def replay(start: Position, moves: Iterable[Move]) -> Replay:
    """Play a line that lists every move. Raises `BadLine` at the first illegal one."""
    position, length = start, 0
    for number, move in enumerate(moves, 1):
        try:
            after = position.play(move)
        except IllegalMove as reason:
            raise BadLine(number, move, reason) from None
        length += position.cost(move)
        position = after
    return Replay(position, length)
