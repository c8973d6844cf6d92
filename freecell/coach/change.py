"""What has changed, where a move was right at one turn and is wrong at another."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine import Card, Game, Move, Position
from freecell.engine.internal import position_before
from freecell.solver.internal import Play, play_for


class Judgement(NamedTuple):
    turn: int
    play: Play
    is_right: bool


class Change(NamedTuple):
    turn: int
    """The earlier one."""
    was_right: bool
    cells: int
    """How many were empty then."""
    card: Card | None
    """The first other card that has moved since, unless the empty cells are the news."""


def change_since(
    game: Game, earlier: Sequence[Judgement], turn: int, now: Position, move: Move, is_right: bool
) -> Change | None:
    """None unless the move of this turn was judged the other way at an earlier one."""
    opposite = play_for(move, now), not is_right
    if not (last := next((each for each in reversed(earlier) if each[1:] == opposite), None)):
        return None
    cells = position_before(game, last.turn).cells.count(None)
    moved = (
        position_before(game, n).moved(game.turns[n].moves[0])[0] for n in range(last.turn, turn)
    )
    others = (card for card in moved if card != now.moved(move)[0])
    card = next(others, None) if cells == now.cells.count(None) else None
    return Change(last.turn, last.is_right, cells, card)
