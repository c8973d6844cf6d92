import hashlib
from random import Random

import pytest

from freecell.asset_files import asset
from freecell.engine import replay
from freecell.solver import puzzle
from freecell.solver._puzzles import packed, puzzle_board, unpacked
from tests.support.brute_force import alike, next_positions, wins_within

LENGTHS = range(3, 8)


@pytest.mark.parametrize(("moves", "sample"), [(3, 12), (4, 8), (5, 4), (6, 2), (7, 2)])
def test_a_sample_is_proved_by_the_engine_alone(moves, sample):
    for number in Random(moves).sample(range(1, 1001), sample):
        found = puzzle(moves, number)
        end = replay(found.board, found.line)
        assert end.position.is_won and end.length == moves
        assert not wins_within(found.board, moves - 1)
        following = next_positions(found.board)
        assert 0 < 4 * sum(wins_within(each, moves - 1) for each in following) <= len(following)


def test_all_differ_and_have_no_safe_card_waiting():
    boards = [puzzle_board(moves, number) for moves in LENGTHS for number in range(1, 1001)]
    assert not any(board.safe_move() for board in boards)
    assert len(set(map(alike, boards))) == 5000
    assert all(unpacked(packed(board)) == board for board in boards[::50])


def test_a_numbers_puzzle_never_changes():
    lines = [asset(f"tables/win-in-{moves}.txt").read_text().split()[:1000] for moves in LENGTHS]
    assert hashlib.sha256(repr(lines).encode()).hexdigest()[:16] == "f7ec786e797364c2"


@pytest.mark.parametrize(("moves", "number"), [(2, 1), (8, 1), (3, 0), (3, 1001)])
def test_there_is_no_other(moves, number):
    with pytest.raises(ValueError, match="puzzle"):
        puzzle(moves, number)
