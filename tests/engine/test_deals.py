import subprocess

import pytest

from freecell.engine import LAST_DEAL, NotationError, deal, read_deal_number

BOUNDARIES = [1, 2, LAST_DEAL - 1, LAST_DEAL] + [
    edge + step for edge in (32_000, 1_000_000, 2**31, 2**32, 3 * 2**31) for step in (-1, 0, 1)
]


@pytest.mark.parametrize(
    ("number", "row"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (11982, "AH AS 4H AC 2D 6S TS JS"),
        (1000000, "2D 6H 6S TH JC 3C 4D TD"),
        (4294967296, "TS 5S 2S TD 3C AD JC 6D"),
    ],
)
def test_first_rows(number, row):
    columns = deal(number).columns
    assert " ".join(str(column[0]) for column in columns) == row
    assert list(map(len, columns)) == [7, 7, 7, 7, 6, 6, 6, 6]


@pytest.mark.needs("make-microsoft-freecell-board")
@pytest.mark.parametrize("number", BOUNDARIES)
def test_deals_equal_freecell_solvers(number):
    theirs = subprocess.check_output(
        ["make-microsoft-freecell-board", "-t", str(number)], text=True
    )
    assert str(deal(number)).splitlines() == [f": {line}" for line in theirs.splitlines()]


@pytest.mark.parametrize(
    ("number", "cells", "message"),
    [(0, 4, "no deal 0"), (2**33, 4, "no deal 8589934592"), (1, -1, "not -1"), (1, 5, "not 5")],
)
def test_no_such_game(number, cells, message):
    with pytest.raises(ValueError, match=message):
        deal(number, cells)


@pytest.mark.parametrize("text", ["11982", " #11982\n", "11,982", "11 982", "011982", "１１９８２"])
def test_deal_numbers_as_typed(text):
    assert read_deal_number(text) == 11982


@pytest.mark.parametrize("text", ["", "0", "-1", "1.5", "1,2", "1e3", "8589934592", "9" * 5000])
def test_a_wrong_deal_number_is_told_the_range(text):
    with pytest.raises(NotationError, match="deals run from 1 to 8,589,934,591"):
        read_deal_number(text)
