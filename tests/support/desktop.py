"""A real X screen, and the real game on it in a process of its own."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from freecell.engine import Pile
from freecell.ui.board.layout import lay_out
from freecell.ui.geometry import Screen
from freecell.ui.menus.table_frame import TableFrame
from tests.support.player import spot

SIZE = (1280, 800)
LAYOUT = lay_out(Screen(SIZE).rect(TableFrame.of(Screen(SIZE)).cards), 19)
FREECELL = (sys.executable, str(Path(__file__).parents[2] / "main.py"))


def until(condition, seconds=15):
    """Wait for something true, and return it."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


@contextmanager
def process(*command, **options):
    stop = signal.SIGKILL if command[0] == "wine" else signal.SIGTERM  # which Wine ignores
    with subprocess.Popen(command, **options) as running:
        try:
            yield running
        finally:
            running.send_signal(stop)


def lines_of(running):
    """A list that grows as a process prints."""
    lines, output, running.stdout = [], running.stdout, None  # only the reader may close it

    def read():
        with output:
            for line in output:
                lines.append(line.decode().strip())

    threading.Thread(target=read, daemon=True).start()
    return lines


@contextmanager
def x_screen(size=SIZE):
    """The environment of a program that is to show on a fresh screen."""
    shape = f"{size[0]}x{size[1]}x24"
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", shape, "-nolisten", "tcp", "-noreset")
    with process(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        outside = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        yield outside | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}


class Window:
    """The game fills the screen, so the screen's coordinates are its own."""

    def __init__(self, env, folder, running):
        self.env, self.folder, self.process = env, folder, running
        names = r"^(freecell|(freecell|python)\.exe)$"  # Wine names a window after its program
        search = ("xdotool", "search", "--onlyvisible", "--class", names)
        found = until(lambda: subprocess.run(search, env=env, capture_output=True).stdout, 60)
        self.id = found.strip()
        self.xdotool("windowfocus", "--sync", self.id, "mousemove", 5, 5)

    def xdotool(self, *words):
        words = [word if isinstance(word, bytes) else str(word) for word in words]
        subprocess.run(["xdotool", *words], env=self.env, check=True, timeout=30)

    def type(self, keys):
        self.xdotool("type", "--delay", 8, keys)

    def tap(self, position, pile, count=1):
        self.xdotool("mousemove", *spot(LAYOUT, position, Pile(pile), count), "click", 1)

    def drag(self, position, move):
        start = spot(LAYOUT, position, move.source, len(position.moved(move)))
        x, y = spot(LAYOUT, position, move.destination)
        self.xdotool(
            *("mousemove", *start, "mousedown", 1),
            *("mousemove", (start[0] + x) // 2, y + 60, "mousemove", x + 15, y + 10, "mouseup", 1),
        )

    def saved(self, part):
        path = self.folder / "save.json"
        return json.loads(path.read_bytes())[part] if path.exists() else None

    def stats(self):
        command = (*FREECELL, "stats", "--json", "--data-dir", self.folder)
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@contextmanager
def window(env, folder, *flags, command=FREECELL, **options):
    size = f"{SIZE[0]}x{SIZE[1]}"
    with process(
        *command,
        "--size",
        size,
        "--data-dir",
        folder,
        *flags,
        env=env,
        cwd=folder.parent,
        **options,
    ) as running:
        yield Window(env, folder, running)
