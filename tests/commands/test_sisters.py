"""`--game`, and the sister games in what the commands read and write."""

import json
import shutil
from pathlib import Path

import pytest

from freecell.engine import Rules, deal
from tests.support.peers import SISTERS, for_fc_solve


@pytest.mark.parametrize("rules", SISTERS)
def test_what_one_command_writes_the_next_reads_without_the_flag(freecell, rules):
    _, board, _ = freecell("deal", "--game", rules.value, "2")
    _, solution, _ = freecell("solve", "--game", rules.value, "2")
    assert board.startswith(line := f"Rules: {rules.label}\n") and solution.startswith(line)
    for command, text, status in ("solve", board, 0), ("verify", solution, 0):
        found, output, _ = freecell(command, "--json", "-", stdin=text)
        facts = json.loads(output)
        assert (found, facts["game"], facts["cells"]) == (status, rules.value, rules.cells)
    _, output, _ = freecell("analyse", "--json", "--states", "2000", "-", stdin=solution)
    assert json.loads(output)["game"] == rules.value


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("#10 Baker's Game", Rules.BAKERS),
        ("Baker's Game #10", Rules.BAKERS),
        (f"#10 Baker's Game\n{deal(10)}", Rules.BAKERS),
        *((for_fc_solve(deal(10, rules=r))[1], r) for r in (Rules.SEAHAVEN, Rules.EIGHT_OFF)),
    ],
    ids=["after", "before", "above a board", "ten columns", "eight cells"],
)
def test_a_header_or_a_boards_shape_names_the_game_in_every_command(freecell, text, rules):
    for command in "solve --states 99", "verify --game forecell", "analyse --states 99":
        output = freecell(*command.split(), "--json", "-", stdin=text)[1]
        assert json.loads(output)["game"] == rules.value
    assert f"not {rules.label}" in freecell("rate", "-", stdin=text)[2]


def test_a_header_in_a_file_of_moves_names_the_game(freecell):
    output = freecell("verify", "--json", "10", "-", stdin="#10 Baker's Game\n1a")[1]
    assert json.loads(output)["game"] == "bakers"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve --game eight-off --cells 4 1", "Eight Off has 8 cells, not 4"),
        ("--game bakers --deal 1 --cells 2", "Baker's Game has 4 cells, not 2"),
        ("solve --cells 8 1", "0 to 4 cells"),
        ("rate --game bakers 1", "'rate' is for FreeCell, not Baker's Game"),
        ("solve --game klondike 1", "is not one of freecell, bakers"),
        ("--game bakers --daily", "--game needs --deal"),
    ],
)
def test_bad_input(freecell, command, cause):
    status, output, errors = freecell(*command.split())
    assert (status, output) == (2, "") and cause in errors


def test_the_released_keys_of_stats_cover_freecell_alone(freecell):
    shutil.copy(Path(__file__).parents[1] / "profile/formats/3/history.jsonl", ".")
    facts = json.loads(freecell("stats", "--json", "--data-dir", ".")[1])
    assert (facts["played"], facts["games"]) == (0, [])
    assert [game["deal"] for game in facts["sister_games"]["seahaven"]["games"]] == [5]
    assert "\nSeahaven Towers\n" in freecell("stats", "--data-dir", ".")[1]
