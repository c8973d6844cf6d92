"""The solver's proofs for the sister games, against a search that knows only the engine."""

import pytest

from freecell.engine import Game, deal, replay
from freecell.solver import Verdict, rate, solve
from freecell.solver.internal import winnable_deals
from tests.support.brute_force import alike, next_positions
from tests.support.peers import SISTERS

pytestmark = pytest.mark.parametrize("rules", SISTERS)


def shortest_by_breadth(position):
    level, seen = [Game(position).position], set()
    length = 0
    while not any(each.is_won for each in level):
        found = {alike(after): after for each in level for after in next_positions(each)}
        level = [after for key, after in found.items() if key not in seen]
        seen, length = seen | found.keys(), length + 1
    return length


@pytest.mark.usefixtures("core")
def test_the_shortest_ending_is_the_one_that_a_plain_search_finds(rules):
    for number in winnable_deals(rules)[:4]:
        game = Game(position := deal(number, rules=rules))
        for move in solve(position).moves:
            if position.cost(move):
                game.play(move)
            position = position.play(move)
        game.go_to(game.cursor - 3)
        found = solve(game.position, shortest=True)
        assert found.proved and found.length == shortest_by_breadth(game.position)


def test_a_deal_that_is_dealt_as_winnable_has_a_win(rules):
    for number in winnable_deals(rules)[::1500]:
        start = deal(number, rules=rules)
        assert replay(start, solve(start).moves).position.is_won


def test_the_table_leaves_out_the_deals_that_have_no_win(rules):
    first_lost = {"bakers": 10, "forecell": 1, "eight-off": 465, "seahaven": 21}[rules.value]
    assert solve(deal(first_lost, rules=rules)).verdict is Verdict.UNWINNABLE
    assert first_lost not in winnable_deals(rules)


def test_only_freecell_is_rated(rules):
    with pytest.raises(ValueError, match="FreeCell"):
        rate(deal(1, rules=rules))
