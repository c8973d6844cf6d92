from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.engine import BadLine, Game, Position, deal, read_games, read_moves, replay
from freecell.solver import Verdict, analyse, solve
from freecell.solver._budget import Budget
from freecell.solver._layout import layout_of
from freecell.solver._prove import shortest
from tests.solver.positions import positions_of_any_game
from tests.support.boards import DEAL_1_TURNS
from tests.support.brute_force import alike, next_positions, wins_within

SMALL = 4000


def line_of(start, turns, auto_home=True):
    game = Game(start, auto_home=auto_home)
    for move in read_moves(turns):
        game.play(move)
    return game.line


WIN = line_of(deal(1), DEAL_1_TURNS)


def check(start, line, analysis):
    """All that the manual promises of an analysis, by the engine alone."""
    steps = list(zip(accumulate(line, Position.play, initial=start), line, strict=False))
    counted = [(position, move) for position, move in steps if position.cost(move)]
    assert [turn.move for turn in analysis.turns] == [move for _, move in counted]
    to_wins, seen = [*(turn.to_win for turn in analysis.turns), analysis.to_win], {}
    for (position, move), turn, after in zip(counted, analysis.turns, to_wins[1:], strict=True):
        assert seen.setdefault(alike(position), turn.to_win) == turn.to_win
        assert turn.cost == (None if after is None else 1 + after - turn.to_win)
        assert (turn.cost or 0) >= 0
        assert (turn.better is not None) == bool(turn.cost or turn.loses)
        if turn.better:
            end = replay(position, turn.better)
            assert end.position.is_won and end.length == turn.to_win
            firsts = (replay(position, turn.better[:n]) for n in range(len(turn.better) + 1))
            first = next((each.position for each in firsts if each.length), None)
            assert turn.to_win == 0 or alike(first) != alike(position.play(move))
        if turn.loses:
            assert solve(position.play(move)).verdict is Verdict.UNWINNABLE
    # No position is more than a move further from a win than one that is a move away.
    known = {}
    for (position, _), turn in zip(counted, analysis.turns, strict=True):
        line, left = turn.better or (), turn.to_win
        for each, move in zip(
            accumulate(line, Position.play, initial=position), (*line, None), strict=True
        ):
            if left is not None:
                known[alike(each)] = min(left, known.get(alike(each), left))
                left -= each.cost(move) if move else 0
    for (position, _), turn in zip(counted, analysis.turns, strict=True):
        nearest = [known[alike(each)] for each in next_positions(position) if alike(each) in known]
        assert not nearest or turn.to_win <= min(nearest) + 1
        assert turn.to_win is not None or not turn.proved
    if analysis.wins:
        assert sum(turn.cost for turn in analysis.turns) == analysis.length - analysis.best


def test_the_costs_of_a_win_add_up_and_each_has_its_line():
    analysis = analyse(deal(1), WIN, states=SMALL)
    check(deal(1), WIN, analysis)
    assert analysis.wins and analysis.is_complete and analysis.length == 59 > analysis.best
    costs = [analysis.turns[index].cost for index in analysis.costliest]
    assert costs == sorted(filter(None, (turn.cost for turn in analysis.turns)), reverse=True)


@settings(max_examples=25)
@given(
    positions_of_any_game(),
    st.lists(st.integers(0, 999), max_size=12),
    st.booleans(),
    st.integers(0, 2000),
)
def test_any_play_keeps_the_promises(start, choices, auto_home, states):
    game = Game(start, auto_home=auto_home)
    for choice in choices:
        if moves := list(game.position.legal_moves()):
            game.play(moves[choice % len(moves)])
    check(start, game.line, analyse(start, game.line, states=states))


WANDERING = """18 21 2a 2h 1h 53 5h 23 1b 21 28 b2 18 1h 1h 17 1h 61 4b 4c
4d d7 6d 45 46 b4 8b b8 27 72 7b b7 27 53 52 2b a2 42 46 82
d4 34 5a 85 8d 84 c4 8c 8h 8h b3 64 62 6h 65 36v3 3b 38 36 3h"""


@pytest.mark.parametrize("states", [0, 500, 5000])
def test_plain_waste_is_seen_at_any_budget(states):
    """Move 30 can be taken straight back, and `5b` would do for the two after it."""
    (game,) = read_games(f"#905995\n{WANDERING}")
    analysis = analyse(game.start, game.reading.moves, states=states)
    check(game.start, game.reading.moves, analysis)
    back, first, second = analysis.turns[29:32]
    assert [str(turn.move) for turn in (back, first, second)] == ["53", "52", "2b"]
    assert back.cost <= 2 and first.cost + second.cost >= 1


def test_a_card_passed_from_cell_to_cell_costs_one():
    analysis = analyse(deal(1), line_of(deal(1), "6a ab bc ca"), states=SMALL)
    assert [turn.cost for turn in analysis.turns[1:]] == [1, 1, 1]


def test_the_move_that_loses_is_the_costliest():
    line = line_of(deal(1), "1a 1b 1c 1d")
    analysis = analyse(deal(1), line, states=50_000)
    check(deal(1), line, analysis)
    assert [turn.loses for turn in analysis.turns] == [False, False, False, True]
    assert (analysis.costliest[0], analysis.lost_from, analysis.to_win) == (3, 4, None)


@pytest.mark.parametrize(("states", "lost_from"), [(50_000, 0), (10, None)])
def test_with_no_win_found_nothing_is_graded(states, lost_from):
    analysis = analyse(deal(25, 2), read_moves("1a"), states=states)
    assert (analysis.best, analysis.costliest, analysis.share_at_no_cost) == (None, (), None)
    assert analysis.lost_from == lost_from and not analysis.turns[0].loses


def test_par_is_not_beaten_by_much_and_never_exceeded():
    par = solve(deal(617), short=True)
    assert par.length - 1 <= analyse(deal(617), par.moves).best <= par.length
    assert analyse(deal(617), []).best <= par.length


def test_endings_are_proved_outside_the_budget():
    line = solve(deal(507), states=3000).moves
    steps = zip(accumulate(line, Position.play, initial=deal(507)), line, strict=False)
    counted = [position for position, move in steps if position.cost(move)]
    turns = analyse(deal(507), line, states=0).turns
    endings = {t.to_win: p for p, t in zip(counted, turns, strict=True) if t.to_win <= 3}
    assert set(endings) == {1, 2, 3}
    for to_win, position in endings.items():
        assert wins_within(position, to_win) and not wins_within(position, to_win - 1)
    assert {turn.to_win for turn in turns} >= set(range(1, 8))


@pytest.mark.parametrize("number", range(1, 9))
def test_the_lower_bound_cuts_off_no_win(number):
    """Along a short line, each rest is a win that the exact search must match or beat."""
    start = deal(number, 4 - number % 2)
    line = solve(start, short=True, states=3000).moves
    for index, position in enumerate(accumulate(line, Position.play, initial=start)):
        if (left := replay(position, line[index:]).length) <= 7:
            assert len(shortest(layout_of(position), left, Budget(0))) <= left


def test_progress_is_told_and_the_work_can_be_left():
    told = []
    left = analyse(
        deal(1), WIN, states=SMALL, progress=told.append, cancelled=lambda: len(told) > 5
    )
    assert [each.graded for each in told] == [0, 1, 2, 3, 4, 5]
    assert (left.graded, left.is_complete) == (5, False)


def test_bad_arguments_are_refused():
    with pytest.raises(BadLine, match="move 2"):
        analyse(deal(1), read_moves("1a 2a"))
    with pytest.raises(ValueError, match="negative"):
        analyse(deal(1), [], states=-1)
