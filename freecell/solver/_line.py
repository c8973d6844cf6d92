"""From the solver's steps to the engine's moves."""

from collections.abc import Iterable

from freecell.engine import CELLS, COLUMNS, DECK, Move, Pile, Position
from freecell.solver._board import CELL, HOME, Step, number
from freecell.solver._parts import BITS, next_home, safe_among

_HOMEWARD = tuple(Move(pile, Pile.HOME) for pile in COLUMNS + CELLS)
_BIT = {card: BITS[number(card)] for card in DECK}


def move_for(step: Step, position: Position) -> Move:
    source, to, cards = step[3:]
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
    end, playable = _send_home(position, next_home(position.foundations), moves)
    for step in steps:
        moves.append(move := move_for(step, end))
        length += end.cost(move)
        if step[4] == HOME:
            end = end.play(move)
            end, playable = _send_home(end, next_home(end.foundations), moves)
        else:
            end, playable = _send_home(end.play(move), playable, moves)
    if not end.is_won:
        raise AssertionError(f"the solver's line does not win this board:\n{position}")
    return tuple(moves), length


def _send_home(position: Position, playable: int, moves: list[Move]) -> tuple[Position, int]:
    """Play the moves that `safe_move` would. Calling it would visibly slow an easy deal."""
    loose = [_BIT[cards[-1]] if cards else 0 for cards in position.columns]
    loose += [_BIT[card] if card else 0 for card in position.cells]
    while due := sum(loose) & safe_among(playable):
        bit = due & -due
        index = loose.index(bit)
        moves.append(move := _HOMEWARD[index])
        position = position.play(move)
        cards = position.cards(move.source)
        loose[index] = _BIT[cards[-1]] if cards else 0
        playable += (bit << 4) - bit
    return position, playable
