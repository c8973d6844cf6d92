"""How a lost position gets stuck."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from freecell.engine import DECK, Card, Move, Position
from freecell.solver._layout import Play
from freecell.solver._line import along
from freecell.solver._plain.board import Board, play_of
from freecell.solver._plain.parts import BITS
from freecell.solver._questions import Cancel, Report
from freecell.solver._rescue import nearest_first

_MOST_STATES = 30_000


class DeadEnd(NamedTuple):
    card: Card
    """The lowest card that no moves can get home."""
    line: tuple[Move, ...]
    """A good try, which ends where every move that is left leads back."""


class FindDeadEnd(NamedTuple):
    """The answer is None unless the position is lost, and few others can be reached from it."""

    position: Position

    def answer(self, cancelled: Cancel = None, report: Report = None) -> DeadEnd | None:
        reached = islice(nearest_first(self.position), _MOST_STATES)
        boards = {board.key: board for board in reached}
        if len(boards) == _MOST_STATES:
            return None
        furthest = [max(_next_of(suit, board) for board in boards.values()) for suit in range(4)]
        if min(furthest) >= len(DECK):
            return None
        return DeadEnd(DECK[min(furthest)], along(self.position, _best_try(boards))[0])

    def no_answer(self) -> None:
        return None


def _next_of(suit: int, board: Board) -> int:
    """The number of the suit's next card for home, which is past the deck once all are there."""
    numbers = range(suit, len(DECK), 4)
    return next((number for number in numbers if board.playable & BITS[number]), len(DECK))


def _best_try(boards: dict[int, Board]) -> list[Play]:
    """Heads for the best position from which there is no way back, until there is none such."""
    ahead: dict[int, dict[int, Play]] = {}
    behind = defaultdict[int, dict[int, Play]](dict)
    for key, board in boards.items():
        ahead[key] = {step[1]: play_of(step) for step in board.steps({key})}
        for after, play in ahead[key].items():
            behind[after][key] = play
    key, plays = next(iter(boards)), list[Play]()
    while True:
        ways, ways_back = _ways_from(key, ahead), _ways_from(key, behind)
        if not (beyond := [each for each in ways if each not in ways_back]):
            return plays
        key = min(beyond, key=lambda each: boards[each].score)
        plays += ways[key]


def _ways_from(start: int, moves: Mapping[int, dict[int, Play]]) -> dict[int, tuple[Play, ...]]:
    ways: dict[int, tuple[Play, ...]] = {start: ()}
    for key in (waiting := [start]):
        for after, play in moves[key].items():
            if after not in ways:
                ways[after] = (*ways[key], play)
                waiting.append(after)
    return ways
