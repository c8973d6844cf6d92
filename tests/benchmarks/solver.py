"""Measure `freecell solve` against Freecell Solver, and say whether each target holds.

    python tests/benchmarks/solver.py [--reference FILE] [--games FILE] [--truth FILE] [ROW ...]

Times are the processor time of whole commands, start-up included. It needs Linux and fc-solve.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from freecell.asset_files import asset  # noqa: E402
from freecell.coach.coach import Coach  # noqa: E402
from freecell.coach.knowledge import Knowledge  # noqa: E402
from freecell.engine import Game, deal, read_games, read_moves, replay, write_game  # noqa: E402
from freecell.engine.internal import Start  # noqa: E402
from freecell.profile.memory_store import MemoryStore  # noqa: E402
from freecell.solver import analyse, solve  # noqa: E402
from freecell.table.table import Table  # noqa: E402
from tests.benchmarks.true_lengths import true_lengths  # noqa: E402
from tests.support.exhaustive import shortest_win  # noqa: E402

os.environ["FREECELL_SOLVER_QUIET"] = "1"
SOLVE = [sys.executable, "-m", "freecell", "solve", "--json"]
ANALYSE = [*SOLVE[:3], "analyse", "--json"]
PROVE = ["fc-solve", "-to", "01ABCDE", "-sp", "r:tf", "-"]
UNWINNABLE = (146692, 186216, 455889, 495505, 512118, 517776, 781948)
MILLIONS = ("--states", "5000000")
# Deal, cells and the moves played.
HARD = [(891, 2, ""), (1159, 2, ""), (982, 2, ""), (94717719, 4, ""), (57148, 4, "")]
HARD += [(863956, 2, "2b 78 56"), (237374, 2, "34"), (693171, 4, "4a")]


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
    # A child inherits the peak memory of this process, so a run that fills --truth overstates it.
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
    text = f"{ours:.2f} s against {theirs:.3f} s, {ours / theirs:.2f}x (target {most}x)"
    return ours <= most * theirs, text


def medians(pairs):
    return (statistics.median(r.seconds for r in runs) for runs in zip(*pairs, strict=True))


def batch(options):
    first, last = options.first, options.first + 31_999
    peer = ["freecell-solver-range-parallel-solve", str(first), str(last), "32000", "-l", "lg"]
    began, ours = time.perf_counter(), run([*SOLVE, f"{first}-{last}"])
    waited, theirs = time.perf_counter() - began, run(peer)
    unknown = deals_that_are("unknown", answers(ours))
    quick, times = ratio(ours.seconds, theirs.seconds, 1.5)
    yield quick, f"deals {first}-{last}: {len(unknown)} unknown; {times}; waited {waited:.1f} s"


def proof_pairs():
    return [(run([*SOLVE, "11982"]), run(PROVE, f"{deal(11982)}\n")) for _ in range(7)]


def proof(options):
    pairs = proof_pairs()
    (answer,) = answers(pairs[0][0])
    quick, times = ratio(*medians(pairs), 1.5)
    yield quick and answer["verdict"] == "unwinnable", f"deal 11982: {answer['verdict']}; {times}"


def proofs(options):
    ours = run([*SOLVE, *MILLIONS, *map(str, UNWINNABLE)])
    theirs = sum(run(PROVE, f"{deal(number)}\n").seconds for number in UNWINNABLE)
    proved = deals_that_are("unwinnable", answers(ours))
    quick, times = ratio(ours.seconds, theirs, 1)
    yield quick and len(proved) == 7, f"the other seven: {len(proved)} proved; {times}"


def memory(options):
    # The empty-handed search is the largest, so the row fails unless the budget runs out.
    for number, cells in (("982", "2"), ("94717719", "4")):
        ours = run([*SOLVE, *MILLIONS, "--cells", cells, number])
        (answer,) = answers(ours)
        yield (
            ours.mebibytes <= 256 and answer["verdict"] == "unknown",
            f"deal {number}, {cells} cells: {answer['verdict']} after {answer['states']} "
            f"positions; {ours.seconds:.1f} s, peak {ours.mebibytes:.0f} MiB (target 256)",
        )


def classic(options):
    lines = options.reference.read_text().splitlines()
    fewest = dict(map(int, line.split()) for line in lines)
    for cells in (4, 3, 2):
        ours = run([*SOLVE, *MILLIONS, "--cells", str(cells), "1-32000"])
        found = answers(ours)
        wrong = [n for n in deals_that_are("winnable", found) if fewest[n] > cells]
        wrong += [n for n in deals_that_are("unwinnable", found) if fewest[n] <= cells]
        unknown = deals_that_are("unknown", found)
        yield (
            not wrong and len(unknown) <= 32,
            f"deals 1-32000, {cells} cells: contradicted {wrong}; {len(unknown)} unknown (target "
            f"32 at most); {ours.seconds:.0f} s",
        )


def ratings(options):
    fewest = dict(map(int, line.split()) for line in options.reference.read_text().splitlines())
    names = ("easy", "easy", "medium", "hard", "expert", "unwinnable")
    ours = run([*SOLVE[:3], "rate", "--json", "1-32000"])
    found = [json.loads(line) for line in ours.output.splitlines()]
    wrong = [
        each["deal"]
        for each in found
        if each["fewest_cells"] not in (None, fewest[each["deal"]])
        or each["difficulty"] not in (None, names[fewest[each["deal"]]])
    ]
    share = statistics.mean(each["difficulty"] is not None for each in found)
    words = f"contradicted {wrong}; {share:.2%} rated (target 99.7%); {ours.seconds:.0f} s"
    yield not wrong and share >= 0.997, f"ratings of deals 1-32000: {words}"


def answer_one(coach):
    if request := next(coach.requests(), None):
        request.deliver(request.job.answer())
    coach.advise()


def waits(start, moves):
    """The solver's time for Hint and for Rewind, each asked of a coach that knows nothing yet."""
    for ask in (Coach.ask_hint, Coach.ask_rewind):
        table = Table(start, lambda _: None, lambda: True, lambda _: None)
        table.deal()
        for move in moves:
            table.play(move)
        coach, began = Coach(table, Knowledge(MemoryStore(Path(os.devnull)))), time.process_time()
        ask(coach)
        while coach.is_thinking:
            answer_one(coach)
        yield time.process_time() - began


