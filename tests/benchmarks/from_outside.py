"""Measures whole programs, by their pixels and by what the kernel counts. Linux only."""

import mmap
import os
import re
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

from freecell.engine import Pile, deal
from freecell.profile.save_file import COPIES
from tests.support.desktop import FREECELL, LAYOUT, SIZE, process, until

WIDTH, HEIGHT = SIZE
SETTLED = 15
"""Seconds, by when the solver's process has left."""
OTHERS = {
    "AisleRiot": ("/usr/games/sol", "--variation=freecell"),
    "KPat": ("/usr/games/kpat", "--gametype", "freecell"),
}
SETUPS = {"": FREECELL, " with a gamepad": (sys.executable, "-m", "tests.benchmarks.with_gamepad")}
_PAPER = re.compile(rb"[\xd0-\xff]{24,}")
_CLOTH = re.compile(rb"[\x00-\x80]{6,}")
# Every program gets the whole screen.
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><maximized>yes</maximized><decor>no</decor></application>
</applications></openbox_config>"""


class Desktop:
    """Xvfb with a window manager, and its pixels mapped into this process."""

    def __init__(self, env, pixels, folder):
        self.env, self._pixels, self.folder = env, pixels, folder

    def row(self, y):
        """The blue of each pixel: high on paper, and low on every table's cloth."""
        start = len(self._pixels) - (HEIGHT - y) * WIDTH * 4
        return self._pixels[start : start + WIDTH * 4 : 4]

    def picture(self):
        return [self.row(y) for y in range(60, HEIGHT - 80, 16)]

    def shows_cards(self):
        """Eight stretches of paper side by side, with table between them: not a menu bar."""
        for row in self.picture():
            found = list(_PAPER.finditer(row))
            if len(found) >= 8 and len(_CLOTH.findall(row, found[0].end(), found[-1].start())) >= 7:
                return True
        return False

    def is_paper(self, x, y):
        return self.row(y)[x] >= 0xD0

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.env, check=True)

    def ours(self, *flags, command=FREECELL):
        return (
            *command,
            "--size",
            f"{WIDTH}x{HEIGHT}",
            "--data-dir",
            self.folder / "saves",
            *flags,
        )

    @contextmanager
    def running(self, command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        # KPat will not start without a bus, and one would only slow the others.
        bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus"}
        env = self.env | bus if command is OTHERS["KPat"] else self.env
        with process(*command, env=env, **quiet) as program:
            yield program
        until(lambda: not self.shows_cards())


@contextmanager
def desktop(folder):
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder)
    with process(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        env = {
            k: v
            for k, v in os.environ.items()
            if not k.startswith(("SDL_", "PYTHON", "XDG_", "QT_"))
        }
        env |= {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "HOME": str(folder)}
        env |= {"NO_AT_BRIDGE": "1", "SDL_AUDIODRIVER": "dummy"}
        (folder / "rc.xml").write_text(_OPENBOX)
        with (
            process(
                "openbox",
                "--config-file",
                folder / "rc.xml",
                env=env,
                stderr=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
            ),
            process(
                "dbus-daemon",
                "--session",
                f"--address=unix:path={folder}/bus",
                env=env,
                stderr=subprocess.DEVNULL,
            ),
            (folder / "Xvfb_screen0").open("rb") as file,
            mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
        ):
            time.sleep(0.5)
            yield Desktop(env, pixels, folder)


def seconds_until(condition, began):
    while not condition():
        assert time.perf_counter() - began < 30
        time.sleep(0.002)
    return time.perf_counter() - began


def start_times(screen, rounds=15):
    """The programs take turns, and each one's first start is not counted."""
    programs = {"FreeCell": screen.ours("--deal", "1"), **OTHERS}
    times = {name: [] for name in (*programs, "moved")}
    save = screen.folder / "saves/save.json"
    foot = LAYOUT.rect(deal(1), Pile("6"), 1).move(0, -4).midbottom
    with screen.running(programs["FreeCell"]):
        until(lambda: save.exists() and b'"deal"' in save.read_bytes())
    dealt = save.read_bytes()
    with process("xdotool", "-", env=screen.env, stdin=subprocess.PIPE, bufsize=0) as keyboard:
        for _ in range(rounds + 1):
            for copy in COPIES:
                save.with_name(copy).write_bytes(dealt)
            for name, command in programs.items():
                began = time.perf_counter()
                with screen.running(command):
                    times[name].append(seconds_until(screen.shows_cards, began))
                    if name == "FreeCell":
                        until(lambda: screen.is_paper(*foot))
                        keyboard.stdin.write(b"key --delay 0 6 a\n")
                        moved = seconds_until(lambda: not screen.is_paper(*foot), began)
                        times["moved"].append(moved)
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def family(pid):
    children = (path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for group in children for child in group for each in family(int(child)))]


def resident_mib(pid, with_children=True):
    pids = family(pid) if with_children else [pid]
    statuses = (Path(f"/proc/{each}/status").read_text() for each in pids)
    return sum(int(kib) for text in statuses for kib in re.findall(r"VmRSS:\s+(\d+)", text)) / 1024


def share_of_a_core(pid, seconds=10):
    def used():
        tasks = (t for each in family(pid) for t in Path(f"/proc/{each}/task").glob("*/schedstat"))
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def others_mib(screen):
    for name, command in OTHERS.items():
        with screen.running(command) as program:
            time.sleep(3)
            yield name, resident_mib(program.pid)


def at_rest(screen, command):
    figures = {}
    with screen.running(screen.ours(command=command)) as game:
        time.sleep(SETTLED)
        figures["title"] = share_of_a_core(game.pid)
    with screen.running(screen.ours("--deal", "1", command=command)) as game:
        until(screen.shows_cards)
        time.sleep(0.5)
        screen.xdotool("type", "6a")
        time.sleep(SETTLED)
        figures["table"] = share_of_a_core(game.pid)
        figures["MiB"] = resident_mib(game.pid)
        figures["answers"] = list(answer_times(screen))
        screen.xdotool("getactivewindow", "windowminimize")
        time.sleep(1)
        figures["minimised"] = share_of_a_core(game.pid, 3)
    return figures


def answer_times(screen):
    """From asking a running xdotool for a key, to the selection's ring on the screen."""
    with process("xdotool", "-", env=screen.env, stdin=subprocess.PIPE, bufsize=0) as keyboard:
        for seed in range(16):
            time.sleep(Random(seed).uniform(0.8, 0.9))
            before, began = screen.picture(), time.perf_counter()
            keyboard.stdin.write(b"keydown --delay 0 1\n")
            yield seconds_until(lambda before=before: screen.picture() != before, began)
            keyboard.stdin.write(b"keyup 1\n")
