import pytest

from freecell.coach.turning_point import turning_point
from freecell.engine import Move
from freecell.solver import Verdict
from freecell.text.moves import hint
from tests.support.boards import position


@pytest.mark.parametrize(
    ("columns", "move", "words"),
    [
        (["AS 9H"], "1b", "9♥ to a free cell: frees the A♠."),
        (["9H 8S", "TC"], "12", "The 9♥ run onto 10♣: empties a column."),
        (["5C"], "a1", "4♦ onto 5♣: frees a cell."),
        (["AD 7C 9H", ""], "12", "9♥ to the empty column: digs toward the A♦."),
        (["7C AH"], "1h", "A♥ home: uncovers the 7♣."),
    ],
)
def test_a_hint_says_what_the_move_does(columns, move, words):
    assert hint(position(*columns, cells="4D - - -"), Move.parse(move)) == words


@pytest.mark.parametrize(
    ("verdicts", "winnable", "lost", "is_exact"),
    [
        ("wwwll", 2, 3, True),
        ("ww??l", 1, 4, False),
        ("lll", None, 0, False),
        ("w?w", 2, None, False),
    ],
)
def test_the_turning_point_claims_no_more_than_is_proved(verdicts, winnable, lost, is_exact):
    meaning = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}
    point = turning_point(verdicts, meaning.get)
    assert (point.winnable, point.lost, point.is_exact) == (winnable, lost, is_exact)
