"""The solver's own board keeps to the engine's rules."""

from freecell.solver._board import Board, number, play
from hypothesis import example, given, settings
from hypothesis import strategies as st

from freecell.engine import CELL_COUNTS, LAST_DEAL, Game, deal, replay
from freecell.solver import solve
from freecell.solver._line import move_for
from freecell.solver._weights import SHORT


@st.composite
def positions(draw):
    """Random play from part of the way to a win, where columns are empty and runs are long."""
    start = deal(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from(CELL_COUNTS)))
    line = solve(start, states=1200).moves
    game = Game(replay(start, line[: len(line) * draw(st.integers(0, 7)) // 10]).position)
    for choice in draw(st.lists(st.integers(0, 999), max_size=6)):
        if moves := list(game.position.legal_moves()):
            game.play(moves[choice % len(moves)])
    return game.position


def layout(position):
    """A position without the order of its columns and cells."""
    columns = frozenset(tuple(map(number, column)) for column in position.columns if column)
    return columns, frozenset(number(card) for card in position.cells if card)


def after(position, move):
    return Game(position).play(move).position


@settings(max_examples=60)
@given(positions())
def test_the_solver_has_exactly_the_engines_moves(position):
    board = Board.of(position, SHORT)
    ours = [layout(after(position, move_for(step, position))) for step in board.steps({board.key})]
    engines = {layout(after(position, move)) for move in position.legal_moves()}
    assert len(ours) == len(set(ours))
    assert set(ours) == engines - {layout(position)}


@given(positions())
def test_a_step_knows_the_score_and_key_of_where_it_leads(position):
    for step in Board.of(position, SHORT).steps(set()):
        afresh = Board.of(after(position, move_for(step, position)), SHORT)
        assert step[:2] == (afresh.score, afresh.key)
        assert [c.key for c in play(step).columns] == [c.key for c in afresh.columns]


@settings(max_examples=10)
@given(positions())
@example(Game(deal(1)).position)
def test_two_positions_of_a_search_share_a_key_only_if_they_are_the_same(position):
    queue, layouts = [(Board.of(position, SHORT), position)], {}
    for board, here in queue:
        if len(queue) > 600:
            break
        for step in board.steps(set()):
            there = after(here, move_for(step, here))
            assert layouts.setdefault(step[1], layout(there)) == layout(there)
            queue.append((play(step), there))
    assert len(set(layouts.values())) == len(layouts)
