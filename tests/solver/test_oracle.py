"""Verdicts agree with Freecell Solver's exhaustive search."""

import random
import subprocess

import pytest

from freecell.engine import Game, Rules, deal
from freecell.solver import Verdict, solve
from tests.support.peers import for_fc_solve


def oracle(position):
    flags, board = for_fc_solve(position)
    # The quick scans of `-l lg` put any card in an empty column, whatever the game.
    method = "" if position.rules.only_kings_fill else "-l lg -ni"
    method += " -to 01ABCDE -sp r:tf -mi 1000000 -sel -m -"
    command = ["fc-solve", *flags, *method.split()]
    done = subprocess.run(command, input=board, capture_output=True, text=True)
    if "This game is solveable." in done.stdout:
        return Verdict.WINNABLE
    assert "I could not solve this game." in done.stdout, done.stderr
    return Verdict.UNWINNABLE


@pytest.mark.needs("fc-solve")
@pytest.mark.parametrize(
    ("cells", "rules"),
    [(cells, Rules.FREECELL) for cells in (3, 2)] + [(rules.cells, rules) for rules in Rules],
)
def test_verdicts_after_careless_play(cells, rules):
    chance, verdicts = random.Random(cells), []
    for _ in range(20):
        game = Game(deal(chance.randint(1, 10**6), cells, rules=rules))
        for _ in range(chance.randint(1, 3 * cells)):
            if moves := list(game.position.legal_moves()):
                game.play(chance.choice(moves))
        verdict = solve(game.position, states=10_000).verdict
        if verdict is not Verdict.UNKNOWN:
            assert verdict is oracle(game.position), str(game.position)
        verdicts.append(verdict)
    assert verdicts.count(Verdict.WINNABLE) >= 2
    assert verdicts.count(Verdict.UNWINNABLE) >= 2
