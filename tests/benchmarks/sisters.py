"""Measure the sister games against PySolFC's deals and Freecell Solver.

    python tests/benchmarks/sisters.py [--deals N] [ROW ...]

Times are processor time. Ours include the start of Python; fc-solve's starts are taken off its own.
"""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from freecell.engine import deal, read_moves, replay
from tests.benchmarks.solver import SOLVE, ratio, run, share
from tests.support.peers import SISTERS, for_fc_solve, layout_of, pysol_layout

COMPLETE = ("-to 01ABCDE -sp r:tf", "-l lg -ni -to 01ABCDE -sp r:tf")


def solved(rules, deals, *flags):
    """A run of ours and its answers, once every line in it has been replayed to the win."""
    ours = run([*SOLVE, "--game", rules.value, *flags, f"1-{deals}"])
    found = [json.loads(line) for line in ours.output.splitlines()]
    for each in (each for each in found if each["verdict"] == "winnable"):
        moves = read_moves(" ".join(each["moves"]), rules=rules)
        end = replay(deal(each["deal"], rules=rules), moves)
        if not end.position.is_won or end.length != each["length"]:
            sys.exit(f"deal {each['deal']}: the line does not win at its length")
    return ours, found


def layouts(rules, deals):
    numbers = range(1, deals + 1)
    same = [layout_of(deal(n, rules=rules)) == pysol_layout(n, rules) for n in numbers]
    yield share(same, 1, "layouts equal")


def fc_solve(position, method, most=1_000_000):
    flags, board = for_fc_solve(position)
    done = run(["fc-solve", *flags, *method.split(), "-mi", str(most), "-sel", "-m", "-"], board)
    is_won, is_lost = "is solveable" in done.output, "could not solve" in done.output
    return "winnable" if is_won else "unwinnable" if is_lost else "unknown", done.seconds


def verdicts(rules, deals):
    ours, found = solved(rules, deals)
    starts, times, wrong = [deal(n, rules=rules) for n in range(1, deals + 1)], {}, set()
    for method in COMPLETE:
        theirs = [fc_solve(start, method) for start in starts]
        idle = sum(fc_solve(start, method, 1)[1] for start in starts)
        times[method] = sum(seconds for _, seconds in theirs) - idle
        pairs = (
            (each, {each["verdict"], other}) for each, (other, _) in zip(found, theirs, strict=True)
        )
        wrong |= {each["deal"] for each, both in pairs if both == {"winnable", "unwinnable"}}
    yield not wrong, f"contradicted: {sorted(wrong)}"
    yield share([each["verdict"] != "unknown" for each in found], 0.99, "decided")
    holds, words = ratio(ours.seconds, min(times.values()), 3)
    yield holds, f"{words}, with {min(times, key=times.get)}"


def par(rules, deals):
    (_, pars), (_, best) = (solved(rules, deals, flag) for flag in ("--short", "--shortest"))
    pairs = [
        (a["length"], b["length"])
        for a, b in zip(pars, best, strict=True)
        if a["length"] and b["proved"]
    ]
    over = statistics.mean(length / least - 1 for length, least in pairs)
    yield over <= 0.03, f"par is {over:.2%} over the {len(pairs)} proved shortest (target 3%)"


def main():
    rows = {row.__name__: row for row in (layouts, verdicts, par)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(rows)}; all by default")
    parser.add_argument("--deals", type=int, default=1000)
    os.environ["FREECELL_SOLVER_QUIET"] = "1"
    options, missed = parser.parse_args(), False
    for row in options.rows or rows:
        for rules in SISTERS:
            for holds, text in rows[row](rules, options.deals):
                print("holds " if holds else "MISSED", f"{rules.label}: {text}", flush=True)
                missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
