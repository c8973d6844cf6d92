"""From the solver's plays to the engine's moves."""

from collections.abc import Iterable

from freecell.engine import CELLS, COLUMNS, DECK, Card, Move, Pile, Position
from freecell.solver._layout import CELL, EMPTY_COLUMN, HOME, Play


def played(position: Position, plays: Iterable[Play]) -> tuple[tuple[Move, ...], int]:
    """Every move of a win and its length, each move played by the engine."""
    moves: list[Move] = []
    length, piles, end = 0, piles_of(position), _send_home(position, moves)
    for play in plays:
        moves.append(move := move_for(play, end, piles))
        length += end.cost(move)
        end = end.play(move)
        if play[1] != HOME:
            for card in end.cards(move.destination):
                piles[card] = move.destination
        end = _send_home(end, moves)
    if not end.is_won:
        raise AssertionError(f"the solver's line does not win this board:\n{position}")
    return tuple(moves), length


def piles_of(position: Position) -> dict[Card, Pile]:
    return {card: pile for pile in position.piles for card in position.cards(pile)}


def move_for(play: Play, position: Position, piles: dict[Card, Pile]) -> Move:
    card, to = DECK[play[0]], play[1]
    source = piles[card]
    if to == HOME:
        return Move(source, Pile.HOME)
    if to == CELL:
        return Move(source, CELLS[position.cells.index(None)])
    if to == EMPTY_COLUMN:
        cards = position.cards(source)
        return Move(source, COLUMNS[position.columns.index(())], len(cards) - cards.index(card))
    return Move(source, piles[DECK[to]])


def _send_home(position: Position, moves: list[Move]) -> Position:
    while move := position.safe_move():
        moves.append(move)
        position = position.play(move)
    return position
