"""`solve --plan`, and what `analyse` says about losing."""

import json

import pytest

from freecell.engine import Card, Game, Rules, deal, read_moves, replay
from freecell.solver import Verdict, plan, solve
from freecell.solver.internal import key_of
from tests.support.losses import as_play, counted, tried


@pytest.mark.parametrize("rules", Rules)
def test_each_step_of_a_plan_reaches_its_goal_and_the_line_is_no_longer(freecell, rules):
    flags = "--json", "--game", rules.value, "--states", "20000", "1-6"
    planned, short = (freecell("solve", flag, *flags)[1] for flag in ("--plan", "--short"))
    goals = set()
    for answer, plain in zip(
        *(map(json.loads, o.splitlines()) for o in (planned, short)), strict=True
    ):
        assert [move for step in answer["plan"] for move in step["moves"]] == answer["moves"]
        position, length = deal(answer["deal"], rules=rules), 0
        for step in answer["plan"]:
            end = replay(position, read_moves(" ".join(step["moves"]), rules=rules))
            card = step["card"] and Card.parse(step["card"])
            if step["goal"] == "home":
                assert (
                    position.foundations[card.suit]
                    < card.rank
                    <= end.position.foundations[card.suit]
                )
            elif step["goal"] == "column":
                index = [column[:1] for column in position.columns].index((card,))
                assert not end.position.columns[index]
            assert end.position.is_won == (step["goal"] == "win") == (card is None)
            position, length = end.position, length + end.length
            goals.add(step["goal"])
        assert position.is_won == bool(plain["moves"])
        assert (length or None) == answer["length"] == plain["length"]
    assert goals >= {"home", "win"} and ("column" in goals or rules is not Rules.FREECELL)


def test_a_plan_in_words_passes_verify(freecell):
    _, output, _ = freecell("solve", "--plan", "1")
    assert "\n# Get A" in output and "\n# Win.\n" in output
    assert freecell("verify", "1", "-", stdin=output) == (0, "Wins: length 38.\n", "")


def test_any_win_has_a_plan_and_nothing_else_has():
    detour = read_moves("1a ab")
    line = (*detour, *solve(replay(deal(1), detour).position).moves)
    assert replay(deal(1), [m for step in plan(deal(1), line) for m in step.moves]).position.is_won
    with pytest.raises(ValueError, match="wins"):
        plan(deal(1), line[:-1])


def test_an_analysis_counts_the_losing_choices_and_says_what_a_loss_shut_out(freecell):
    moves = "1a 1b 1c 1d"
    output = freecell("analyse", "--json", "--states", "120000", "1", "-", stdin=moves)[1]
    turns = json.loads(output)["turns"]
    for turn, (before, _) in zip(turns, counted(deal(1), read_moves(moves)), strict=True):
        after = (Game(before.play(move)).position for move in before.legal_moves())
        others = {key_of(each): each for each in after if key_of(each) != key_of(before)}
        lost = sum(solve(each).verdict is Verdict.UNWINNABLE for each in others.values())
        assert (turn["choices"], turn["losing"]) == (len(others), lost)
    assert [bool(turn["needed"]) for turn in turns] == [False, False, False, True] and lost

    needed, now = turns[-1]["needed"], replay(deal(1), read_moves(moves)).position
    line = read_moves(" ".join(needed["line"]))
    assert replay(before, line).position.is_won
    *possible, shut_out = [as_play(*each) for each in counted(before, line)][: needed["step"]]
    for play in possible:
        now = tried(now, play)
    assert not tried(now, shut_out)
    assert needed["reason"] == "place_gone" and shut_out[1] in now.cells
