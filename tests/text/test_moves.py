import pytest

from freecell.coach.shown_move import ShownMove
from freecell.engine import Move
from freecell.text.moves import pointed_at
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
    hint = ShownMove(position(*columns, cells="4D - - -"), Move.parse(move))
    assert pointed_at(hint) == words
