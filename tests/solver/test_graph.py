"""The core's positions and moves keep to the engine's rules."""

from hypothesis import example, given, settings

from freecell.engine import Game, deal
from freecell.solver._compiled.core import Graph
from freecell.solver._layout import layout_of
from freecell.solver._line import along, key_of, move_for, piles_of
from freecell.solver._weights import THOROUGH
from tests.solver.positions import positions_of_any_game


def graph_of(position):
    return Graph(layout_of(position), THOROUGH)


def after(position, move):
    return Game(position).play(move).position


def following(graph, index, position):
    """Where each play leads: in the graph, and by the engine."""
    piles = piles_of(position)
    for play, there in graph.moves_from(index).items():
        yield there, after(position, move_for(play, position, piles))


@settings(max_examples=120)
@given(positions_of_any_game())
def test_the_solver_has_exactly_the_engines_moves(position):
    ours = {key_of(there) for _, there in following(graph_of(position), 0, position)}
    engines = {key_of(after(position, move)) for move in position.legal_moves()}
    assert ours == engines - {key_of(position)}


@given(positions_of_any_game())
def test_a_position_is_the_same_after_a_move_as_afresh(position):
    graph = graph_of(position)
    for index in graph.moves_from(0).values():
        there = along(position, graph.path_to(index))[2]
        ours, engines, afresh = graph.layout(index), layout_of(there), graph_of(there)
        assert (ours.columns, set(ours.in_cells)) == (engines.columns, set(engines.in_cells))
        assert graph.score_at(index) == afresh.score_at(0)
        assert graph.in_play(index).bit_count() == 52 - sum(there.foundations)
        assert there.rules.only_kings_fill or graph.room(index) == there.room()


@settings(max_examples=10)
@given(positions_of_any_game())
@example(Game(deal(1)).position)
def test_two_positions_share_a_number_only_if_they_are_the_same(position):
    graph, found = graph_of(position), [position]
    for index, here in enumerate(found):
        if len(found) > 300:
            break
        for number, there in following(graph, index, here):
            if number == len(found):
                found.append(there)
            assert key_of(found[number]) == key_of(there)
    assert len(set(map(key_of, found))) == len(found)
