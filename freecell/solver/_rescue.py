"""The shortest way to win back room on a tight table."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from freecell.engine import Position
from freecell.solver._compiled.core import Graph
from freecell.solver._layout import layout_of
from freecell.solver._line import along
from freecell.solver._questions import Cancel, Effort, Question, Report
from freecell.solver._solve import Solution, Verdict, solve
from freecell.solver._weights import UNRANKED

ENOUGH_ROOM = 4
"""A rescue ends once this many cards can move as one, and the game can still be won."""
RESCUE_STATES = 10_000
"""Each numbered rescue is proved the shortest within this many positions."""


class Rescue(NamedTuple):
    """Asks for a shortest rescue, or else for a win, which wins back room on its way."""

    position: Position

    def answer(self, cancelled: Cancel = None, report: Report = None) -> Solution:
        any_win = Question(self.position, Effort.HARD_HINT).answer(cancelled)
        if not any_win.moves:
            return any_win
        return shortest_rescue(self.position, 10 * RESCUE_STATES, cancelled) or any_win


def shortest_rescue(position: Position, states: int, cancelled: Cancel = None) -> Solution | None:
    """It tries every move. None if it finds no rescue, or cannot prove one the shortest."""
    graph = Graph(layout_of(position), UNRANKED)
    for index in islice(nearest_first(graph), states):
        if cancelled and not index % 256 and cancelled():
            break
        if index and graph.room(index) >= ENOUGH_ROOM:
            moves, length, end = along(position, graph.path_to(index))
            verdict = solve(end, cancelled=cancelled).verdict
            if verdict is Verdict.WINNABLE:
                return Solution(verdict, moves, length, index, length)
            if verdict is Verdict.UNKNOWN:
                break
    return None


def nearest_first(graph: Graph) -> Iterator[int]:
    """Every position that can be reached, once each. The graph must be new."""
    index = 0
    while index < graph.positions:
        yield index
        graph.moves_from(index)
        index += 1
