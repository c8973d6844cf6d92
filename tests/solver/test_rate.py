from random import Random

import pytest

from freecell.asset_files import asset
from freecell.engine import Game, deal
from freecell.solver import Difficulty, Rating, Verdict, rate, solve


def stock(fewest):
    return list(map(int, asset(f"tables/needs-{fewest}-cells.txt").read_text().split()))


@pytest.mark.parametrize(
    ("fewest", "difficulty"), [*enumerate(["easy", "easy", "medium", "hard", "expert"])]
)
def test_the_stock_needs_the_cells_that_it_says(fewest, difficulty):
    deals = stock(fewest)
    assert len(set(deals)) == len(deals) >= 200
    for number in Random(1).sample(deals, 4):
        assert rate(deal(number)) == Rating(fewest, difficulty)
        assert solve(deal(number, fewest)).verdict is Verdict.WINNABLE
        assert not fewest or solve(deal(number, fewest - 1)).verdict is Verdict.UNWINNABLE


def test_no_win_and_no_answer_differ():
    assert rate(deal(11982)) == Rating(None, Difficulty.UNWINNABLE)
    assert (
        rate(deal(11982), states=10) == rate(deal(1), cancelled=lambda: True) == Rating(None, None)
    )


def test_a_boards_own_cells_do_not_matter_but_the_cards_in_them_do():
    assert rate(deal(25, 0)) == rate(deal(25)) == Rating(3, Difficulty.HARD)
    game = Game(deal(stock(1)[0]))
    first = solve(game.position).moves
    for move in first:
        if sum(map(bool, game.position.cells)) < 2 and game.position.allows(move):
            game.play(move)
    assert rate(game.position).fewest_cells >= sum(map(bool, game.position.cells)) == 2
