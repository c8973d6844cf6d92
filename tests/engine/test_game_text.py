"""Game text, and each way in which boards and moves are written."""

import subprocess
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.engine import (
    DECK,
    Game,
    NotationError,
    _readings,
    deal,
    read_board,
    read_games,
    read_moves,
    read_published,
    replay,
    write_game,
    write_moves,
)
from freecell.solver import solve
from tests.solver.positions import positions
from tests.support.boards import DEAL_1_TURNS, DEAL_1_UNDER_WAY, cards

PUBLISHED = DEAL_1_TURNS.replace("v2", "").replace("v4", "")
WIN = Game(deal(1))
for _turn in read_moves(DEAL_1_TURNS):
    WIN.play(_turn)
WITH_A_GAP = replay(deal(1), read_moves("6a 6b 6h 6h bh 6b 6c")).position
# Four runs and four empty columns, so that a move with no count can mean many things.
RUNS = """\
Foundations: H-A C-A D-A S-A
: 2S KS QH JS TH 9S 8H 7S 6H 5S 4H 3S
: 2H KH QS JH TS 9H 8S 7H 6S 5H 4S 3H
: 2C KC QD JC TD 9C 8D 7C 6D 5C 4D 3C
: 2D KD QC JD TC 9D 8C 7D 6C 5D 4C 3D
:
:
:
:
"""


def only(text, cells=4):
    (game,) = read_games(text, cells)
    assert replay(game.start, game.reading.moves).position == game.reading.position
    assert replay(game.start, game.reading.moves).length == game.reading.length
    return game


def test_a_published_win_gets_its_counts_and_its_safe_moves():
    game = only(f"#1 by somebody, second try\n{PUBLISHED}")
    assert (game.deal, game.reading.wins, game.reading.length) == (1, True, 59)
    assert list(game.reading.moves) == WIN.line


@pytest.mark.parametrize("at_the_deal", [True, False])
def test_safe_cards_go_home_at_the_deal_or_only_after_the_first_move(at_the_deal):
    game = Game(deal(24), auto_home=at_the_deal)
    game.auto_home = True
    first = game.play("1a" if at_the_deal else "4a")  # with its Ace still there, it moves that
    rest = solve(game.position).moves
    while not game.position.is_won:
        game.play(rest[len(game.line) - len(game.opening.moves) - len(first.moves)])
    written = write_moves(turn.moves[0] for turn in game.turns)
    assert only(f"#24\n{written}").reading.wins


def test_an_exact_line_that_stops_short_stands_as_it_is():
    reading = only("#1\n6a 6b").reading
    assert (write_moves(reading.moves), reading.wins, reading.error) == ("6a 6b", False, None)


def test_otherwise_the_reading_that_gets_furthest_stands():
    words = PUBLISHED.split()
    reading = only(f"#1\n{' '.join(words[:40])} 11").reading
    assert (reading.error.number, reading.length) == (41, 40)
    assert only(f"#1\n{' '.join(words[:40])}").reading.error is None


@given(st.integers(0, 58), st.sampled_from(["1a", "35", "8h", "b2", "67"]), st.integers(1, 3))
def test_whatever_is_reported_of_a_changed_line_replays(index, move, number):
    words = PUBLISHED.split()
    words[index] = move
    reading = only(f"#{number}\n{' '.join(words)}").reading
    assert not reading.wins or number == 1


@pytest.mark.parametrize(
    ("move", "taken"), [("15", 11), ("15v1", 1), ("Move 1 cards from stack 0 to stack 4", 1)]
)
def test_only_a_move_with_no_count_may_take_more(move, taken):
    reading = only(f"{RUNS}{move}\n1h").reading
    assert (len(reading.position.columns[4]), reading.error is None) == (taken, taken > 1)


@pytest.mark.parametrize(
    "text",
    [
        "1. 3a 2. 7h 3. bh",
        "1) 3a\n2) 7h\n3) bh",
        "1.3a, 2.7F, 3.bF",
        "9. 3a 10. 7h 11. bh",
        "Move: 3a\n\n====================\nMove: 7h\nMove: bh",
        "Move a card from stack 2 to freecell 0\nMove a card from stack 6 to the foundations\n"
        f"{DEAL_1_UNDER_WAY}\nMove a card from freecell 1 to the foundations",
    ],
)
def test_moves_as_they_are_written(text):
    assert write_moves(read_moves(text)) == "3a 7h bh"


@pytest.mark.parametrize("text", ["3a 32. 4b", "1. 3a 2. 32."])
def test_a_move_with_a_full_stop_could_be_a_number(text):
    with pytest.raises(NotationError, match=r"line 1: '32\.' could be a move or a move's number"):
        read_moves(text)


