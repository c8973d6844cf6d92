"""Tries a play from another position than its own, and says what stops it."""

from collections.abc import Iterable
from enum import StrEnum

from freecell.engine import DECK, Game, Move, Position
from freecell.solver._layout import CELL, EMPTY_COLUMN, HOME, Play
from freecell.solver._line import move_for, piles_of, plays_of


class Obstacle(StrEnum):
    NO_CELL = "no_cell"
    NO_COLUMN = "no_column"
    NO_ROOM = "no_room"
    CARD_COVERED = "card_covered"
    PLACE_COVERED = "place_covered"
    PLACE_GONE = "place_gone"


def try_play(position: Position, play: Play) -> Move | Obstacle | None:
    """None if it is passed over, since its card is home or lies in such a place already."""
    card, to, piles = DECK[play[0]], play[1], piles_of(position)
    if not (source := piles.get(card)):
        return None
    pile = position.cards(source)
    under, lifted = pile[: pile.index(card)], pile[pile.index(card) :]
    if to == CELL and source.is_cell:
        return None
    if source.is_column and (
        under[-1:] == (DECK[to],) if to >= 0 else to == EMPTY_COLUMN and not under
    ):
        return None
    if len(lifted) > (1 if to in (CELL, HOME) else len(position.run(source))):
        return Obstacle.CARD_COVERED
    if obstacle := _at_the_place(position, play):
        return obstacle
    if len(lifted) > position.room(into_empty_column=to == EMPTY_COLUMN):
        return Obstacle.NO_ROOM
    return move_for(play, position, piles)


def with_auto_home(position: Position, line: Iterable[Move]) -> tuple[Move, ...]:
    """A line that may leave safe cards lying, as the solver would write it."""
    game = Game(position)
    for play in plays_of(position, line):
        if isinstance(move := try_play(game.position, play), Move):
            game.play(move)
    return tuple(game.line)


def _at_the_place(position: Position, play: Play) -> Obstacle | None:
    card, to = DECK[play[0]], play[1]
    if to == CELL:
        return None if None in position.cells else Obstacle.NO_CELL
    if to == EMPTY_COLUMN:
        return None if () in position.columns else Obstacle.NO_COLUMN
    if to == HOME:
        return None if position.foundations[card.suit] == card.rank - 1 else Obstacle.PLACE_COVERED
    column = next((column for column in position.columns if DECK[to] in column), None)
    if not column:
        return Obstacle.PLACE_GONE
    return None if column[-1] == DECK[to] else Obstacle.PLACE_COVERED
