from random import Random

import pytest

from freecell.engine import deal
from freecell.solver import Difficulty, Verdict, rate, solve
from freecell.solver.internal import classic_ratings
from tests.profile.games import dealing, record


@pytest.fixture
def games(tmp_path):
    with dealing(tmp_path) as games:
        games.shuffler._random.seed(1)
        games.ledger.open()
        games.ledger._reader.join()
        yield games


def test_the_table_has_the_solvers_rating_of_each_classic_deal():
    table = classic_ratings()
    assert len(table) == 32_000 and [n for n, d in enumerate(table, 1) if d == "5"] == [11982]
    for number in Random(1).sample(range(1, 32_001), 10):
        assert rate(deal(number)).fewest_cells == int(table[number - 1])


@pytest.mark.parametrize("cells", [0, 2])
def test_a_random_deal_is_a_classic_that_can_be_won_with_the_players_cells(games, cells):
    games.preferences.change(cells=cells, difficulty="any")
    for start in (games.shuffler.take() for _ in range(8)):
        assert start.deal <= 32_000 and start.cells == cells
        assert solve(start.position).verdict is Verdict.WINNABLE


def test_the_last_unwon_classic_of_a_difficulty_is_dealt_and_only_then_others(games):
    *won, last = (n for n, digit in enumerate(classic_ratings(), 1) if digit == "4")
    games.ledger.add(*(record(n, deal=n) for n in won))
    assert {games.shuffler.take(Difficulty.EXPERT).deal for _ in range(5)} == {last}
    assert games.shuffler.take(Difficulty.EXPERT, other_than=last).deal != last
    games.ledger.add(record(40_000, deal=last))
    start = games.shuffler.take(Difficulty.EXPERT)
    assert start.deal > 32_000 and rate(start.position).difficulty is Difficulty.EXPERT
