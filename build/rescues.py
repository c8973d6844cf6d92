"""Finds the rescues for build/tables.py, and puts them in order from easy to hard."""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from freecell.engine import Position, deal, replay
from freecell.solver import Verdict, solve
from freecell.solver._budget import Budget
from freecell.solver._compiled.core import Graph
from freecell.solver._layout import Layout, Play, layout_of
from freecell.solver._line import along, key_of, with_safe_cards_home
from freecell.solver._puzzles import PUZZLES_IN_A_TABLE, packed
from freecell.solver._rescue import ENOUGH_ROOM, RESCUE_STATES, shortest_rescue
from freecell.solver._verdict import NoWin, find_win
from freecell.solver._weights import THOROUGH

FIRST_DEAL = 2_000_000
LENGTHS = range(4, 13)
WALK = 80
QUICK = 5_000
LOOKAHEADS = (1, 2, 3, 4)
TRIES = 25
DOUBT = 150
"""How far off a player's feel for a position is. A first cell in use scores 228."""


class Found(NamedTuple):
    failures: float
    length: int
    board: str


def verdict(position: Position) -> Verdict:
    return solve(position, states=QUICK).verdict


def is_tight(position: Position) -> bool:
    """Half the moves lose, whether they are told apart before or after the safe cards go home."""
    following = [position.play(move) for move in position.legal_moves()]
    for found in (following, map(with_safe_cards_home, following)):
        others = {key_of(each): each for each in found}
        others.pop(key_of(position), None)
        lost = sum(verdict(each) is Verdict.UNWINNABLE for each in others.values())
        if len(others) < 3 or 2 * lost < len(others):
            return False
    return True


def is_winnable(layout: Layout) -> bool:
    """Far quicker than `solve`, since the engine replays nothing."""
    try:
        return find_win(layout, Budget(QUICK)) is not None
    except NoWin:
        return False


def unordered(layout: Layout) -> frozenset[object]:
    return frozenset([*layout.columns, *layout.in_cells])


def next_positions(graph: Graph, index: int) -> dict[int, Play]:
    """Each with the first play that leads to it."""
    plays: dict[int, Play] = {}
    for play, after in graph.moves_from(index).items():
        plays.setdefault(after, play)
    return plays


def tight_spots(number: int) -> Iterator[Position]:
    """From a game that begins well, and goes on at random without losing or making much room."""
    chance, position = Random(number), deal(number)
    opening = solve(position, states=QUICK).moves[: chance.randrange(30)]
    position = with_safe_cards_home(replay(position, opening).position)
    layout, winnable = layout_of(position), dict[frozenset[object], bool]()
    for _ in range(WALK):
        # A graph for each step, so that the piles are in the order that this walk left them in.
        graph = Graph(layout, THOROUGH)
        following = next_positions(graph, 0)
        keys = {each: unordered(graph.layout(each)) for each in following}
        new = [each for each in following if keys[each] not in winnable]
        winnable |= {keys[each]: is_winnable(graph.layout(each)) for each in new}
        good = [each for each in following if winnable[keys[each]]]
        if not good:
            return
        if new and graph.room(0) <= 2 and len(following) >= max(3, 2 * len(good)):
            yield position
        chosen = min(good, key=lambda each: max(2, graph.room(each)) + 2 * chance.random())
        layout, position = graph.layout(chosen), along(position, [following[chosen]])[2]


def failures(position: Position, length: int) -> float:
    """How often plausible play loses, or gets nowhere.

    Such a player looks one to four moves ahead for room, or else for a tidier table, misjudges a
    little, and never goes back.
    """
    chance, graph = Random(0), Graph(layout_of(position), THOROUGH)

    @cache
    def outlook(index: int, moves: int) -> int:
        score = graph.score_at(index)
        if graph.room(index) >= ENOUGH_ROOM:
            return score - 10 * DOUBT * (1 + moves)
        if not moves:
            return score
        outlooks = (outlook(each, moves - 1) for each in next_positions(graph, index))
        return min(outlooks, default=score + 10 * DOUBT)

    @cache
    def is_alive(index: int) -> bool:
        return is_winnable(graph.layout(index))

    def fails(lookahead: int) -> bool:
        path = [0]
        while graph.room(path[-1]) < ENOUGH_ROOM:
            new = [each for each in next_positions(graph, path[-1]) if each not in path]
            if not new or len(path) > 3 * length:
                return True
            path.append(min(new, key=lambda k: outlook(k, lookahead - 1) + chance.gauss(0, DOUBT)))
            if not is_alive(path[-1]):
                return True
        return False

    return sum(map(fails, LOOKAHEADS * TRIES)) / (len(LOOKAHEADS) * TRIES)


def rescue_in(number: int) -> Found | None:
    # Most tight tables take long to mend. A small search finds only the others, and soon.
    states = RESCUE_STATES // (1, 10, 30, 100)[number % 4]
    for position in tight_spots(number):
        found = shortest_rescue(position, states)
        if found and found.length and found.length in LENGTHS and is_tight(position):
            return Found(failures(position, found.length), found.length, packed(position))
    return None


def rescues() -> Iterator[str]:
    """A long rescue is harder for a person than its failures show, so each move adds to them."""
    with Pool() as pool:
        deals = islice(count(FIRST_DEAL), 100 * PUZZLES_IN_A_TABLE)
        found = list(islice(filter(None, pool.imap(rescue_in, deals, 10)), PUZZLES_IN_A_TABLE))
    found.sort(key=lambda each: each.failures + 0.03 * each.length)
    yield from (each.board for each in found)
