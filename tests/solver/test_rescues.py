"""The rescues and their dead ends, against the engine alone and against Freecell Solver."""

import hashlib
from random import Random

import pytest

from freecell.asset_files import asset
from freecell.engine import DECK, deal, replay
from freecell.solver import Verdict, rescue
from freecell.solver.internal import FindDeadEnd, rescue_board
from tests.solver.test_oracle import oracle
from tests.support.brute_force import alike, next_positions


def by_distance(start):
    """The new positions after no move, after one, and so on."""
    seen, level = {alike(start)}, [start]
    while level:
        yield level
        following = {alike(after): after for each in level for after in next_positions(each)}
        level = [each for key, each in following.items() if key not in seen]
        seen.update(following)


def reachable(start):
    return [each for level in by_distance(start) for each in level]


@pytest.mark.needs("fc-solve")
@pytest.mark.parametrize("number", Random(1).sample(range(1, 1001), 6))
def test_a_sample_is_proved_by_freecell_solver(number):
    found = rescue(number)
    end = replay(found.board, found.line)
    assert 4 <= end.length <= 12 and end.position.room() >= 4 and not end.position.safe_move()
    assert oracle(end.position) is Verdict.WINNABLE
    verdicts = list(map(oracle, next_positions(found.board)))
    assert 3 <= len(verdicts) <= 2 * verdicts.count(Verdict.UNWINNABLE)
    for _, level in zip(range(end.length), by_distance(found.board), strict=False):
        assert all(oracle(each) is Verdict.UNWINNABLE for each in level if each.room() >= 4)


def test_all_are_tight_and_differ():
    boards = [rescue_board(number) for number in range(1, 1001)]
    assert all(len(b.cells) == 4 and b.room() <= 2 and not b.safe_move() for b in boards)
    assert len(set(map(alike, boards))) == 1000


def test_a_numbers_rescue_never_changes():
    lines = asset("tables/rescues.txt").read_text().split()[:1000]
    assert hashlib.sha256(repr(lines).encode()).hexdigest()[:16] == "9babf401de993e68"


def test_a_dead_end_is_what_the_player_is_told():
    ends = 0
    for number in range(1, 1001, 100):
        for lost in next_positions(rescue_board(number))[:3]:
            if dead_end := FindDeadEnd(lost).answer():
                card, end, ends = dead_end.card, replay(lost, dead_end.line).position, ends + 1
                tops = [
                    max(each)
                    for each in zip(*(p.foundations for p in reachable(lost)), strict=True)
                ]
                assert card == min((c for c in DECK if c.rank > tops[c.suit]), key=DECK.index)
                assert all(
                    alike(end) in map(alike, reachable(each)) for each in next_positions(end)
                )
    assert ends > 10


def test_a_game_that_can_be_won_has_no_dead_end():
    assert FindDeadEnd(deal(1)).answer() is None
