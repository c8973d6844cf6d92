import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from freecell.engine import deal
from tests.support.boards import DEAL_1_SOLVED, DEAL_1_TURNS, DEAL_1_UNDER_WAY

WINS = (0, "Wins: length 81.\n", "")
MIB = 1024 * 1024


def fc_solve(board, cells=4):
    command = ["fc-solve", "-m", "-snx", "-l", "lg", "--freecells-num", str(cells), "-"]
    return subprocess.run(command, input=board, capture_output=True, text=True, check=True).stdout


def test_a_winning_line(freecell):
    assert freecell("verify", "1", "-", stdin=DEAL_1_SOLVED) == WINS
    assert not sys.stdin.closed


def test_a_board_from_standard_input(freecell):
    Path("moves").write_text(DEAL_1_SOLVED)
    assert freecell("verify", "-", "moves", stdin=freecell("deal", "1")[1]) == WINS


def test_files_as_windows_saves_them(freecell):
    Path("board").write_text(str(deal(1)), encoding="utf-8-sig", newline="\r\n")
    Path("moves").write_text(DEAL_1_SOLVED, encoding="utf-8-sig", newline="\r\n")
    assert freecell("verify", "board", "moves") == WINS


@pytest.mark.parametrize(
    ("cells", "moves", "why"),
    [
        ("4", "6a 12", "move 2 (12) is illegal: 6S does not go on 9C"),
        ("2", "5a 5b 5c", "move 3 (5c) is illegal: a game with 2 cells has no cell c"),
        ("4", "6a 6b 6h", "the line ends at length 2 with 51 of 52 not home"),
        ("4", "", "the line ends at length 0 with 52 of 52 not home"),
    ],
)
def test_a_line_that_does_not_win(freecell, cells, moves, why):
    answer = freecell("verify", "--cells", cells, "1", "-", stdin=moves)
    assert answer == (1, f"Does not win: {why}.\n", "")


def test_the_limit_of_one_mebibyte(freecell):
    Path("full").write_bytes(DEAL_1_SOLVED.encode().ljust(MIB))
    Path("over").write_bytes(DEAL_1_SOLVED.encode().ljust(MIB + 1))
    refused = (2, "", "freecell: over: larger than the limit of 1 MiB\n")
    assert freecell("verify", "1", "full") == WINS
    assert freecell("verify", "1", "over") == refused
    assert freecell("verify", "over", "full") == refused
    assert "1 MiB" in freecell("verify", "1", "-", stdin=" " * (MIB + 1))[2]


@pytest.mark.needs("fc-solve")
@pytest.mark.parametrize(
    ("cells", "numbers"), [(4, range(1, 101)), (3, range(1, 11)), (2, [2, 3, 4, 5, 7, 8, 9])]
)
def test_fc_solves_solutions_win(freecell, cells, numbers):
    for number in map(str, numbers):
        moves = fc_solve(freecell("deal", number)[1], cells)
        status, output, _ = freecell("verify", "--cells", str(cells), number, "-", stdin=moves)
        assert status == 0, f"deal {number}: {output}"
        assert re.fullmatch(r"Wins: length \d+\.\n", output)


@pytest.mark.needs("fc-solve")
def test_fc_solve_reads_a_board_under_way(freecell):
    Path("board").write_text(DEAL_1_UNDER_WAY)
    assert freecell("verify", "board", "-", stdin=fc_solve(DEAL_1_UNDER_WAY + "\n"))[0] == 0


PUBLISHED = DEAL_1_TURNS.replace("v2", "").replace("v4", "")


def test_a_file_of_games_gets_an_answer_for_each(freecell):
    text = f"#1\n{PUBLISHED}\n#2 with 1 cell\n1a 2b\n{DEAL_1_UNDER_WAY}"
    assert freecell("verify", "-", stdin=text) == (
        1,
        "Deal 1 with 4 cells. Wins: length 59.\n"
        "Deal 2 with 1 cell. Does not win: move 2 (2b) is illegal: "
        "a game with 1 cell has no cell b.\n"
        "The board with 4 cells. Does not win: the line ends at length 0 with 49 of 52 not home.\n",
        "",
    )
    status, output, _ = freecell("verify", "--json", "--cells", "0", "-", stdin="#5")
    assert (status, json.loads(output)) == (
        1,
        {"deal": 5, "cells": 0, "game": "freecell"}
        | {"wins": False, "length": 0, "moves": [], "error": None}
        | {"code": "fc1-00b8377vi8dgg4"},
    )


def test_a_bad_line_anywhere_prints_no_answer(freecell):
    status, output, errors = freecell("verify", "-", stdin=f"#1\n{PUBLISHED}#2\nzz")
    assert (status, output) == (2, "") and "line 6: 'zz' is not a move" in errors


def test_a_lone_deal_is_told_that_moves_is_missing(freecell):
    status, _, errors = freecell("verify", "617")
    assert status == 2 and "MOVES" in errors


def test_a_line_is_exact_unless_it_is_said_to_be_published(freecell):
    status, output, _ = freecell("verify", "1", "-", stdin=PUBLISHED)
    assert status == 1 and output.endswith(" With --published, it wins.\n")
    assert freecell("verify", "1", "--published", "-", stdin=PUBLISHED)[:2] == (
        0,
        "Wins: length 59.\n",
    )
    assert "--published" not in freecell("verify", "2", "-", stdin=PUBLISHED)[1]


def test_what_solve_prints_is_game_text(freecell):
    _, solved, _ = freecell("solve", "--cells", "0", "164", "892")
    assert freecell("verify", "-", stdin=solved)[0] == 0


@pytest.mark.parametrize(("text", "cause"), [("#1\n12", "move 1 (12) is illegal"), ("", "no game")])
def test_open_refuses_bad_text_before_any_window(freecell, text, cause):
    status, _, errors = freecell("--open", "-", stdin=text)
    assert status == 2 and cause in errors
