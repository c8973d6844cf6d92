"""Measure what a long history costs and what a kill loses, and say whether each target holds.

    python tests/benchmarks/saves.py [--rounds N] [--kills N]

Each round opens the game in a fresh process on SDL's dummy screen, with no history and then with
100,000 games. The figures are medians over the rounds, except those named longest. Not for Windows.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from freecell.profile import store
from freecell.profile.history_file import append_records, read_history
from tests.profile.games import NOW, dealing, play, record
from tests.profile.kills import kill_once

GAMES = 100_000
MOST_RATIO = 1.2
MOST_LOST = 0.25


def open_and_time(folder, started):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from freecell.ui.host.loop import Loop
    from freecell.ui.launch import Launch, opened
    from freecell.ui.stage.routes import Go

    written, write_save = threading.Event(), store.write_save

    def write_and_tell(*arguments):
        write_save(*arguments)
        written.set()

    store.write_save = write_and_tell
    with opened(Launch(folder, size=(1280, 800)), lambda: NOW, Random(1)) as app:
        loop, games = Loop(app), app.games
        app.solver.work_on = lambda requests: None  # the solver is not what is measured

        def frame():
            start = time.monotonic()
            loop.frame(1 / 60)
            took = time.monotonic() - start
            time.sleep(max(0, 1 / 60 - took))
            return took

        def save_a_move():
            table = games.slots.free_play
            written.clear()
            start = time.monotonic()
            table.undo() if table.game.cursor > 10 else play(table, 1)
            written.wait()
            return time.monotonic() - start

        loop.frame(0)
        first_frame = time.monotonic()
        app.ui.tell(Go.STATISTICS)
        app.deliver_messages()
        frames, early_saves = [], []
        while len(frames) < 10 or not games.ledger.is_read:
            frames.append(frame())
            early_saves.append(save_a_move())
        read = time.monotonic() - first_frame
        frames += [frame() for _ in range(3)]
        return {
            "first frame": first_frame - started,
            "saving a move": median(save_a_move() for _ in range(60)),
            "saving a move, history being read": median(early_saves),
            "slowest frame, statistics opening": max(frames),
            "statistics on show (10 frames at least)": read,
        }


def measure_history(root, rounds):
    none, long = root / "none", root / "long"
    with dealing(root / "won") as games:
        line = play(games.deal(1)).record.line
    with dealing(none) as games:
        play(games.deal(1), 10)
    shutil.copytree(none, long)
    append_records(long, (record(n, deal=n, won=n % 5 > 0, line=line) for n in range(1, GAMES + 1)))
    runs = {none: [], long: []}
    for _ in range(rounds):
        for folder, results in runs.items():
            command = (sys.executable, __file__, "--open", folder, str(time.monotonic()))
            output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
            results.append(json.loads(output.splitlines()[-1]))
    print(f"{'':42}{'no games':>12}{GAMES:>12,}   ratio")
    holds = True
    for name in runs[none][0]:
        without, with_games = (median(run[name] for run in runs[folder]) for folder in runs)
        ratio, verdict = with_games / without, ""
        if name in ("first frame", "saving a move"):
            holds &= ratio <= MOST_RATIO
            verdict = "holds" if ratio <= MOST_RATIO else "MISSED"
        print(f"{name:42}{without * 1e3:9.2f} ms{with_games * 1e3:9.2f} ms{ratio:8.2f} {verdict}")
    longest = (max(run["slowest frame, statistics opening"] for run in runs[f]) for f in runs)
    print(f"{'longest frame of all rounds':42}" + "".join(f"{s * 1e3:9.2f} ms" for s in longest))
    return holds


def measure_kills(folder, kills):
    random = Random(4)
    lost = [kill_once(folder, random.uniform(0, 0.6)) for _ in range(kills)]
    holds = max(lost) <= MOST_LOST
    print(f"{kills} kills, {len(read_history(folder).games)} games recorded, none lost or repeated")
    print(
        f"play lost: median {median(lost) * 1e3:.1f} ms, longest {max(lost) * 1e3:.1f} ms", end=""
    )
    print(" holds" if holds else " MISSED")
    return holds


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--open", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.open:
        print(json.dumps(open_and_time(Path(arguments.open[0]), float(arguments.open[1]))))
        return 0
    with tempfile.TemporaryDirectory() as root:
        holds = not arguments.rounds or measure_history(Path(root), arguments.rounds)
        holds &= not arguments.kills or measure_kills(Path(root) / "kills", arguments.kills)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