def random_play(chance, cells):
    """Up to 30 moves, short of a dead end."""
    start = Start(chance.randint(1, 10**6), cells)
    game = Game(start.position)
    for _ in range(chance.randint(1, 30)):
        if moves := list(game.position.legal_moves()):
            game.play(chance.choice(moves))
    return start, [turn.moves[0] for turn in game.turns]


def coach(options):
    for number, cells, line in HARD:
        hint, rewind = waits(Start(number, cells), read_moves(line))
        print(f"       {number}, {cells} cells [{line}]: Hint {hint:.2f} s, Rewind {rewind:.2f} s")
    chance = random.Random(options.first)
    for cells in (4, 2):
        _, theirs = medians(proof_pairs())
        both = zip(*(waits(*random_play(chance, cells)) for _ in range(1000)), strict=True)
        for name, times in zip(("Hint", "Rewind"), map(sorted, both), strict=True):
            quick, words = ratio(times[989], theirs, 3 if name == "Hint" else 5)
            rest = f"median {times[500]:.3f} s, longest {times[-1]:.2f} s"
            yield quick, f"{name}, {cells} cells: 99th percentile {words}; {rest}"


def qsi_seconds(position):
    cells = ("--freecells-num", str(len(position.cells)))
    return run(["fc-solve", *cells, "-l", "qsi", "-"], f"{position}\n").seconds


def share(found, least, what):
    words = f"{statistics.mean(found):.1%} of {len(found)} (target {least:.0%})"
    return statistics.mean(found) >= least, f"{what}: {words}"


def analysis(options):
    """Every third game of the file. The budgets were tuned on others."""
    truths = json.loads(options.truth.read_text()) if options.truth.is_file() else {}
    causes = Counter()
    runs, theirs, costs, lengths, proved, unsound = [], 0, [], [], [], []
    for index, game in list(enumerate(read_games(options.games.read_text())))[::3]:
        if str(index) not in truths:
            truths[str(index)] = true_lengths(game.start, game.reading.moves)
            options.truth.write_text(json.dumps(truths))
        runs.append(run([*ANALYSE, "-"], write_game(game.start, game.reading.moves, game.deal)))
        theirs += qsi_seconds(game.start)
        truth, turns = truths[str(index)], json.loads(runs[-1].output)["turns"]
        for i in sorted(range(len(turns)), key=lambda i: (turns[i]["cost"], i))[-3:]:
            if None not in truth[i : i + 2]:
                costs.append(turns[i]["cost"] == 1 + truth[i + 1] - truth[i])
        known = [(turn, true) for turn, true in zip(turns, truth, strict=False) if true is not None]
        lengths += (turn["to_win"] == true for turn, true in known)
        unsound += (game.deal for turn, true in known if turn["proved"] and turn["to_win"] != true)
        proved += (turn["proved"] for turn in turns)
        causes.update(turn["cause"] for turn in turns if turn["cost"])
    yield share(costs, 0.95, f"in {len(runs)} games, the costliest three have their true cost")
    yield share(lengths, 0.97, "to_win is the true one")
    yield share(proved, 0.65, "positions proved")
    yield share([cause is not None for cause in causes.elements()], 0.7, "costly moves explained")
    cause, most = next(each for each in causes.most_common() if each[0])
    yield most <= 0.45 * causes.total(), f"{cause} takes {most / causes.total():.1%} (target 45%)"
    yield not unsound, f"proofs that the truth contradicts: {unsound}"
    quick, words = ratio(sum(each.seconds for each in runs), theirs, 12)
    peak, longest = max(each.mebibytes for each in runs), max(each.seconds for each in runs)
    yield quick and peak <= 256, f"analyses: {words}; longest {longest:.1f} s, {peak:.0f} MiB"


