"""Measure how near the needed move of a loss is, and how often a hint's move serves its goal.

python tests/benchmarks/winning.py [--first N]
"""

import argparse
import sys
import time
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from freecell.coach.aim import Gain
from freecell.coach.hint_line import HintLine
from freecell.engine import Game, Rules, deal
from freecell.solver import solve
from freecell.solver.internal import AT_ONCE, WhyLost
from tests.benchmarks.solver import share
from tests.support.losses import losses


def explanations(rules, first):
    near, seconds = [], []
    for game, move in islice(losses(rules, first), 200):
        began = time.process_time()
        needed = WhyLost(game.position, move).answer()
        seconds.append(time.process_time() - began)
        near.append(bool(needed and needed.step <= AT_ONCE))
    holds, words = share(near, 0.9, "the needed move is within two")
    return (
        holds,
        f"{words}; mean {sum(seconds) / len(seconds):.2f} s, at worst {max(seconds):.2f} s",
    )


def plans(rules, first):
    served, longest = [], 0
    for number in range(first, first + 40):
        game, line = Game(deal(number, rules=rules)), HintLine()
        line.follow(game.position, moves := solve(game.position, short=True, states=200_000).moves)
        while moves and not game.position.is_won:
            began = time.process_time()
            hint = line.next_move(game.position)
            longest = max(longest, time.process_time() - began)
            served.append(bool(hint.aim and hint.aim.gain in (Gain.HOME, Gain.COLUMN, Gain.WIN)))
            game.play(hint.move)
    holds, words = share(served, 0.95, "a hint names a goal that its move serves")
    return holds, f"{words}; planning takes {1000 * longest:.0f} ms at worst"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=2_000_001, help="the first deal")
    first, missed = parser.parse_args().first, False
    for row in (explanations, plans):
        for rules in Rules:
            holds, text = row(rules, first)
            print("holds " if holds else "MISSED", f"{rules.label}: {text}", flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
