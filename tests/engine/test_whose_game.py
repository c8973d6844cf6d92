"""No board is read as another game's."""

from dataclasses import replace

import pytest

from freecell.engine import NotationError, Rules, deal, read_board, read_games, read_moves
from tests.support.boards import sister_ending
from tests.support.peers import SISTERS, for_fc_solve

SHAPED = [Rules.SEAHAVEN, Rules.EIGHT_OFF]


def unnamed(position):
    return for_fc_solve(position)[1].rstrip()


def start_of(text, **given):
    """As both readers have it."""
    (game,) = read_games(text, **given)
    assert read_board(text, **given) == game.start
    return game.start


def padded(position):
    """With its cells as fc-solve prints them."""
    homes, _, *columns = unnamed(position).splitlines()
    cells = "".join(f"{card or ''!s:>4}" for card in position.cells)
    return "\n".join([homes, f"Freecells:{cells}", *columns])


@pytest.mark.parametrize("signs", ["♣♦♥♠", "♧♢♡♤", [f"{sign}\ufe0f" for sign in "♣♦♥♠"]])
@pytest.mark.parametrize("rules", [Rules.FREECELL, *SHAPED])
def test_suit_signs_keep_blank_cells(rules, signs):
    start = deal(2, rules=Rules.EIGHT_OFF if rules is Rules.FREECELL else rules)
    if rules is Rules.FREECELL:  # a ten, and a blank before each card
        ace, _, five, _, ten, _, jack, _ = start.cells
        columns = ((ace, five, *start.columns[0]), *start.columns[1:])
        start = replace(start, columns=columns, cells=(None, ten, None, jack), rules=rules)
    text = padded(start).translate(dict(zip(b"CDHS", signs, strict=True)))
    assert start_of(text) == start_of(text.replace("  T", " 10")) == start


@pytest.mark.parametrize("rules", SISTERS)
@pytest.mark.parametrize(
    "header",
    ["#10 {}", "{} #10", "Deal 10: {}", "{}, deal 10", "#10 ({})", "{} · Deal 10", "10\t{}"],
)
def test_a_sisters_name_beside_the_number_names_one_game(rules, header):
    for name in rules.label, rules.value.upper(), rules.label.replace("'", "’"):
        first, second = read_games(f"{header.format(name)}\n1a\n#11")
        assert (first.deal, first.start) == (10, deal(10, rules=rules))
        assert second.start == deal(11)
    (game,) = read_games(header.format(rules.label), rules=Rules.SEAHAVEN)
    assert game.start.rules is rules


@pytest.mark.parametrize(
    "text", ["#10 harder than Seahaven", "#10 Seahaven is next", "# Seahaven\n#10"]
)
def test_a_name_among_other_words_is_a_comment(text):
    assert [game.start for game in read_games(text)] == [deal(10)]


@pytest.mark.parametrize("header", ["#10 Baker's Game", "Baker's Game #10"])
@pytest.mark.parametrize("number", [10, 11])
def test_a_header_names_the_rules_of_the_board_below_it(header, number):
    assert start_of(f"{header}\n{deal(number)}") == deal(number, rules=Rules.BAKERS)


def test_a_header_names_the_rules_of_a_file_of_moves():
    assert len(read_moves("Seahaven #2\n0a 9d", rules=Rules.SEAHAVEN)) == 2
    with pytest.raises(NotationError, match="moves of Baker's Game"):
        read_moves("#10 Baker's Game\n1a")


def test_a_header_may_not_contradict_its_rules_line():
    assert next(read_games("Rules: bakers\n#10 Baker's Game")).start.rules is Rules.BAKERS
    with pytest.raises(NotationError, match=r"line 2: .* both Seahaven Towers and Baker's Game"):
        list(read_games("Rules: seahaven\n#10 Baker's Game"))


@pytest.mark.parametrize("usual", Rules)
@pytest.mark.parametrize("rules", SHAPED)
def test_ten_columns_or_eight_cells_name_their_game(rules, usual):
    for start in deal(3, rules=rules), sister_ending(rules):
        for text in unnamed(start), padded(start), unnamed(start).replace("\n", "\n\n"):
            assert start_of(text, rules=usual) == start


def test_eight_cells_whose_last_blanks_were_trimmed():
    start = deal(3, rules=Rules.EIGHT_OFF)
    assert start_of("\n".join(map(str.rstrip, padded(start).splitlines()))) == start


def test_spaces_after_four_cells_are_not_more_cells():
    start = sister_ending(Rules.FREECELL)
    assert start_of("\n".join(line.ljust(80) for line in padded(start).splitlines())) == start


def test_ten_columns_as_people_type_them():
    start = deal(3, rules=Rules.SEAHAVEN)
    assert start_of(unnamed(start).replace("\n: ", "\n")) == start
    rows = [
        " ".join(map(str, row)) for row in (*zip(*start.columns, strict=True), start.cells[1:3])
    ]
    assert start_of("\n".join(rows)) == start
    ending = sister_ending(Rules.SEAHAVEN)
    assert start_of(unnamed(ending).replace("\n:\n", "\n\n", 1)) == ending


def test_each_board_of_a_text_has_its_own_game_and_its_moves():
    starts = [deal(3, rules=rules) for rules in (*SHAPED, Rules.FREECELL, Rules.SEAHAVEN)]
    moves = ["0a", "1m", "1a", "9d"]
    text = "".join(f"{unnamed(start)}\n{move}\n" for start, move in zip(starts, moves, strict=True))
    games = list(read_games(text))
    assert [(game.start, game.reading.length) for game in games] == [(s, 1) for s in starts]
    assert start_of(f"#3\n{unnamed(starts[0])}") == starts[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Rules: FreeCell\n{unnamed(deal(3, rules=Rules.SEAHAVEN))}", "line 12: a ninth column"),
        (f"Rules: forecell\n{padded(deal(3, rules=Rules.EIGHT_OFF))}", "is in cell 5"),
        (unnamed(deal(3, rules=Rules.SEAHAVEN))[:-3], "the board ends with .. missing"),
        (f"{deal(3)}\n:\n\n", "line 9: a ninth column"),
        (f"{deal(3)}\n:\n:\n:", "line 11: an eleventh column"),
    ],
    ids=["columns", "cells", "a card short", "nine", "eleven"],
)
def test_a_board_of_the_wrong_shape_is_refused(text, cause):
    for read in read_board, lambda text: list(read_games(text)):
        with pytest.raises(NotationError, match=cause):
            read(text)
