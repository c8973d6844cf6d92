"""A point in a finished game at which there was a better move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from freecell.coach.shown_move import Purpose, ShownMove
from freecell.engine import Game, Move, Position
from freecell.engine.internal import Start
from freecell.solver import Cause
from freecell.solver.internal import reason_for

_NEAR = 3


@dataclass(frozen=True)
class Moment:
    start: Start
    turn: int
    position: Position
    came_from: Position
    """The position a move earlier. Going back to it saves no game."""
    played: ShownMove | None
    """None where the player gave up."""
    better: tuple[Move, ...]
    """Every move of a win."""
    cost: int = 0
    """0 if the game was lost or given up."""
    is_proved: bool = True

    @property
    def better_move(self) -> ShownMove:
        """With auto-home off, safe cards may have to go home before the move that matters."""
        position, line = self.position, self.better
        while position.safe_move() and line[1:]:
            position, line = position.play(line[0]), line[1:]
        shown = step_of(position, line)
        if (
            self.played
            and shown.aim
            and shown.aim.card in self.position.cards(self.played.move.source)
        ):
            return replace(shown, aim=None)  # The move that was played dug for that card too.
        return shown


class Guide(NamedTuple):
    """Moments to be taken in turn, and the one that is on the table."""

    moments: tuple[Moment, ...]
    place: int = 0
    habit: Cause | None = None
    """What they have in common, if this is a drill."""

    @property
    def following(self) -> "Guide | None":
        return self._replace(place=self.place + 1) if self.moments[self.place + 1 :] else None


def step_of(position: Position, line: Sequence[Move]) -> ShownMove:
    """The first move of a win, with its aim only if that is near enough to explain it."""
    shown = ShownMove.first_of(position, line)
    return shown if shown.aim and shown.aim.moves <= _NEAR else replace(shown, aim=None)


def position_before(game: Game, turn: int) -> Position:
    return (game.turns[turn - 1] if turn else game.opening).position


def moment_of(
    start: Start,
    game: Game,
    turn: int,
    better: tuple[Move, ...],
    cost: int = 0,
    is_proved: bool = True,
    rewound: Move | None = None,
) -> Moment:
    """It is about the game's own move at that turn, unless a move that was rewound is given."""
    position, shown = position_before(game, turn), None
    own = ((position_before(game, t), game.turns[t].moves[0]) for t in range(turn, len(game.turns)))
    if rewound:
        reason = reason_for([(position, rewound)], better)
        shown = ShownMove(position, rewound, Purpose.WAS_REWOUND, reason=reason)
    elif turn < len(game.turns):
        move, purpose = game.turns[turn].moves[0], Purpose.COST if cost else Purpose.LOST
        shown = ShownMove(position, move, purpose, reason=reason_for(own, better))
    came_from = position_before(game, max(0, turn - 1))
    return Moment(start, turn, position, came_from, shown, better, cost, is_proved)
