"""From the solver's steps to the engine's moves."""

from collections.abc import Iterable

from freecell.engine import CELLS, COLUMNS, DECK, Move, Pile, Position
from freecell.solver._board import CELL, HOME, Step


def move_for(step: Step, position: Position) -> Move:
    *_, source, to, cards = step
    start = CELLS[position.cells.index(DECK[cards[0]])] if source == CELL else COLUMNS[source]
    if to == HOME:
        return Move(start, Pile.HOME)
    if to == CELL:
        return Move(start, CELLS[position.cells.index(None)])
    return Move(start, COLUMNS[to], 1 if position.columns[to] else len(cards))


def played(position: Position, steps: Iterable[Step]) -> tuple[tuple[Move, ...], int]:
    """Every move of a win and its length, each move played by the engine."""
    moves: list[Move] = []
    length = 0
    end = _send_home(position, moves)
    for step in steps:
        moves.append(move := move_for(step, end))
        length += end.cost(move)
        end = _send_home(end.play(move), moves)
    if not end.is_won:
        raise AssertionError(f"the solver's line does not win this board:\n{position}")
    return tuple(moves), length


def _send_home(position: Position, moves: list[Move]) -> Position:
    """Play what `safe_move` would, which is slow enough to show in the time of an easy deal."""
    while True:
        home = position.foundations
        safe = [
            (card, pile)
            for pile, cards in zip(COLUMNS, position.columns, strict=True)
            if cards and (card := cards[-1]).rank == home[card.suit] + 1 and position.is_safe(card)
        ]
        for pile, held in zip(CELLS, position.cells, strict=False):
            if held and held.rank == home[held.suit] + 1 and position.is_safe(held):
                safe.append((held, pile))
        if not safe:
            return position
        moves.append(move := Move(min(safe)[1], Pile.HOME))
        position = position.play(move)