@pytest.mark.needs("fc-solve")
@pytest.mark.parametrize(
    "flags", ["-m -sn", "-m", "-p -t -sam", "-p -t -sam -snx", "-p -sam -sn", "-m -snx"]
)
def test_each_of_fc_solves_outputs_is_the_same_win(flags):
    def output(flags):
        command = ["fc-solve", "-l", "lg", *flags.split(), "-"]
        return subprocess.run(command, input=f"{deal(24)}\n", capture_output=True, text=True).stdout

    clean, text = tuple(read_moves(output("-m -snx"))), output(flags)
    assert read_published(deal(24), text).moves == clean
    assert only(f"#24\n{text}").reading.moves == clean


def test_a_blank_line_is_an_empty_column_only_where_one_is_wanted():
    board = str(WITH_A_GAP)
    assert read_board(board.replace("\n:\n", "\n\n")) == WITH_A_GAP
    assert only("\n" + board.replace("\n:\n", "\n\n") + "\n\n").start == WITH_A_GAP
    assert read_board(board.replace("\n", "\n\n")) == WITH_A_GAP
    with pytest.raises(NotationError, match="more than one blank line could"):
        read_board(board.replace("\n:\n", "\n").replace("\n", "\n\n"))


@pytest.mark.parametrize(
    ("line", "cell"),
    [("      3D", 1), ("              3D", 3), ("  3D            ", 0), ("     3D", 0)],
)
def test_cells_go_by_place_only_at_fc_solves_widths(line, cell):
    board = read_board(DEAL_1_UNDER_WAY.replace(" 3D - - -", line))
    assert board.cells.index(cards("3D")[0]) == cell


def test_a_deal_on_one_line_and_columns_with_no_colon():
    start = deal(617)
    dealt = [column[row] for row in range(7) for column in start.columns if row < len(column)]
    assert only(" ".join(map(str, dealt)) + "\n4h").start == start
    # The first column reads as moves too.
    columns = (cards("4H 2C"), *(tuple(dealt[i::7]) for i in range(7)))
    columns = (columns[0], *(tuple(c for c in each if c not in columns[0]) for each in columns[1:]))
    bare = str(replace(start, columns=columns)).replace(": ", "")
    first, second = read_games(f"#1\n5a 5b\n5c 5d\n{bare}\n1a")
    assert (first.reading.length, second.start.columns, second.reading.length) == (4, columns, 1)


def test_headers_and_the_cells_that_they_set():
    text = (
        "# not a header\n#11,982, hard\n#2 with 1 cell\n# Deal 3 with 2 cells: winnable\n#4x\n"
        f"# with 0 cells\n{deal(5)}\n{deal(6)}\n#7\n{deal(7)}"
    )
    found = [(game.deal, len(game.start.cells)) for game in read_games(text, cells=3)]
    assert found == [(11982, 3), (2, 1), (3, 2), (None, 0), (None, 3), (7, 3)]


def test_a_board_that_was_just_reached_is_no_header():
    game = only(f"#1\n6a 6b\n{DEAL_1_UNDER_WAY}\n6b 11")
    assert write_moves(game.reading.moves) == "6a 6b 6h 6h bh 6b"
    assert game.reading.error.number == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no game here"),
        ("# only a comment", "there is no game here"),
        ("\n3a", "line 2: moves come before any game"),
        ("#0", "line 1: there is no deal 0"),
        ("#1 with 5 cells", "line 1: a game has 0 to 4 cells"),
        ("#1\n3a 9h", "line 2: '9h' is not a move"),
        (f"# with 0 cells\n{DEAL_1_UNDER_WAY}", "line 3: 3D is in cell 1"),
        (DEAL_1_UNDER_WAY.replace(" TC", "\n3a"), "the board ends with TC missing"),
    ],
)
def test_bad_text_names_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        list(read_games(text))


@given(positions(), st.lists(st.integers(0, 99), max_size=25))
def test_what_is_written_reads_back(start, choices):
    game = Game(start)
    for choice in choices:
        if moves := list(game.position.legal_moves()):
            game.play(moves[choice % len(moves)])
    read = only(write_game(start, game.line), cells=2)
    assert (read.start, list(read.reading.moves)) == (start, game.line)


def test_dead_ends_are_remembered_and_endless_guessing_is_refused(monkeypatch):
    monkeypatch.setattr(_readings, "_SPARE_TRIES", 20_000)
    assert only(RUNS + "15 51 " * 100).reading.error is None  # 10¹⁰⁰ readings
    with pytest.raises(NotationError, match="can be read in too many ways"):
        only(RUNS + "15 26 37 48 5a " + "ab ba " * 100 + "h1")


def test_a_line_of_endless_choices_stands_as_written_or_is_refused():
    assert only(RUNS + "15 51 " * 1000).reading.length == 2000
    with pytest.raises(NotationError, match="can be read in too many ways"):
        only(RUNS + "15 51 " * 1000 + "h1")


