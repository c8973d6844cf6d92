import pytest

from freecell.engine import (
    Card,
    CellTaken,
    DoesNotFit,
    EmptyPile,
    Move,
    NoSuchCell,
    NotARun,
    NotNextHome,
    Pile,
    RunTooLong,
    SamePile,
    StaysHome,
)
from tests.support.boards import cards, position, run_down


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ("12", position("9S", "9C 8H 7S", "", "2D", cells="8D - -", home="AD")),
        ("13", position("9S 8H", "9C", "7S", "2D", cells="8D - -", home="AD")),
        ("13v2", position("9S", "9C", "8H 7S", "2D", cells="8D - -", home="AD")),
        ("1c", position("9S 8H", "9C", "", "2D", cells="8D - 7S", home="AD")),
        ("a2", position("9S 8H 7S", "9C 8D", "", "2D", cells="- - -", home="AD")),
        ("ab", position("9S 8H 7S", "9C", "", "2D", cells="- 8D -", home="AD")),
        ("4h", position("9S 8H 7S", "9C", "", "", cells="8D - -", home="2D")),
    ],
)
def test_a_legal_move(move, after):
    before = position("9S 8H 7S", "9C", "", "2D", cells="8D - -", home="AD")
    assert before.play(Move.parse(move)) == after


@pytest.mark.parametrize(
    ("move", "reason", "message"),
    [
        ("11", SamePile, "a card cannot move to the pile it is on"),
        ("h1", StaysHome, "a foundation does not give cards back"),
        ("31", EmptyPile, "column 3 is empty"),
        ("b1", EmptyPile, "cell b is empty"),
        ("1d", NoSuchCell, "a game with 3 cells has no cell d"),
        ("d1", NoSuchCell, "a game with 3 cells has no cell d"),
        ("1a", CellTaken, "cell a already holds 8D"),
        ("4h", NotNextHome, "3D cannot go home before 2D"),
        ("a2", DoesNotFit, "8D does not go on 9H"),
        ("45", DoesNotFit, "3D does not go on KS"),
        ("13v4", NotARun, "column 1 does not end in a run of 4 cards"),
        ("13v3", RunTooLong, "the run is 3 cards and there is room for 2"),
        ("1bv2", RunTooLong, "the run is 2 cards and there is room for 1"),
    ],
)
def test_an_illegal_move_gives_its_reason(move, reason, message):
    before = position("TC 9S 8H 7S", "9H", "", "3D", cells="8D - QC", home="AD")
    with pytest.raises(reason) as caught:
        before.play(Move.parse(move))
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("length", "onto", "move", "legal"),
    [
        (6, "JD", "12", True),
        (7, "JD", "12", False),
        (3, "KD", "13v3", True),
        (4, "KD", "13v4", False),
    ],
)
def test_two_empty_cells_and_one_empty_column(length, onto, move, legal):
    table = position(run_down(10, length), onto, "", cells="KC KH - -")
    assert table.allows(Move.parse(move)) is legal


@pytest.mark.parametrize(
    ("card", "home", "safe"),
    [
        ("AH", "", True),
        ("2H", "AH", True),
        ("2H", "", False),
        ("3H", "2H 2S AC", False),
        ("5H", "4H 4S 3C", False),
        ("5H", "4H 4S 4C", True),
        ("5H", "3H 4S 4C", False),
        ("5C", "4C 4H 3D", False),
        ("5C", "4C 4H 6D", True),
    ],
)
def test_which_cards_are_safe(card, home, safe):
    assert position(card, home=home).is_safe(Card.parse(card)) is safe


def test_a_run_ends_where_the_colours_stop_alternating():
    table = position("TC 9S 8H 7S", "", cells="8D -")
    assert [table.run(Pile(sign)) for sign in "12ab"] == [cards("9S 8H 7S"), (), cards("8D"), ()]


def test_legal_moves_lists_each_move_once():
    table = position("9S 8H", "", "2D", cells="KC -", home="AD", rest="KS")
    moves = [str(move) for move in table.legal_moves() if str(move.source) in "123ab"]
    assert moves == ["12", "12v2", "1b", "3h", "32", "3b", "a2", "ab"]
