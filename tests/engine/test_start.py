import datetime as dt

import pytest

from freecell.engine import daily_deal, deal, read_board
from freecell.engine.internal import Start
from tests.support.boards import DEAL_1_UNDER_WAY

DATE = dt.date(2026, 12, 25)


def test_a_deal_has_four_cells_unless_it_says_otherwise():
    assert (Start(617).position, Start(617, 2).position) == (deal(617), deal(617, 2))


def test_a_daily_is_its_dates_deal_and_yet_another_start():
    daily, numbered = Start.of_daily(DATE), Start(daily_deal(DATE))
    assert (daily.daily, daily.deal, daily.position) == (DATE, numbered.deal, numbered.position)
    assert daily != numbered


@pytest.mark.parametrize("cells", [4, 3])
def test_a_board_has_no_number_and_its_own_cells(cells):
    board = read_board(DEAL_1_UNDER_WAY.replace("3D - - -", "3D"), cells=cells)
    start = Start.of_board(board)
    assert (start.deal, start.cells, start.daily, start.position) == (0, cells, None, board)


def test_it_is_a_value_whether_or_not_its_cards_have_been_dealt():
    dealt = Start(1)
    assert dealt.position == deal(1)
    assert {dealt, Start(1), Start(1, 3)} == {Start(1, 4), Start(1, 3)}
