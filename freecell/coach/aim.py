"""What a winning line achieves next, and how soon."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from freecell.engine import Card, Game, Move, Pile, Position


class Goal(Enum):
    IS_SAFE = auto()
    """The first move takes a safe card home, which is not counted."""
    WINS = auto()
    FREES = auto()
    """A covered card comes free and goes home."""
    SENDS_HOME = auto()
    EMPTIES = auto()


class Aim(NamedTuple):
    goal: Goal
    moves: int
    """How many counted moves reach the goal."""
    card: Card | None = None
    """The card that goes home, or the deepest of the column that is emptied."""


def aim_of(start: Position, line: Iterable[Move]) -> Aim:
    """The first goal that a winning line reaches. The line must list the safe cards too."""
    if start.safe_move():
        return Aim(Goal.IS_SAFE, 0)
    game, position = Game(start), start
    for move in line:
        if position.cost(move):
            game.play(move)
            if aim := _reached(start, position, move, game):
                return aim
        position = position.play(move)
    raise ValueError("the line does not win")


def _reached(start: Position, before: Position, move: Move, game: Game) -> Aim | None:
    after, moves = game.position, game.length
    if after.is_won:
        return Aim(Goal.WINS, moves)
    covered = (card for column in before.columns for card in column[:-1])
    if freed := [card for card in covered if card.rank <= after.foundations[card.suit]]:
        return Aim(Goal.FREES, moves, min(freed))
    for column in start.column_piles:
        if start.cards(column) and not after.cards(column):
            return Aim(Goal.EMPTIES, moves, start.cards(column)[0])
    if move.destination is Pile.HOME and moves > 1:
        return Aim(Goal.SENDS_HOME, moves, before.moved(move)[0])
    return None
