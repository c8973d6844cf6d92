import os
import subprocess
import sys
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

import freecell.solver
from freecell.engine import Card, Game, Suit, deal, read_board, read_moves, replay
from freecell.solver import Solution, Verdict, solve
from tests.solver.positions import positions_of_any_game
from tests.support.boards import DEAL_1_SOLVED, DEAL_1_UNDER_WAY


def assert_wins(start, solution):
    """The line is the one that a game with auto-home records, and wins at its length."""
    assert solution.verdict is Verdict.WINNABLE
    game = Game(start)
    while len(game.line) < len(solution.moves):
        game.play(solution.moves[len(game.line)])
    assert game.position.is_won
    assert (tuple(game.line), game.length) == (solution.moves, solution.length)


def test_a_huge_budget_is_no_trouble():
    assert solve(deal(1), states=10**30) == solve(deal(1))


def test_the_public_names():
    assert set(freecell.solver.__all__) == {
        *("Solution", "Verdict", "solve", "par", "analyse_together"),
        *("plan", "Step", "Goal", "Needed", "Obstacle"),
        *(
            "Analysis",
            "Cause",
            "Grade",
            "analyse",
            "Difficulty",
            "Rating",
            "rate",
            "Puzzle",
            "puzzle",
            "rescue",
        ),
    }
    assert list(Verdict) == ["winnable", "unwinnable", "unknown"]


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize(("number", "cells"), [(1, 4), (2**33 - 1, 4), (3, 3), (5, 2)])
def test_a_line_wins(number, cells, short):
    start = deal(number, cells)
    assert_wins(start, solve(start, short=short, states=8000))


@pytest.mark.parametrize("short", [False, True])
def test_any_position_on_the_way_to_a_win_is_winnable(short):
    # The line leaves safe cards out for a while, and ends in the won position.
    line = read_moves(DEAL_1_SOLVED)
    for played in (*range(4, len(line), 9), len(line) - 1, len(line)):
        start = replay(deal(1), line[:played]).position
        assert_wins(start, solve(start, short=short, states=3000))


@given(positions_of_any_game(), st.booleans(), st.integers(0, 7000))
def test_any_position_and_budget_give_a_true_line(position, short, states):
    found = solve(position, short=short, states=states)
    assert found.states <= states
    if found.verdict is Verdict.WINNABLE:
        assert_wins(position, found)


def test_a_card_in_a_later_cell_is_moved_from_that_cell():
    start = read_board(DEAL_1_UNDER_WAY.replace("3D - - -", "- - 3D"), cells=3)
    assert_wins(start, solve(start))


def test_deal_11982_is_proved_unwinnable():
    solution = solve(deal(11982), short=True)
    assert (solution.verdict, solution.moves, solution.length) == (Verdict.UNWINNABLE, (), None)


@pytest.mark.parametrize("states", [0, 1, 100, 6000])
def test_a_spent_budget_says_unknown(states):
    assert solve(deal(11982), states=states) == Solution(Verdict.UNKNOWN, (), None, states)


def test_a_proof_one_position_short_is_no_proof():
    proof = solve(deal(32, 2))
    assert proof.verdict is Verdict.UNWINNABLE
    assert solve(deal(32, 2), states=proof.states) == proof
    assert solve(deal(32, 2), states=proof.states - 1).verdict is Verdict.UNKNOWN


START = deal(1)
FIRST, *OTHERS = START.columns


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"columns": (*START.columns, ())}, "eight columns"),
        ({"columns": ()}, "eight columns"),
        ({"cells": (None,) * 5}, "four cells"),
        ({"columns": (FIRST[1:], *OTHERS)}, "52 cards once"),
        ({"columns": (FIRST * 50, *OTHERS)}, "52 cards once"),
        ({"cells": (FIRST[0], None)}, "52 cards once"),
        ({"foundations": (1, 0, 0, 0)}, "52 cards once"),
        ({"foundations": (0, 0, 0)}, "four foundations"),
        ({"foundations": (0, -1, 0, 99)}, "four foundations"),
        ({"cells": (Card(14, Suit.CLUBS),)}, "not a card"),
        ({"cells": ("AS",)}, "not a card"),
    ],
)
def test_an_impossible_position_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        solve(replace(START, **changes))


def test_a_negative_budget_is_refused():
    with pytest.raises(ValueError, match="negative"):
        solve(deal(1), states=-1)


@pytest.mark.parametrize("spare", [0, 1, 50, 2000])
def test_short_is_never_worse_and_keeps_to_its_budget(spare):
    for start in (deal(2), deal(3, 3), deal(7, 2)):
        first = solve(start)
        short = solve(start, short=True, states=first.states + spare)
        assert_wins(start, short)
        assert short.length <= first.length
        assert short.states <= first.states + spare


def test_short_lines_are_much_shorter():
    first = sum(solve(deal(number)).length for number in (1, 2, 3))
    short = sum(solve(deal(number), short=True, states=20_000).length for number in (1, 2, 3))
    assert short < 0.85 * first


@pytest.mark.parametrize(("number", "short"), [(94717719, False), (40_000, True)])
def test_a_search_stops_as_soon_as_it_is_cancelled(number, short):
    polls = count(1)
    solution = solve(deal(number), short=short, cancelled=lambda: next(polls) == 10)
    assert (solution.verdict, solution.moves, solution.length) == (Verdict.UNKNOWN, (), None)
    assert next(polls) == 11
    assert 0 < solution.states < 50_000


def test_an_error_in_cancelled_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        solve(deal(1), cancelled=lambda: 1 / 0)


def test_another_process_gets_the_same_answer():
    code = (
        "from freecell.engine import deal; from freecell.solver import solve;"
        "print(solve(deal(2), short=True, states=4000))"
    )
    for seed in "12":
        env = {**os.environ, "PYTHONHASHSEED": seed}
        output = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
        assert output == f"{solve(deal(2), short=True, states=4000)}\n"