def follow_hints(table):
    """Plays to the win, if Hint finds one. Returns the longest wait."""
    coach, wait = Coach(table, knowledge := Knowledge(MemoryStore(Path(os.devnull)))), 0
    for request in knowledge.requests_about(table.start):  # as the game does at the deal
        request.deliver(request.job.answer())
    while not table.position.is_won and not coach.verdict:
        began = time.process_time()
        coach.ask_hint()
        while coach.is_thinking:
            answer_one(coach)
        wait = max(wait, time.process_time() - began)
    return wait


def hints(options):
    over, marked, waits, theirs, chance = [], [], [], [], random.Random(options.first)
    for number in range(options.first, options.first + 30):
        table, par = Table(Start(number), lambda _: None), solve(deal(number), short=True)
        table.play(par.moves[len(table.game.opening.moves)])
        follow_hints(table)
        over += [number] * (table.game.length > par.length)

        table = Table(Start(number), lambda _: None)
        while table.game.cursor < 10:
            table.play(chance.choice(list(table.position.legal_moves())))
            if not solve(table.position).moves:
                table.undo()
        waits.append(follow_hints(table))
        theirs.append(qsi_seconds(deal(number)))
        marked += (bool(turn.cost) for turn in analyse(deal(number), table.game.line).turns[10:])
    yield not over, f"par's first move and then Hint: over par in {over}"
    quick, words = ratio(statistics.mean(waits), statistics.mean(theirs), 1)
    down = f"{statistics.mean(marked):.2%} of {len(marked)} hints are marked down (target under 1%)"
    yield quick and statistics.mean(marked) < 0.01, f"{down}; a game's slowest hint {words}"


def shortest(options):
    ours = run([*SOLVE, "--shortest", f"{options.first}-{options.first + 99}"])
    found = answers(ours)
    enough, words = share([each["proved"] for each in found], 0.8, "--shortest proves")
    mean = statistics.mean(each["length"] for each in found)
    rest = f"mean length {mean:.2f}; {ours.seconds:.0f} s, {ours.mebibytes:.0f} MiB (target 1024)"
    yield enough and ours.mebibytes <= 1024, f"{words}; {rest}"


def exhaustive(options):
    """Deals that need no cell, and their endings, against a search with no lower bound."""
    numbers = asset("tables/needs-0-cells.txt").read_text().split()[:20]
    agree = {"whole deals": [], "endings": []}
    for start in (deal(int(number), 0) for number in numbers):
        line = solve(start).moves
        for kind, position in zip(agree, (start, replay(start, line[:-50]).position), strict=True):
            if length := shortest_win(position, 10_000_000):
                found = solve(position, shortest=True)
                agree[kind].append(found.proved and found.length == length)
    for kind, found in agree.items():
        yield share(found, 1, f"{kind} that agree with a search of everything")


ROWS = (
    batch,
    proof,
    proofs,
    memory,
    classic,
    ratings,
    coach,
    analysis,
    hints,
    shortest,
    exhaustive,
)
ROWS = {row.__name__: row for row in ROWS}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; all by default")
    parser.add_argument("--first", type=int, default=1, help="the first deal of a range")
    parser.add_argument("--reference", type=Path, help="lines of: deal, fewest cells that win it")
    parser.add_argument("--games", type=Path, help="a game text of wins that people played")
    parser.add_argument(
        "--truth", type=Path, default=Path("truth.json"), help="keeps the games' true lengths"
    )
    options = parser.parse_args()
    rows = options.rows or list(ROWS)
    if strange := set(rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(strange))}")
    if {"classic", "ratings"} & set(rows) and not (
        options.reference and options.reference.is_file()
    ):
        parser.error("the rows 'classic' and 'ratings' need a --reference file")
    if "analysis" in rows and not (options.games and options.games.is_file()):
        parser.error("the row 'analysis' needs a --games file")
    missed = False
    for row in rows:
        for holds, text in ROWS[row](options):
            print("holds " if holds else "MISSED", text, flush=True)
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
