"""The plain core's board keeps to the engine's rules."""

from hypothesis import example, given, settings

from freecell.engine import Game, deal
from freecell.solver import _line
from freecell.solver._layout import layout_of
from freecell.solver._plain.board import Board, play, play_of
from freecell.solver._weights import SHORT
from tests.solver.cores import positions_of_any_game


def board_of(position):
    return Board.of(layout_of(position), SHORT)


def move_for(step, position):
    return _line.move_for(play_of(step), position, _line.piles_of(position))


def layout(position):
    """A position without the order of its columns and cells."""
    return frozenset(filter(None, position.columns)), frozenset(filter(None, position.cells))


def after(position, move):
    return Game(position).play(move).position


@settings(max_examples=120)
@given(positions_of_any_game())
def test_the_solver_has_exactly_the_engines_moves(position):
    board = board_of(position)
    ours = [layout(after(position, move_for(step, position))) for step in board.steps({board.key})]
    engines = {layout(after(position, move)) for move in position.legal_moves()}
    assert len(ours) == len(set(ours))
    assert set(ours) == engines - {layout(position)}


@given(positions_of_any_game())
def test_a_step_knows_the_score_and_key_of_where_it_leads(position):
    for step in board_of(position).steps(set()):
        afresh = board_of(after(position, move_for(step, position)))
        assert step[:2] == (afresh.score, afresh.key)
        assert [c.key for c in play(step).columns] == [c.key for c in afresh.columns]


@settings(max_examples=10)
@given(positions_of_any_game())
@example(Game(deal(1)).position)
def test_two_positions_of_a_search_share_a_key_only_if_they_are_the_same(position):
    queue, layouts = [(board_of(position), position)], {}
    for board, here in queue:
        if len(queue) > 600:
            break
        for step in board.steps(set()):
            there = after(here, move_for(step, here))
            assert layouts.setdefault(step[1], layout(there)) == layout(there)
            queue.append((play(step), there))
    assert len(set(layouts.values())) == len(layouts)
