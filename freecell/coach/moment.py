"""A point in a game that made a difference."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from freecell.coach.change import Change
from freecell.coach.loss import Loss, LossKind
from freecell.coach.shown_move import Purpose, ShownMove, losing_move
from freecell.engine import Game, Move, Position
from freecell.engine.internal import Start, position_before
from freecell.solver import Cause, Needed
from freecell.solver.internal import SOON, WhyLost, play_for, plays_of, reason_for


class Danger(NamedTuple):
    losing: int
    choices: int

    @property
    def is_tight(self) -> bool:
        return self.losing >= 2 and 3 * self.losing >= self.choices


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
    """0 unless it is about a move that made the win longer."""
    is_proved: bool = True
    danger: Danger | None = None
    """Only if it is a close call, which the player came through."""
    trap: ShownMove | None = None
    """A losing move that was not played."""
    change: Change | None = None
    """If the better move was a mistake at an earlier turn."""
    player: str = ""
    """Whose game it is, unless it is the player's own."""

    @property
    def loss(self) -> Loss | None:
        return next((each.loss for each in (self.played, self.trap) if each and each.loss), None)

    @property
    def is_only_too_soon(self) -> bool:
        """Whether the better line soon makes the move that cost."""
        if not (self.cost and self.played):
            return False
        soon = plays_of(self.position, self.better)[1:SOON]
        return play_for(self.played.move, self.position) in soon

    @property
    def better_move(self) -> ShownMove:
        """With auto-home off, safe cards may have to go home before the move that matters."""
        position, line = self.position, self.better
        while position.safe_move() and line[1:]:
            position, line = position.play(line[0]), line[1:]
        shown = replace(ShownMove.first_of(position, line), change=self.change)
        dug_for = self.position.cards(self.played.move.source) if self.cost and self.played else ()
        # An aim explains nothing if the move that was played dug for that card too.
        return replace(shown, aim=None) if shown.aim and shown.aim.card in dug_for else shown


class Guide(NamedTuple):
    """Moments to be taken in turn, and the one that is on the table."""

    moments: tuple[Moment, ...]
    place: int = 0
    habit: Cause | LossKind | None = None
    """What they have in common, if this is a drill."""

    def stepped(self, by: int) -> "Guide | None":
        place = self.place + by
        return self._replace(place=place) if 0 <= place < len(self.moments) else None


def moment_of(
    start: Start,
    game: Game,
    turn: int,
    better: tuple[Move, ...],
    cost: int = 0,
    is_proved: bool = True,
) -> Moment:
    """It is about the move of that turn, or about giving up if there is none."""
    position, shown = position_before(game, turn), None
    own = ((position_before(game, t), game.turns[t].moves[0]) for t in range(turn, len(game.turns)))
    if turn < len(game.turns):
        purpose, reason = (
            (Purpose.COST, reason_for(own, better)) if cost else (Purpose.PLAYED, None)
        )
        shown = ShownMove(position, game.turns[turn].moves[0], purpose, reason=reason)
    came_from = position_before(game, max(0, turn - 1))
    return Moment(start, turn, position, came_from, shown, better, cost, is_proved)


def moment_of_loss(
    start: Start, game: Game, turn: int, needed: Needed, rewound: Move | None = None
) -> Moment:
    """It is about the move of that turn, unless a move that was rewound is given."""
    moment = moment_of(start, game, turn, needed.line)
    move = rewound or game.turns[turn].moves[0]
    purpose = Purpose.WAS_REWOUND if rewound else Purpose.LOST
    return replace(moment, played=losing_move(WhyLost(moment.position, move), purpose, needed))
