"""Measure `freecell solve` against Freecell Solver, and say whether each target holds.

    python tests/benchmarks/solver.py [--reference FILE] [ROW ...]

Times are the processor time of whole commands, start-up included. It needs Linux and fc-solve.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from freecell.engine import deal, read_moves, replay  # noqa: E402

SOLVE = [sys.executable, "-m", "freecell", "solve", "--json"]


@dataclass
class Run:
    output: str
    seconds: float
    mebibytes: float


def run(command, given=""):
    with tempfile.TemporaryFile("w+") as stdin:
        stdin.write(given)
        stdin.seek(0)
        with subprocess.Popen(
            command, stdin=stdin, stdout=subprocess.PIPE, text=True, cwd=ROOT
        ) as process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
    # fc-solve's status says whether it won.
    if status and command[0] != "fc-solve":
        sys.exit(f"failed: {' '.join(command)}")
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def answers(ours):
    """The answers of a run, once every line in it has been replayed to the win."""
    found = [json.loads(line) for line in ours.output.splitlines()]
    for answer in found:
        if answer["verdict"] == "winnable":
            moves = read_moves(" ".join(answer["moves"]))
            end = replay(deal(answer["deal"], answer["cells"]), moves)
            if not end.position.is_won or end.length != answer["length"]:
                sys.exit(f"deal {answer['deal']}: the line does not win at its length")
    return found


def deals_that_are(verdict, found):
    return [answer["deal"] for answer in found if answer["verdict"] == verdict]


def ratio(ours, theirs, most):
    text = f"{ours:.2f} s against {theirs:.3f} s, {ours / theirs:.1f}x (target {most}x)"
    return ours <= most * theirs, text


def thousand(options):
    first, last = options.first, options.first + 999
    peer = ["freecell-solver-range-parallel-solve", str(first), str(last), "1000", "-l", "lg"]
    theirs = [run(peer).seconds for _ in range(3)]
    ours = run([*SOLVE, f"{first}-{last}"])
    theirs += [run(peer).seconds for _ in range(3)]
    unknown = deals_that_are("unknown", answers(ours))
    quick, times = ratio(ours.seconds, statistics.median(theirs), 30)
    yield quick and not unknown, f"deals {first}-{last}: {len(unknown)} unknown; {times}"


def proof(options):
    peer = ["fc-solve", "-to", "01ABCDE", "-sp", "r:tf", "-"]
    pairs = [(run([*SOLVE, "11982"]), run(peer, f"{deal(11982)}\n")) for _ in range(5)]
    ours, theirs = (statistics.median(r.seconds for r in runs) for runs in zip(*pairs, strict=True))
    (answer,) = answers(pairs[0][0])
    quick, times = ratio(ours, theirs, 10)
    yield quick and answer["verdict"] == "unwinnable", f"deal 11982: {answer['verdict']}; {times}"


def short(options):
    lengths, ours, theirs = [], 0, 0
    # In turns of ten, so that a busy spell slows both alike.
    for first in range(1, 101, 10):
        batch = run([*SOLVE, "--short", f"{first}-{first + 9}"])
        lengths += [answer["length"] for answer in answers(batch)]
        ours += batch.seconds
        for number in range(first, first + 10):
            theirs += run(["fc-solve", "-l", "qsi", "-"], f"{deal(number)}\n").seconds
    mean = statistics.mean(lengths)
    quick, times = ratio(ours, theirs, 4)
    yield quick and mean <= 33.6, f"--short 1-100: mean length {mean:.2f} (target 33.6); {times}"


def memory(options):
    # The empty-handed search is the largest, so the row fails unless the budget runs out.
    ours = run([*SOLVE, "--cells", "2", str(options.hard)])
    (answer,) = answers(ours)
    yield (
        ours.mebibytes <= 300 and answer["verdict"] == "unknown",
        f"deal {options.hard}, 2 cells: {answer['verdict']} after {answer['states']} positions; "
        f"{ours.seconds:.1f} s, peak {ours.mebibytes:.0f} MiB (target 300)",
    )


def classic(options):
    ours = run([*SOLVE, "1-32000"])
    found = answers(ours)
    won, lost = deals_that_are("winnable", found), deals_that_are("unwinnable", found)
    yield (
        len(won) == 31999 and lost == [11982],
        f"deals 1-32000: {len(won)} lines replay; unwinnable {lost}; {ours.seconds:.0f} s",
    )


def fewer(options):
    lines = options.reference.read_text().splitlines()
    fewest = dict(map(int, line.split()) for line in lines)
    for cells in (3, 2):
        ours = run([*SOLVE, "--cells", str(cells), "1-2000"])
        found = answers(ours)
        wrong = [n for n in deals_that_are("winnable", found) if fewest[n] > cells]
        wrong += [n for n in deals_that_are("unwinnable", found) if fewest[n] <= cells]
        unknown = deals_that_are("unknown", found)
        yield (
            not wrong and len(found) - len(unknown) >= 1980,
            f"deals 1-2000, {cells} cells: contradicted {wrong}; unknown {unknown} (target 20 at "
            f"most); {ours.seconds:.0f} s, peak {ours.mebibytes:.0f} MiB",
        )


ROWS = {row.__name__: row for row in (thousand, proof, short, memory, classic, fewer)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; all by default")
    parser.add_argument("--first", type=int, default=1, help="the first of the thousand deals")
    parser.add_argument("--hard", type=int, default=982, help="a deal unknown with two cells")
    parser.add_argument("--reference", type=Path, help="lines of: deal, fewest cells that win it")
    options = parser.parse_args()
    os.environ["FREECELL_SOLVER_QUIET"] = "1"
    rows = options.rows or list(ROWS)
    if strange := set(rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(strange))}")
    if "fewer" in rows and not (options.reference and options.reference.is_file()):
        parser.error("the row 'fewer' needs a --reference file")
    missed = False
    for row in rows:
        for holds, text in ROWS[row](options):
            print("holds " if holds else "MISSED", text, flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
