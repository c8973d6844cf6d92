"""Between the solver's plays and the engine's moves."""

from collections.abc import Iterable

from freecell.engine import DECK, Card, Move, Pile, Position
from freecell.engine.internal import HOMEWARD, send_safe_cards_home
from freecell.solver._layout import CELL, EMPTY_COLUMN, HOME, NUMBERS, Play

Win = tuple[tuple[Move, ...], int]
"""Every move of a win, and its length."""


def played(position: Position, plays: Iterable[Play]) -> Win:
    """The win that these plays make, each played by the engine."""
    moves, length, end = along(position, plays)
    if not end.is_won:
        raise AssertionError(f"the solver's line does not win this board:\n{position}")
    return moves, length


def along(position: Position, plays: Iterable[Play]) -> tuple[tuple[Move, ...], int, Position]:
    """Every move that these plays make, how many are counted, and where they end."""
    length, piles = 0, piles_of(position)
    moves, end = send_safe_cards_home(position)
    for play in plays:
        moves.append(move := move_for(play, end, piles))
        length += end.cost(move)
        end = end.play(move)
        if play[1] != HOME:
            for card in end.cards(move.destination):
                piles[card] = move.destination
        # Most moves free no safe card, and it is far quicker to ask than to try.
        if play[1] == HOME or any(map(end.is_safe, end.cards(move.source)[-1:])):
            sent, end = send_safe_cards_home(end)
            moves += sent
    return tuple(moves), length, end


def with_safe_cards_home(position: Position) -> Position:
    return send_safe_cards_home(position)[1]


def key_of(position: Position) -> frozenset[object]:
    """The same whatever the order of cells and columns. The position has no safe card free."""
    return frozenset([*filter(None, position.columns), *filter(None, position.cells)])


def rest_of_win(start: Position, line: Iterable[Move], position: Position) -> Win | None:
    """How a win from the start goes on from a position, if it passes through that one."""
    wanted = key_of(with_safe_cards_home(position))
    moves, positions = turns_of(start, line)
    for turn in reversed(range(len(moves))):
        if key_of(positions[turn]) == wanted:
            return played(position, map(play_for, moves[turn:], positions[turn:]))
    return None


def turns_of(start: Position, line: Iterable[Move]) -> tuple[list[Move], list[Position]]:
    """The moves that are counted; the position before each, and the last."""
    moves, positions = [], [start]
    for move in line:
        position = positions[-1]
        if position.cost(move):
            moves.append(move)
            positions.append(position)
        positions[-1] = position.play(move)
    return moves, positions


def plays_of(start: Position, line: Iterable[Move]) -> list[Play]:
    return list(map(play_for, *turns_of(start, line)))


def piles_of(position: Position) -> dict[Card, Pile]:
    return {card: pile for pile in position.piles for card in position.cards(pile)}


def move_for(play: Play, position: Position, piles: dict[Card, Pile]) -> Move:
    card, to = DECK[play[0]], play[1]
    source = piles[card]
    if to == HOME:
        return HOMEWARD[source]
    if to == CELL:
        return Move(source, position.cell_piles[position.cells.index(None)])
    if to == EMPTY_COLUMN:
        cards = position.cards(source)
        empty = position.column_piles[position.columns.index(())]
        return Move(source, empty, len(cards) - cards.index(card))
    return Move(source, piles[DECK[to]])


def play_for(move: Move, position: Position) -> Play:
    card = NUMBERS[position.moved(move)[0]]
    if not move.destination.is_column:
        return card, CELL if move.destination.is_cell else HOME
    column = position.cards(move.destination)
    return card, NUMBERS[column[-1]] if column else EMPTY_COLUMN
