"""The solver's proofs for the sister games, against a search that knows only the engine."""

from random import Random

import pytest

from freecell.engine import DECK, Game, Position, deal, replay
from freecell.solver import Verdict, rate, solve
from freecell.solver._budget import Budget
from freecell.solver._layout import layout_of
from freecell.solver._prove import shortest
from freecell.solver.internal import winnable_deals
from tests.support.brute_force import alike, next_positions
from tests.support.peers import SISTERS

pytestmark = pytest.mark.parametrize("rules", SISTERS)


def shortest_by_breadth(position):
    waiting, seen = [(Game(position).position, 0)], set()
    for here, length in waiting:
        if here.is_won:
            return length
        for after in next_positions(here):
            if after.is_won:
                return length + 1
            if (key := alike(after)) not in seen:
                seen.add(key)
                waiting.append((after, length + 1))
    return None


def test_the_shortest_ending_is_the_one_that_a_plain_search_finds(rules):
    chance, cards = Random(1), list(DECK[-12:])
    for _ in range(12):
        chance.shuffle(cards)
        columns = [tuple(cards[n::3]) for n in range(3)] + [()] * (rules.columns - 3)
        position = Position(tuple(columns), (None,) * rules.cells, (10,) * 4, rules)
        length = shortest_by_breadth(position)
        # With no known line to fall back on, a bound that is too high leaves it with no win.
        assert len(shortest(layout_of(position), length, Budget(0))) == length, str(position)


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
