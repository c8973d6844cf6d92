"""`--game`, and the sister games in what the commands read and write."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.peers import SISTERS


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
