"""How a lost position gets stuck."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from freecell.engine import DECK, Card, Move, Position
from freecell.solver._compiled.core import Graph
from freecell.solver._layout import Play, layout_of
from freecell.solver._line import along
from freecell.solver._questions import Cancel, Report
from freecell.solver._rescue import nearest_first
from freecell.solver._weights import THOROUGH

_MOST_STATES = 30_000


class DeadEnd(NamedTuple):
    card: Card
    """The lowest card that no moves can get home."""
    line: tuple[Move, ...]
    """A good try, which ends where every move that is left leads back."""


@dataclass(frozen=True)
class FindDeadEnd:
    """The answer is None unless the position is lost, and few others can be reached from it."""

    position: Position

    def answer(self, cancelled: Cancel = None, report: Report = None) -> DeadEnd | None:
        graph = Graph(layout_of(self.position), THOROUGH)
        never_home = graph.in_play(0)
        for index in nearest_first(graph):
            never_home &= graph.in_play(index)
            if not never_home or graph.positions >= _MOST_STATES:
                return None
        lowest = next(card for number, card in enumerate(DECK) if never_home >> number & 1)
        return DeadEnd(lowest, along(self.position, _best_try(graph))[0])


def _best_try(graph: Graph) -> list[Play]:
    """Heads for the best position from which there is no way back, until there is none such."""
    ahead = defaultdict[int, dict[int, Play]](dict)
    behind = defaultdict[int, dict[int, Play]](dict)
    for index in range(graph.positions):
        for play, after in graph.moves_from(index).items():
            behind[after][index] = ahead[index].setdefault(after, play)
    index, plays = 0, list[Play]()
    while True:
        ways, ways_back = _ways_from(index, ahead), _ways_from(index, behind)
        if not (beyond := [each for each in ways if each not in ways_back]):
            return plays
        index = min(beyond, key=graph.score_at)
        plays += ways[index]


def _ways_from(start: int, moves: Mapping[int, dict[int, Play]]) -> dict[int, tuple[Play, ...]]:
    ways: dict[int, tuple[Play, ...]] = {start: ()}
    for index in (waiting := [start]):
        for after, play in moves[index].items():
            if after not in ways:
                ways[after] = (*ways[index], play)
                waiting.append(after)
    return ways
