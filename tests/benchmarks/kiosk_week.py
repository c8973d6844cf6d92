"""Send a week of visitors through a kiosk, and say whether its memory stays flat.

    python tests/benchmarks/kiosk_week.py [--visitors N] [--days N]

The game runs in this process on SDL's dummy screen, and its clock is advanced. Linux only.
"""

import argparse
import datetime as dt
import gc
import os
import sys
import tempfile
import threading
import time
from collections import Counter
from enum import Enum
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

# The most that may be gained between the end of the first day and any later one.
MOST_MEGABYTES = 3
MOST_OBJECTS = 0.03


def win_the_daily(player, number):
    player.press("Daily deal")
    player.win()
    player.wait(1)
    if player.scene_name == "EntryScene":
        player.key(*f"{number % 1000:03}", "return")
        assert player.scene_name == "VictoryScene"


def play_a_little(player, number):
    player.press("New deal")
    player.press("Pick a deal")
    player.key(*str(number + 1), "return")
    player.type_moves("1a 2b")
    player.key("h")
    player.wait(1)


def change_settings(player, _):
    player.press("Settings")
    player.change_settings(left_handed=True)
    player.key("escape")
    player.key("f2")
    player.wait(1)


def look_around(player, _):
    player.press("Today's best")
    player.key("escape")
    player.key(*["escape"] * 5)
    player.frame()
    player.key("0", "return")


VISITS = (win_the_daily, play_a_little, change_settings, play_a_little, look_around)


def visit(player, number):
    player.tap((5, 200))
    assert player.scene_name == "TitleScene"
    VISITS[number % len(VISITS)](player, number)
    while player.scene_name != "AttractScene":
        player.wait(1)
    player.think()
    player.wait(2)


def resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def census(answers):
    """Objects by kind, and apart from them how many are in the solver's remembered answers."""
    gc.collect()
    cached, waiting = set(), [answers]
    while waiting:
        each = waiting.pop()
        if gc.is_tracked(each) and id(each) not in cached and not isinstance(each, type | Enum):
            cached.add(id(each))
            waiting += gc.get_referents(each)
    others = (each for each in gc.get_objects() if id(each) not in cached)
    return Counter(type(each).__name__ for each in others), len(cached)


def main():
    # Not at the top: the solver's process imports this file again, and needs no pygame.
    from tests.support.player import NOON, playing

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visitors", type=int, default=10, help="a day (default: 10)")
    parser.add_argument("--days", type=int, default=7)
    arguments = parser.parse_args()
    memory, objects, first = [], [], None
    print("day  visitors  highest MB  objects  answers  their objects  threads  open files")
    with (
        tempfile.TemporaryDirectory() as folder,
        playing(
            Path(folder), kiosk=True, idle=3, seed=1, audio="dummy", real_solver=True
        ) as player,
    ):
        player.wait(4)
        for day in range(arguments.days):
            player.clock[0] = NOON + dt.timedelta(days=day)
            memory.append(0)
            for number in range(day * arguments.visitors, (day + 1) * arguments.visitors):
                visit(player, number)
                memory[-1] = max(memory[-1], resident_megabytes())
            kinds, cached = census(answers := player.games.knowledge._answers)
            first = first or kinds
            objects.append(kinds.total())
            files = len(list(Path("/proc/self/fd").iterdir()))
            print(
                f"{day + 1:3} {number + 1:9} {memory[-1]:11.1f} {objects[-1]:8} {len(answers):8}"
                f" {cached:14} {threading.active_count():8} {files:11}",
                flush=True,
            )
    print("Most gained since day 1:", dict((kinds - first).most_common(6)))
    print(f"Processor time, without the solver's: {time.process_time():.0f} s")
    is_flat = max(memory) - memory[0] <= MOST_MEGABYTES
    is_flat &= max(objects) <= objects[0] * (1 + MOST_OBJECTS)
    print("Flat after the first day:", "yes" if is_flat else "NO")
    return 0 if is_flat else 1


if __name__ == "__main__":
    sys.exit(main())