def test_only_the_comments_just_above_a_board_set_its_cells():
    assert len(only(f"# It cannot be won with 2 cells\n\n# Mine\n{deal(1)}").start.cells) == 4
    assert len(only(f"# Played with 2 cells\n# by me\n{deal(1)}").start.cells) == 2


def test_one_marked_column_of_all_the_cards_is_no_deal():
    board = read_board(": " + " ".join(map(str, DECK)) + "\n" * 8)
    assert board.columns == (DECK, *[()] * 7)


PIECES = ["#1", "#", " with 2 cells", ":", "\n", "\n\n", " ", "4h", "KS", "12.", "v", "Freecells:"]
PIECES += ["Foundations:", "H-K", "-", "Move:", "\x00", "٣", "²", "10", "6a", DEAL_1_UNDER_WAY]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join))
def test_any_text_is_read_or_refused(text):
    for read in (read_board, read_moves, lambda text: list(read_games(text))):
        with suppress(NotationError):
            read(text)


@pytest.mark.parametrize(
    ("text", "number", "cells", "moves"),
    [
        *((header, 617, 4, "") for header in ("617", "Deal 617", "game #617", "ms617", "# 617")),
        ("FreeCell Game #617\n83 53", 617, 4, "83 53"),
        ("617\n83\n53", 617, 4, "83 53"),
        ("26", 26, 4, ""),
        ("#617 83 53 6a", 617, 4, "83 53 6a"),
        ("#617,83,53\n6a", 617, 4, "83 53 6a"),
        ("Deal 617: 83 53 with two free cells", 617, 2, "83 53"),
        ("#617 (3 cells) 83 53", 617, 3, "83 53"),
        ("#617 83", 617, 4, ""),
        ("#617 83 53 is how I began", 617, 4, ""),
        ("#617 with 2 free cells", 617, 2, ""),
        ("#617, one cell", 617, 1, ""),
        ("#617 [zero cells]", 617, 0, ""),
        ("#617 needs 2 cells", 617, 4, ""),
        ("#11 982\n1a", 11982, 4, "1a"),
        ("#11\u202f982, 2 cells", 11982, 2, ""),
        ("#1\xa0000 000 1a 2b", 1_000_000, 4, "1a 2b"),
        ("#617 won with one free cell left\n#2; bad\n83", 617, 4, "83"),
        ("\u2066#617\u2069 \u202a83 53\u202c", 617, 4, "83 53"),
        ("#617 100 moves", 617, 4, ""),
        ("> > \ufeff#6\u200b17\n>\n> “83\u200953”", 617, 4, "83 53"),
        ("```text\n#617\n83 53\n```", 617, 4, "83 53"),
    ],
)
def test_a_game_as_people_write_it(text, number, cells, moves):
    game = only(text)
    assert (game.deal, len(game.start.cells)) == (number, cells)
    assert write_moves(game.reading.moves) == moves


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("26\n83 53", "line 1: moves come before any game"),
        ("#617\n835 53 6a", "line 2: '835' is not a move"),
        ("Deal 11.982", "line 1: 'Deal' is not a move"),
        ("#11,98", "line 1: '11,98' is not a deal number"),
        ("Hello\n#617", "line 1: 'Hello' is not a move"),
        ("Rules: Klondike\n#617", "line 1: 'Klondike' is not a game"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(NotationError, match=cause):
        only(text)


def test_a_file_of_moves_may_have_a_header_and_its_numbers_are_moves():
    assert read_moves("#617 83 53\n6a") == read_moves("617\n83 53 6a") == read_moves("83 53 6a")
    assert write_moves(read_moves("26")) == "26"
    for slip in ("99", "83\n535"):
        with pytest.raises(NotationError, match="is not a move"):
            read_moves(slip)


def test_a_quoted_board_keeps_its_cells():
    quoted = "".join(f"> {line}\n" for line in write_game(deal(1, 1), ()).splitlines())
    assert read_board(quoted) == only(quoted).start == deal(1, 1)


@pytest.mark.needs("fc-solve")
@pytest.mark.parametrize("flags", ["", "-p -t", "-sam"])
def test_fc_solves_boards_are_refused_with_the_flag_that_prints_moves(flags):
    command = ["fc-solve", "-l", "lg", *flags.split(), "-"]
    text = subprocess.run(command, input=f"{deal(24)}\n", capture_output=True, text=True).stdout
    for read in (read_moves, only):
        with pytest.raises(NotationError, match="run it with -m"):
            read(text)


def test_a_header_straight_above_another_board_is_its_comment():
    game = only(f"#617 with 2 cells, where I am stuck\n{deal(1)}\n1a")
    assert (game.deal, game.start, game.reading.length) == (None, deal(1, 2), 1)
