import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.boards import DEAL_1_SOLVED


def test_deal_prints_a_board(freecell):
    status, output, errors = freecell("deal", "1")
    lines = output.splitlines()
    assert (status, errors, len(lines)) == (0, "", 8)
    assert (lines[0], lines[7]) == (": JD KD 2S 4C 3S 6D 6S", ": 5H 3H 3C 7S 7D TC")


def test_help_returns_like_any_command(freecell):
    status, output, errors = freecell("verify", "--help")
    assert (status, errors) == (0, "")
    assert "WHAT [MOVES]" in output


def test_stats_before_any_game(freecell):
    status, output, _ = freecell("stats", "--json", "--data-dir", "none")
    nothing = {"played": 0, "won": 0, "streak": 0, "games": []}
    sisters = dict.fromkeys(["bakers", "forecell", "eight-off", "seahaven"], nothing)
    assert json.loads(output) == nothing | {"daily_streak": 0, "sister_games": sisters}
    assert status == 0
    assert not Path("none").exists()


def test_stats_of_a_history(freecell):
    game = {"deal": 617, "cells": 3, "daily": None, "moves": 9, "seconds": 4.5, "assisted": False}
    games = [game | {"won": won} for won in (True, False, True, True)]
    lines = [
        json.dumps(game | {"id": f"{index:032x}", "ended": "2026-01-01T12:00:00Z", "order": index})
        for index, game in enumerate(games)
    ]
    Path("history.jsonl").write_text("\n".join([*lines, lines[0], "{torn"]))
    warning = "freecell: history.jsonl: unreadable lines: 1\n"
    status, table, errors = freecell("stats", "--data-dir", ".")
    assert (status, errors) == (0, warning)
    assert [row.split() for row in table.splitlines()[1:5]] == [
        ["Played", "4", "0", "4", "0", "0"],
        ["Won", "3", "0", "3", "0", "0"],
        ["Win", "rate", "75%", "-", "75%", "-", "-"],
        ["Win", "streak", "2", "0", "2", "0", "0"],
    ]
    assert json.loads(freecell("stats", "--json", "--data-dir", ".")[1])["games"] == games


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("shuffle", "invalid choice"),
        ("--colour", "unrecognized arguments: --colour"),
        ("deal", "required: N"),
        ("deal 0", "there is no deal 0"),
        ("deal -3", "'-3' is not a deal number"),
        ("deal 8589934592", "deals run from 1 to 8,589,934,591"),
        ("--deal one", "'one' is not a deal number"),
        ("--deal 1 --cells 5", "--cells: invalid choice"),
        ("--cells 3", "--cells needs --deal"),
        ("--size big", "'big' is not a size"),
        ("--size 10x10", "from 320 to 8192"),
        ("--fullscreen deal 1", "--fullscreen is for the window"),
        ("stats --data-dir words", "'words' is not a folder"),
        ("verify 1", "required: MOVES"),
        ("verify 0 -", "there is no deal 0"),
        ("verify 1-9 -", "'1-9' is not a deal number"),
        ("verify - -", "cannot both come from standard input"),
        ("verify 1 absent", "absent: No such file"),
        ("verify 1 .", "freecell: .: "),
        ("verify 1 words", "words: line 2: 'hello' is not a move"),
        ("verify words -", "words: line 2: 'hello' is not a move"),
        ("verify 1 wide", "wide: not UTF-8 text"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(freecell, arguments, cause):
    Path("words").write_text("\nhello")
    Path("wide").write_text("6a", encoding="utf-16")
    status, output, errors = freecell(*arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert errors.startswith("freecell: ")
    assert cause in errors


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("deal 1", 0), ("verify 1 -", 0), ("stats --data-dir {}", 0), ("--help", 0), ("--deal 0", 2)],
)
def test_commands_without_a_window_never_import_pygame(pytestconfig, tmp_path, arguments, status):
    words = [word.format(tmp_path) for word in arguments.split()]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "freecell", *words],
        cwd=pytestconfig.rootpath,
        input=DEAL_1_SOLVED,
        capture_output=True,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == status
    assert "freecell.engine" in imported
    assert not [name for name in imported if name.startswith(("pygame", "Traceback"))]


def test_the_daily_deal_needs_no_time_zones_of_the_system(pytestconfig, tmp_path):
    command = [sys.executable, pytestconfig.rootpath / "main.py", "stats", "--data-dir", tmp_path]
    done = subprocess.run(command, env=os.environ | {"PYTHONTZPATH": ""}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_version_is_the_packages(freecell):
    status, output, errors = freecell("--version")
    assert (status, output.splitlines()[0], errors) == (0, f"FreeCell {version('freecell')}", "")


def test_cells_are_refused_where_they_would_change_nothing(freecell):
    assert freecell("--cells", "2", "daily") == (2, "", "freecell: 'daily' takes no --cells\n")
