"""The win that Hint leads along, a goal at a time."""

from collections.abc import Iterator
from itertools import accumulate

from freecell.coach.aim import aim_in_a_plan
from freecell.coach.shown_move import ShownMove
from freecell.engine import Move, Position, replay
from freecell.solver.internal import Target, first_step

Line = tuple[Move, ...]


class HintLine:
    """Each step is planned when the player reaches it, and is then kept to."""

    def __init__(self) -> None:
        self._planned: dict[Position, tuple[Target, Line, Line]] = {}
        """The goal, the moves that are left of its step, and those after them."""
        self._ahead: dict[Position, Line] = {}

    def __contains__(self, position: Position) -> bool:
        return position in self._planned or position in self._ahead

    def follow(self, position: Position, line: Line) -> None:
        self._planned, self._ahead = {}, {position: line}

    def next_move(self, position: Position) -> ShownMove:
        target, step, rest = self._step_at(position)
        return ShownMove(position, step[0], aim=aim_in_a_plan(position, step + rest, target))

    def rest_of_the_step(self, position: Position) -> Line:
        return self._step_at(position)[1]

    def _step_at(self, position: Position) -> tuple[Target, Line, Line]:
        if position not in self._planned:
            step, rest = first_step(position, self._ahead[position])
            for each, left in _rests(position, step.moves):
                self._planned[each] = Target(step.goal, step.card), left, rest
            self._ahead = dict(_rests(replay(position, step.moves).position, rest))
        return self._planned[position]


def _rests(start: Position, line: Line) -> Iterator[tuple[Position, Line]]:
    rests = (line[index:] for index in range(len(line)))
    return zip(accumulate(line, Position.play, initial=start), rests, strict=False)
