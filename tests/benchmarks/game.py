"""Speed and weight: python -m tests.benchmarks.game [start rest frames scenes changes games]

Needs Linux with Xvfb, xdotool, openbox, D-Bus, AisleRiot and KPat, and an otherwise idle machine.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import from_inside as inside
from tests.benchmarks import from_outside as outside

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


def start(folder):
    with outside.desktop(folder) as screen:
        ours, aisleriot, kpat, moved = outside.start_times(screen).values()
    yield (
        ours <= 1.05 * aisleriot and ours < kpat,
        f"cards: {ours:.3f} s, {ours / aisleriot:.2f}x AisleRiot ({aisleriot:.3f} s), "
        f"{ours / kpat:.2f}x KPat ({kpat:.3f} s)",
    )
    words = f"{moved:.3f} s, {moved / aisleriot:.2f}x AisleRiot's cards"
    yield moved <= 1.5 * aisleriot, f"a typed move is shown: {words}"


def rest(folder):
    with outside.desktop(folder) as screen:
        others = ", ".join(f"{name} {mib:.0f}" for name, mib in outside.others_mib(screen))
    for setup, command in outside.SETUPS.items():
        with outside.desktop(Path(tempfile.mkdtemp(dir=folder))) as screen:
            found = outside.at_rest(screen, command)
        yield found["MiB"] <= 80, f"memory{setup}: {found['MiB']:.0f} MiB ({others})"
        for where in ("table", "title", "minimised"):
            share = found[where]
            yield share <= 0.005, f"processor{setup}, {where}: {share:.2%} of a core"
        middle, worst = (1000 * pick(found["answers"]) for pick in (statistics.median, max))
        words = f"median {middle:.0f} ms, worst {worst:.0f} ms"
        yield worst <= 50, f"input to picture from rest{setup}: {words}"


def frames(folder):
    for size in (FULL_HD, ULTRA_HD):
        with inside.on_screen(folder / str(size[0]), size, deal=1) as player:
            drag = inside.drag_frame(player)
            bare, quiet, busy = inside.frame_times(player, folder / str(size[0]))
            yield drag <= bare, f"a frame of a drag at {size[1]}p: {drag / bare:.2f}x bare"
            words = f"{quiet / bare:.2f}x bare ({1000 * quiet:.1f} against {1000 * bare:.1f} ms)"
            yield quiet <= 4 * bare, f"99th-percentile frame at {size[1]}p: {words}"
            words = f"{busy / quiet:.2f}x quiet ({1000 * busy:.1f} ms)"
            yield None, f"the same while busy: {words}"


def scenes(folder):
    with inside.on_screen(folder, FULL_HD) as player:
        bare, openings = inside.opening_frames(player)
    for name, times in openings.items():
        first, later = times[0], statistics.median(times[1:])
        words = f"{first / bare:.1f}x bare ({1000 * first:.0f} ms), and later {later / bare:.1f}x"
        yield max(first, later) <= 12 * bare, f"the frame that opens {name}: {words}"
    yield None, f"a bare frame: {1000 * bare:.2f} ms"


def changes(folder):
    with inside.on_screen(folder, FULL_HD, ULTRA_HD, deal=1) as player:
        player.wait(2)
        for name, change in {
            "resizing to 4K": lambda: setattr(player.app.display.window, "size", ULTRA_HD),
            "changing the deck at 4K": lambda: player.change_settings(colours="four"),
        }.items():
            longest = inside.longest_frame_after(player, change)
            yield longest <= 0.15, f"longest frame after {name}: {1000 * longest:.0f} ms"


def games(folder):
    with inside.on_screen(folder, (1280, 800)) as player:
        early, late = inside.memory_over_games(player)
    yield late <= 1.05 * early, f"memory after 20 games {early:.1f} MiB, after 500 {late:.1f} MiB"


def main():
    parts = {part.__name__: part for part in (start, rest, frames, scenes, changes, games)}
    name, *others = sys.argv[1:] or parts
    if others:  # a process each, or one part's memory would hide the next one's growth
        command = (sys.executable, "-m", __spec__.name)
        return max(subprocess.call([*command, each]) != 0 for each in (name, *others))
    all_hold = True
    with tempfile.TemporaryDirectory() as folder:
        for holds, words in parts[name](Path(folder)):
            print({True: "holds ", False: "MISSED", None: "      "}[holds], words, flush=True)
            all_hold &= holds is not False
    return not all_hold


if __name__ == "__main__":
    sys.exit(main())
