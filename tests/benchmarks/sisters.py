"""Measure the sister games against PySolFC's deals and Freecell Solver.

    python tests/benchmarks/sisters.py [--deals N] [ROW ...]

Times are processor time. Ours include the start of Python; fc-solve's starts are taken off its own.
"""

import argparse
import json
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from freecell.engine import deal, read_moves, read_published, replay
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


def fc_solve(position, method, *more):
    flags, board = for_fc_solve(position)
    return run(["fc-solve", *flags, *method.split(), "-mi", "1000000", "-sel", *more, "-"], board)


def verdict_in(done, start):
    if "is solveable" not in done.output:
        return "unwinnable" if "could not solve" in done.output else "unknown"
    return "winnable" if read_published(start, done.output).wins else "illegal"


def verdicts(rules, deals):
    ours, found = solved(rules, deals)
    starts, times, wrong = [deal(n, rules=rules) for n in range(1, deals + 1)], {}, set()
    for method in COMPLETE:
        runs = [fc_solve(start, method, "-m") for start in starts]
        idle = sum(fc_solve(start, method, "-m", "-mi", "1").seconds for start in starts)
        seconds, theirs = sum(r.seconds for r in runs) - idle, list(map(verdict_in, runs, starts))
        if illegal := theirs.count("illegal"):
            print(f"       {method} takes {seconds:.2f} s, and breaks the rules in {illegal} wins")
            continue
        times[method] = seconds
        for each, other in zip(found, theirs, strict=True):
            if {each["verdict"], other} == {"winnable", "unwinnable"}:
                wrong.add(each["deal"])
    yield not wrong, f"contradicted: {sorted(wrong)}"
    yield share([each["verdict"] != "unknown" for each in found], 0.99, "decided")
    holds, words = ratio(ours.seconds, min(times.values()), 3)
    yield holds, f"{words}, with {min(times, key=times.get)}"


def main():
    rows = {row.__name__: row for row in (layouts, verdicts)}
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
