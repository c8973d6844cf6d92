"""From the solver's steps to the engine's moves."""

from collections.abc import Iterable

from freecell.engine import CELLS, COLUMNS, DECK, Game, Move, Pile, Position
from freecell.solver._board import CELL, HOME, Step


def move_for(step: Step, position: Position) -> Move:
    *_, source, to, cards = step
    start = CELLS[position.cells.index(DECK[cards[0]])] if source == CELL else COLUMNS[source]
    if to == HOME:
        return Move(start, Pile.HOME)
    if to == CELL:
        return Move(start, CELLS[position.cells.index(None)])
    return Move(start, COLUMNS[to], len(cards))


def played(position: Position, steps: Iterable[Step]) -> Game:
    """The game that the steps win, with every move checked by the engine."""
    game = Game(position)
    for step in steps:
        game.play(move_for(step, game.position))
    if not game.position.is_won:
        raise AssertionError(f"the solver's line does not win this board:\n{position}")
    return game
