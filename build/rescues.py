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
from freecell.solver._layout import Layout
from freecell.solver._line import along, key_of, with_safe_cards_home
from freecell.solver._plain.board import Board, play
from freecell.solver._puzzles import PUZZLES_IN_A_TABLE, packed
from freecell.solver._rescue import (
    ENOUGH_ROOM,
    RESCUE_STATES,
    nearest_first,
    room_of,
    shortest_rescue,
)
from freecell.solver._verdict import NoWin, find_win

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


def is_winnable(board: Board) -> bool:
    """Far quicker than `solve`, since the engine replays nothing."""
    columns = []
    for column in board.columns:
        cards = b""
        while column.lifts:
            top, *_, column = column.lifts[0]
            cards = bytes(top) + cards
        columns.append(cards)
    try:
        return find_win(Layout(tuple(columns), bytes(board.cells), 4), Budget(QUICK)) is not None
    except NoWin:
        return False


def tight_spots(number: int) -> Iterator[Position]:
    """From a game that begins well, and goes on at random without losing or making much room."""
    chance, position = Random(number), deal(number)
    opening = solve(position, states=QUICK).moves[: chance.randrange(30)]
    position = with_safe_cards_home(replay(position, opening).position)
    board, winnable = next(nearest_first(position)), dict[int, bool]()
    for _ in range(WALK):
        following = [play(step) for step in board.steps({board.key})]
        is_new = any(each.key not in winnable for each in following)
        winnable |= {e.key: is_winnable(e) for e in following if e.key not in winnable}
        good = [each for each in following if winnable[each.key]]
        if not good:
            return
        if is_new and room_of(board) <= 2 and len(following) >= max(3, 2 * len(good)):
            yield along(position, board.path())[2]
        board = min(good, key=lambda each: max(2, room_of(each)) + 2 * chance.random())


def failures(position: Position, length: int) -> float:
    """How often plausible play loses, or gets nowhere.

    Such a player looks one to four moves ahead for room, or else for a tidier table, misjudges a
    little, and never goes back.
    """
    chance, start = Random(0), next(nearest_first(position))
    boards = {start.key: start}

    @cache
    def following(key: int) -> list[int]:
        steps = boards[key].steps({key})
        boards.update((step[1], play(step)) for step in steps if step[1] not in boards)
        return [step[1] for step in steps]

    @cache
    def outlook(key: int, moves: int) -> int:
        board: Board = boards[key]
        if room_of(board) >= ENOUGH_ROOM:
            return board.score - 10 * DOUBT * (1 + moves)
        if not moves:
            return board.score
        return min(
            (outlook(k, moves - 1) for k in following(key)), default=board.score + 10 * DOUBT
        )

    @cache
    def is_alive(key: int) -> bool:
        return is_winnable(boards[key])

    def fails(lookahead: int) -> bool:
        path = [start.key]
        while room_of(boards[path[-1]]) < ENOUGH_ROOM:
            new = [key for key in following(path[-1]) if key not in path]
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
