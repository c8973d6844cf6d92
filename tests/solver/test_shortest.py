"""What is called proved is the shortest."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.engine import DECK, Position, deal, read_board, replay
from freecell.solver import Verdict, analyse, solve
from freecell.solver._blockers import blockers_of
from freecell.solver._budget import Budget
from freecell.solver._layout import layout_of
from freecell.solver._prove import shortest
from tests.solver.positions import positions_of_any_game
from tests.support.exhaustive import shortest_win

WON_WITH_NO_CELL = (47917, 151405, 171164, 591884)


def ending(seed):
    """Twenty or more shuffled cards, with few cells."""
    random = Random(seed)
    home = tuple(random.randint(6, 8) for _ in range(4))
    cards = [card for card in DECK if card.rank > home[card.suit]]
    random.shuffle(cards)
    columns = [[cards.pop()] for _ in range(8)]
    for card in cards:
        random.choice(columns).append(card)
    return Position(tuple(map(tuple, columns)), (None,) * random.randint(0, 2), home)


@cache
def solved_endings():
    limits = [(ending(seed), 20_000) for seed in range(40)]
    limits += [(deal(number, 0), 150_000) for number in WON_WITH_NO_CELL]
    return [(start, length) for start, most in limits if (length := shortest_win(start, most))]


@pytest.mark.needs("cc")
def test_a_proof_agrees_with_a_search_of_everything():
    endings = solved_endings()
    assert len(endings) > 10 and max(length for _, length in endings) > 50
    for position, length in endings:
        found = solve(position, shortest=True, states=400_000)
        assert (found.length, found.at_least, found.proved) == (length, length, True)
        assert len(shortest(layout_of(position), length, Budget(0))) == length
        analysis = analyse(position, found.moves, states=20_000)
        assert analysis.best == length or not analysis.turns[0].proved


@pytest.mark.needs("cc")
def test_a_card_over_its_twin_suit_need_not_move_if_those_between_must():
    """Q♥ can stay on 10♦, since both black Jacks move anyway, and can move home."""
    columns = ["KD TD QH", "TH JS", "9H JC", "KS QD", "KC JD", "QS JH", "QC", "KH"]
    text = "Foundations: H-8 C-T D-9 S-T\n" + "\n".join(f": {each}" for each in columns)
    board = read_board(text)
    assert blockers_of(layout_of(board)).move_or_hurry
    length = shortest_win(board, 500_000)
    assert len(shortest(layout_of(board), length, Budget(0))) == length == 2


@settings(max_examples=60)
@given(positions_of_any_game(), st.integers(0, 6000))
def test_any_budget_gives_true_bounds(position, states):
    found = solve(position, shortest=True, states=states)
    longer = solve(position, shortest=True, states=60_000)
    assert found.states <= states
    if found.verdict is not Verdict.WINNABLE:
        assert (found.at_least, found.proved) == (None, False)
        return
    end = replay(position, found.moves)
    assert end.position.is_won and found.at_least <= longer.length
    assert longer.at_least <= end.length == found.length


@pytest.mark.parametrize(("number", "length"), [(2, 30), (3, 29), (6, 33), (7, 36), (13, 30)])
def test_whole_deals_agree_with_a_program_that_was_written_apart(number, length):
    found = solve(deal(number), shortest=True)
    assert (found.length, found.proved) == (length, True)


def test_only_a_search_for_the_shortest_has_a_bound():
    assert (solve(deal(2), short=True).at_least, solve(deal(2)).proved) == (None, False)
    assert solve(deal(25, 2), shortest=True).at_least is None
