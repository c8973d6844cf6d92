"""What has changed, where a move was right at one turn and wrong at another."""

from typing import NamedTuple

from freecell.engine import Card, Game
from freecell.engine.internal import position_before


class Change(NamedTuple):
    turn: int
    """The earlier one."""
    was_right: bool
    cells: int | None
    """How many were empty then, if that is not so now."""
    card: Card
    """The first that has been moved since."""


def change_since(game: Game, turn: int, now: int, was_right: bool) -> Change:
    then, later = position_before(game, turn), position_before(game, now)
    cells = then.cells.count(None)
    moved = then.moved(game.turns[turn].moves[0])[0]
    return Change(turn, was_right, None if cells == later.cells.count(None) else cells, moved)
