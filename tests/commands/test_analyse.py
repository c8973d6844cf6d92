import json
from pathlib import Path

from freecell.engine import Game, deal, read_moves, replay
from tests.support.boards import DEAL_1_TURNS, DEAL_1_UNDER_WAY

QUICK = ("analyse", "--states", "3000")


def test_a_published_win_is_graded_move_by_move(freecell):
    status, out, _ = freecell(*QUICK, "--json", "1", "-", stdin=DEAL_1_TURNS)
    answer = json.loads(out)
    turns = answer["turns"]
    assert (status, answer["deal"], answer["cells"], answer["wins"]) == (0, 1, 4, True)
    assert [turn["move"] for turn in turns] == DEAL_1_TURNS.split()
    assert sum(turn["cost"] for turn in turns) == answer["length"] - answer["best"] > 0


def test_each_game_of_a_file_gets_a_line_and_an_illegal_move_gives_status_1(freecell):
    Path("games").write_text(f"#1\n6a ab\n{DEAL_1_UNDER_WAY}\n#1 with 3 cells\n1a 1d")
    status, out, _ = freecell(*QUICK, "--json", "games")
    first, board, illegal = map(json.loads, out.splitlines())
    assert (status, board["deal"], board["turns"], illegal["length"]) == (1, None, [], 1)
    assert "move 2 (1d)" in illegal["error"] and not first["wins"]
    better = replay(
        Game(deal(1)).play("6a").position, read_moves(" ".join(first["turns"][1]["better"]))
    )
    assert better.position.is_won and better.length == first["turns"][1]["to_win"]


def test_the_table_puts_the_losing_move_first(freecell):
    status, out, _ = freecell("analyse", "--states", "50000", "1", "-", stdin="1a 1b 1c 1d")
    lines = out.splitlines()
    assert (status, lines[0]) == (0, "Deal 1 with 4 cells: not won, length 4.")
    assert lines[4].split()[:7] == ["4", "1d", "4C", "to", "a", "cell", "loses"]


def test_bad_input_prints_no_answer(freecell):
    assert freecell(*QUICK, "-", stdin="#1\n1a\n#2\nwhat")[:2] == (2, "")
    assert "MOVES" in freecell(*QUICK, "1")[2]


def test_a_move_made_with_only_safe_cards_left_costs_one(freecell):
    text = "Foundations: H-K C-K D-K S-J\n: KS QS" + "\n:" * 7 + "\n1a ah 1h"
    row = freecell("analyse", "-", stdin=text)[1].splitlines()[-1]
    assert " ".join(row.split()) == "1 1a QS to a cell 1 - only the safe cards home"
