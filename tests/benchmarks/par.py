"""Measure par and the costs of moves against `solve --shortest`, and say whether each target holds.

    python tests/benchmarks/par.py [--games FILE] [--first N] [ROW ...]

Times are the processor time of whole commands. It needs Linux and fc-solve, and takes half an hour.
"""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from freecell.engine import Rules, deal, read_games, write_game
from freecell.solver import Difficulty, rate, solve
from freecell.solver.internal import turns_of
from tests.benchmarks.solver import ANALYSE, SOLVE, qsi_seconds, ratio, run, share


def against_the_shortest(numbers, *flags):
    """Par's run, and its length beside the shortest for each deal where that is proved."""
    runs = [run([*SOLVE, flag, *flags, *map(str, numbers)]) for flag in ("--short", "--shortest")]
    pars, best = ([json.loads(line) for line in each.output.splitlines()] for each in runs)
    both = zip(pars, best, strict=True)
    return runs[0], [(par["length"], least["length"]) for par, least in both if least["proved"]]


def freecell(options):
    runs, pairs, theirs = [], [], 0
    # In turns, so that a busy spell slows both alike.
    for first in range(options.first, options.first + 200, 25):
        ours, found = against_the_shortest(numbers := range(first, first + 25))
        runs, pairs = [*runs, ours], pairs + found
        theirs += sum(qsi_seconds(deal(number)) for number in numbers)
    yield share([par == least for par, least in pairs], 0.96, "par is the proved shortest")
    worst = max(par - least for par, least in pairs)
    yield worst <= 1, f"at worst {worst} over (target 1)"
    quick, words = ratio(sum(each.seconds for each in runs), theirs, 2)
    peak = max(each.mebibytes for each in runs)
    yield quick and peak <= 256, f"{words}; {peak:.0f} MiB (target 256)"


def others(options):
    sisters = [("--game", rules.value) for rules in Rules if rules is not Rules.FREECELL]
    for flags in (*sisters, ("--cells", "2"), ("--cells", "3")):
        _, pairs = against_the_shortest(range(options.first, options.first + 100), *flags)
        over = statistics.mean(par / least - 1 for par, least in pairs)
        worst = max(par - least for par, least in pairs)
        words = f"{over:.2%} over {len(pairs)} proved shortest, at worst {worst} (target 0.5%, 2)"
        yield over <= 0.005 and worst <= 2, f"{' '.join(flags)}: {words}"


def costs(options):
    """The first 20 wins of Hard and Expert deals. A cost whose truth is unproved is left out."""
    hard = Difficulty.HARD, Difficulty.EXPERT
    games = [g for g in read_games(options.games.read_text()) if rate(g.start).difficulty in hard]
    right, runs, theirs = [], [], 0
    for game in games[:20]:
        runs.append(run([*ANALYSE, "-"], write_game(game.start, game.reading.moves, game.deal)))
        theirs += qsi_seconds(game.start)
        turns = json.loads(runs[-1].output)["turns"]
        _, positions = turns_of(game.start, game.reading.moves)
        for i in sorted(range(len(turns)), key=lambda i: (turns[i]["cost"], i))[-3:]:
            before, after = (solve(each, shortest=True) for each in positions[i : i + 2])
            if before.proved and after.proved:
                right.append(turns[i]["cost"] == 1 + after.length - before.length)
    yield share(right, 0.95, f"in {len(runs)} games, the costliest three have their true cost")
    quick, words = ratio(sum(each.seconds for each in runs), theirs, 12)
    yield quick, f"analyses: {words}; longest {max(each.seconds for each in runs):.1f} s"


def main():
    rows = {row.__name__: row for row in (freecell, others, costs)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(rows)}; all by default")
    parser.add_argument("--first", type=int, default=2_000_001, help="the first deal of a range")
    parser.add_argument("--games", type=Path, help="a game text of wins that people played")
    os.environ["FREECELL_SOLVER_QUIET"] = "1"
    options, missed = parser.parse_args(), False
    if "costs" in (options.rows or rows) and not options.games:
        parser.error("the row 'costs' needs a --games file")
    for row in options.rows or rows:
        for holds, text in rows[row](options):
            print("holds " if holds else "MISSED", text, flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
