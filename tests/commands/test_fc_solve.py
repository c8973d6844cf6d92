"""What fc-solve prints for the sister games, and after an illegal move."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from freecell.engine import Move, Rules, deal
from tests.support.boards import sister_ending
from tests.support.peers import for_fc_solve

needs_fc_solve = pytest.mark.needs("fc-solve")
wide = pytest.mark.parametrize("rules", [Rules.SEAHAVEN, Rules.EIGHT_OFF])


def printed(position, flags):
    game, board = for_fc_solve(position)
    command = ["fc-solve", "-mi", "1000000", *game, *flags.split(), "-"]
    return subprocess.run(command, input=board, capture_output=True, text=True).stdout


def each_way(freecell, start, output):
    """Of giving a board and its moves to `verify`."""
    Path("board").write_text(board := for_fc_solve(start)[1])
    yield freecell("verify", "board", "-", stdin=output)
    yield freecell("verify", "-", stdin=board + output)


@needs_fc_solve
@wide
@pytest.mark.parametrize("flags", ["-m", "-p -t -sam", "-p -sam"])
def test_moves_in_words_win(freecell, rules, flags):
    output = printed(start := deal(2, rules=rules), flags)
    assert [status for status, _, _ in each_way(freecell, start, output)] == [0, 0]


@needs_fc_solve
@wide
@pytest.mark.parametrize("flags", ["-m -sn", "-m -snx", "-p -t -sam -sn"])
def test_short_moves_are_refused_whichever_piles_they_use(freecell, rules, flags):
    for start in deal(2, rules=rules), sister_ending(rules):
        output = printed(start, flags)
        for text in output, output.partition("\n")[2]:
            for status, _, errors in each_way(freecell, start, text):
                assert status == 2 and "run it with -m" in errors


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        *(("seahaven", moves) for moves in ("10a", "1a a10", "1a 105", "10h 10h 2h", "310v2")),
        *(("eight-off", moves) for moves in ("1e", "1b g2", "Move: 1f", "-=-=-\n1f 2k")),
    ],
)
def test_fc_solves_signs_are_refused_in_a_part_of_its_output(freecell, game, moves):
    for command in "verify", "analyse", "solve", "--open":
        status, _, errors = freecell(command, "-", "--game", game, stdin=f"#2\n{moves}")
        assert status == 2 and "run it with -m" in errors


@needs_fc_solve
def test_our_own_signs_may_stand_before_and_after_its_output(freecell):
    start = deal(2, rules=Rules.SEAHAVEN)
    ours = "#2 Seahaven\n9h\n"
    text = ours + printed(start.play(Move.parse("9h", Rules.SEAHAVEN)), "-m") + ours + "0a"
    status, output, _ = freecell("verify", "--json", "-", stdin=text)
    wins = [json.loads(line)["wins"] for line in output.splitlines()]
    assert (status, wins) == (1, [True, False])


@needs_fc_solve
@pytest.mark.parametrize("rules", [Rules.FREECELL, Rules.SEAHAVEN, Rules.EIGHT_OFF])
@pytest.mark.parametrize("number", [1, 5])
@pytest.mark.parametrize("has_banner", [True, False])
def test_boards_after_an_illegal_move_are_the_same_game(freecell, rules, number, has_banner):
    good = printed(deal(2, rules=rules), "-p -t -sam")
    move = list(re.finditer("Move .*", good))[number - 1]
    bad = f"{good[: move.start()]}Move a card from stack 0 to stack 0{good[move.end() :]}"
    text = (bad if has_banner else bad.partition("\n")[2]) + good
    status, output, _ = freecell("verify", "--json", "-", stdin=text)
    first, second = map(json.loads, output.splitlines())
    assert (status, first["game"], first["wins"], second["wins"]) == (1, rules.value, False, True)
    assert first["error"].startswith(f"move {number} (11) is illegal")
    assert "(11) is illegal" in freecell("solve", "-", stdin=bad)[2]


@needs_fc_solve
@pytest.mark.parametrize("flags", ["--game bakers", "--cells 2"])
@pytest.mark.parametrize("style", ["", "-snx"])
def test_a_win_by_other_rules_is_one_game_that_does_not_win(freecell, flags, style):
    text = printed(deal(2), f"-p -t -sam {style}")
    status, output, _ = freecell("verify", *flags.split(), "-", stdin=text)
    assert (status, output.count("\n")) == (1, 1) and "is illegal" in output


def test_a_board_after_a_persons_illegal_move_is_a_new_game(freecell):
    for move in "11", "Move a card from stack 0 to stack 0":
        output = freecell("verify", "-", stdin=f"{deal(1)}\n{move}\n{deal(2)}\n1a")[1]
        assert output.count("\n") == 2
