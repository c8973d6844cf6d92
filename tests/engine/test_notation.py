import re

import pytest

from freecell.engine import (
    Move,
    NotationError,
    Pile,
    deal,
    read_board,
    read_moves,
    write_moves,
)
from tests.support.boards import DEAL_1_SOLVED, cards
from tests.support.boards import DEAL_1_UNDER_WAY as BOARD

SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def with_signs(text, after=""):
    return re.sub(r"(?<=[2-9ATJQK])[CDHS]\b", lambda suit: SIGNS[suit[0]] + after, text)


TYPED = {
    "short headers": lambda t: t.replace("Foundations", "Founds").replace("Freecells", "FC"),
    "no colons": lambda t: re.sub(r"(?m)^: ", "", t),
    "10 for T": lambda t: t.replace("T", "10"),
    "lower case": str.lower,
    "suit signs": with_signs,
    "emoji suits": lambda t: with_signs(t, "\ufe0f"),
    "commas": lambda t: re.sub(r"(?<!:) ", ", ", t),
    "bare commas": lambda t: t.replace(" ", ","),
    "tabs": lambda t: t.replace(" ", "\t"),
    "no-break spaces": lambda t: t.replace(" ", "\xa0"),
    "blank lines": lambda t: "\n" + t.replace("\n", "\n \n") + "\n\n",
    "Windows line ends": lambda t: t.replace("\n", "\r\n"),
    "comments": lambda t: "# mine\n" + t.replace("\n", " # note\n"),
}


def rows_of(position):
    rows = ([str(c[row]) for c in position.columns if row < len(c)] for row in range(7))
    return "\n".join(map(" ".join, rows))


def test_a_board_reads_as_its_cards():
    board = read_board(BOARD)
    assert board.foundations == (2, 0, 0, 1)
    assert board.cells == (*cards("3D"), None, None, None)
    assert board.columns[5] == cards("7H QC")


@pytest.mark.parametrize("form", TYPED)
def test_typed_forms_read_as_the_same_board(form):
    assert str(read_board(TYPED[form](BOARD))) == BOARD
    assert read_board(TYPED[form](str(deal(617)))) == deal(617)
    assert read_board(TYPED[form](rows_of(deal(617)))) == deal(617)


def test_a_colon_alone_is_an_empty_column():
    text = "Foundations: H-K C-K D-K S-10\n:\n: KS QS JS" + "\n:" * 6
    assert read_board(text).columns == ((), cards("KS QS JS"), *[()] * 6)


def test_a_board_takes_the_games_number_of_cells():
    assert read_board(BOARD, cells=2).cells == (*cards("3D"), None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (BOARD, "", "the board has no columns"),
        ("7H QC", "7H", "line 10: the board ends with QC missing"),
        ("7H QC", "7H JD", "line 8: JD is doubled: it is already on line 3"),
        ("7H QC", "7H 7H", "line 8: 7H is doubled: it is already on this line"),
        ("7H QC", "7H QC AS", "line 8: AS is doubled: it is already on line 1"),
        ("7H QC", "7H QX", "line 8: 'QX' is not a card (write one as JD, 10h or A♠)"),
        ("7H QC", "7H\n: QC", "line 11: a ninth column, and a board has eight"),
        (
            "\n: 7H QC",
            " 7H QC",
            "line 9: the board ends after 7 of 8 columns (write ':' for an empty column)",
        ),
        ("H-0", "H0", "line 1: 'H0' is not a foundation (write H-0, C-2 or S-A)"),
        ("D-0", "H-0", "line 1: the foundation of hearts is given twice"),
        ("3D - - -", "3D\nFC: -", "line 3: a second Freecells line"),
        ("3D - - -", "- - - - 3D", "line 2: 3D is in cell 5, and the game has 4 cells"),
    ],
)
def test_a_wrong_board_is_told_the_line_and_the_cause(old, new, message):
    with pytest.raises(NotationError) as caught:
        read_board(BOARD.replace(old, new))
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("26", Move(Pile.COLUMN_2, Pile.COLUMN_6)),
        ("BH", Move(Pile.CELL_B, Pile.HOME)),
        ("26v4", Move(Pile.COLUMN_2, Pile.COLUMN_6, 4)),
        ("81vc", Move(Pile.COLUMN_8, Pile.COLUMN_1, 12)),
    ],
)
def test_moves(text, move):
    assert (Move.parse(text), str(move)) == (move, text.lower())


@pytest.mark.parametrize("word", ["2", "29", "2e", "266", "26v", "26v0", "26v10"])
def test_a_wrong_move_is_told_its_line(word):
    with pytest.raises(NotationError, match=f"^line 2: '{word}' is not a move"):
        read_moves(f"6a\n6b {word}")


def test_moves_as_typed():
    assert write_moves(read_moves("6A,\t6b; # both\r\n\r\n26V4")) == "6a 6b 26v4"


def test_fc_solves_banner_and_closing_sentences_are_passed_over():
    moves = read_moves(DEAL_1_SOLVED)
    assert (len(moves), str(moves[0]), str(moves[-1])) == (115, "5a", "8h")
