"""Why a move loses: the play that it shut out, what that lacked, and what it was for."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial

from freecell.coach.aim import Aim, aim_of
from freecell.engine import DECK, Card, Move, Pile, Position
from freecell.solver import Needed, Obstacle
from freecell.solver.internal import Play, along, play_for, turns_of, with_safe_cards_home

_FURTHEST_GOAL = 8
_LATER = 8
"""Within this many moves, a player would notice that the line makes the losing move after all."""


class LossKind(StrEnum):
    """Each has a lesson, and they are taught in this order."""

    READING = "reading"
    CELL = "cell"
    COLUMN = "column"
    RUN = "run"
    PLACE = "place"
    HOME = "home"


_KINDS = {
    Obstacle.NO_CELL: LossKind.CELL,
    Obstacle.NO_COLUMN: LossKind.COLUMN,
    Obstacle.NO_ROOM: LossKind.RUN,
}


@dataclass(frozen=True)
class Loss:
    position: Position
    move: Move
    needed: Needed

    @cached_property
    def way(self) -> list[tuple[Position, Move]]:
        """The counted moves of the win, up to the one that is shut out."""
        return self._turns[: self.needed.step]

    @cached_property
    def plays(self) -> list[Play]:
        """Of the whole win."""
        return [play_for(move, position) for position, move in self._turns]

    @property
    def card(self) -> Card:
        """The card that the needed move lifts."""
        return DECK[self.plays[self.needed.step - 1][0]]

    @property
    def place(self) -> Card | None:
        """The card that it goes on, if any."""
        to = self.plays[self.needed.step - 1][1]
        return DECK[to] if to >= 0 else None

    @cached_property
    def aim(self) -> Aim | None:
        """What the needed move was for. A goal that is further off counts from the first move."""
        aim, earlier = self._own_aim, self.needed.step - 1
        return aim._replace(moves=aim.moves + earlier) if aim and aim.moves > 1 else aim

    @cached_property
    def to_watch(self) -> tuple[Move, ...]:
        """Every move of the win, as far as the aim."""
        count = max(self.needed.step, self.aim.moves if self.aim else 0)
        return along(self.position, self.plays[:count])[0]

    @property
    def is_fine_later(self) -> bool:
        """Whether the win soon makes the losing move too, once it has made the needed one."""
        step = self.needed.step
        return play_for(self.move, self.position) in self.plays[step : step + _LATER]

    @cached_property
    def fills_the_last_cell(self) -> bool:
        after = with_safe_cards_home(self.position.play(self.move))
        return self.move.destination.is_cell and None not in after.cells

    @property
    def kind(self) -> LossKind:
        reason, destination = self.needed.reason, self.move.destination
        if destination is Pile.HOME:
            return LossKind.HOME
        if reason is Obstacle.PLACE_GONE and self.fills_the_last_cell:
            return LossKind.CELL
        is_taken = self.place in self.position.cards(destination)[-1:] and destination.is_column
        if reason is Obstacle.PLACE_GONE or (reason is Obstacle.PLACE_COVERED and is_taken):
            return LossKind.PLACE
        if reason is Obstacle.NO_ROOM and self.way[0][1].destination.is_cell:
            return LossKind.CELL  # The win fills a cell first too, so the run was not due yet.
        return _KINDS.get(reason, LossKind.READING)

    @property
    def _own_aim(self) -> Aim | None:
        done = along(self.position, self.plays[: self.needed.step - 1])[0]
        aim = partial(aim_of, self.way[-1][0], self.needed.line[len(done) :])
        return aim(_FURTHEST_GOAL) or aim(2 * _FURTHEST_GOAL)

    @cached_property
    def _turns(self) -> list[tuple[Position, Move]]:
        moves, positions = turns_of(self.position, self.needed.line)
        return list(zip(positions, moves, strict=False))
