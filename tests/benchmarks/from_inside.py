"""Times single frames of the real game, in this process and on a real X screen."""

import gc
import itertools
import json
import os
import statistics
import subprocess
import time
from collections import defaultdict, deque
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

import pygame

from freecell.coach.solver_queue import Request
from freecell.engine import Game, Move, deal
from freecell.engine.internal import Start
from freecell.games.puzzles import numbered
from freecell.solver.internal import Effort, Question
from freecell.ui.stage import routes
from freecell.ui.stage.routes import Go
from tests.benchmarks.from_outside import resident_mib
from tests.support.boards import DEAL_1_TURNS
from tests.support.desktop import FREECELL, x_screen
from tests.support.player import playing
from tests.support.server import server_process
from tests.support.tour import furnish

FRAME = 1 / 60


@contextmanager
def on_screen(folder, size, screen=None, **launch):
    with (
        x_screen(screen or size) as env,
        mock.patch.dict(os.environ, env),
        playing(
            Path(folder), size, video="x11", audio="dummy", real_solver=True, **launch
        ) as player,
    ):
        gc.freeze()  # as the game does
        player.think()
        yield player
        gc.unfreeze()


def timed(player):
    """One frame at the game's own pace, so that other threads get their turn as in play."""
    began = time.perf_counter()
    player.frame(FRAME)
    took = time.perf_counter() - began
    time.sleep(max(0, FRAME - took))
    return took


def bare_frames(player):
    display, cloth, times = player.app.display, player.scene.look.felt, []
    for _ in range(60):
        began = time.perf_counter()
        display.surface.blit(cloth, (0, 0))
        display.window.flip()
        times.append(time.perf_counter() - began)
        time.sleep(max(0, FRAME - times[-1]))
    player.post(pygame.WINDOWSIZECHANGED)
    player.wait(0.5)
    return times


def drag_frame(player):
    (x, y), times = player.spot("1"), []
    player.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    for step in range(240):
        player.post(pygame.MOUSEMOTION, pos=(x + 9 * abs(step % 160 - 80), y + 40), touch=False)
        times.append(timed(player))
    player.key("escape")
    player.mouse(pygame.MOUSEBUTTONUP, (x, y))
    return statistics.median(times)


def lively_frames(player):
    """Every frame of a deal, of the last cascade and of the victory flourish."""
    times, (*moves, last) = [], DEAL_1_TURNS.split()

    def while_(condition):
        while condition():
            times.append(timed(player))

    player.app.router.show(player.games.dealer.deal(Start(1)))
    player.app.deliver_messages()
    while_(lambda: player.scene.is_moving)
    player.type_moves(moves)
    player.wait(1)
    player.type_moves([last])
    while_(lambda: player.scene_name == "PlayScene")
    return times


def busy_frames(player):
    """The same while the solver never rests, and a setting is saved and synced 4 times a second."""
    synced, solver, ticks = player.games.synced, player.app.solver, itertools.count()
    questions = (Question(deal(number, 2), Effort.VERDICT) for number in (982, 891, 1159, 1467))
    hard = deque(Request(question, lambda _: hard.rotate(-1)) for question in questions)
    work_on, synced_to = solver.work_on, synced.session.account.seen.cursor

    def meanwhile(_):
        """In the frame, where a player's own changes happen."""
        work_on(hard)
        if not next(ticks) % 15:
            player.change_settings(winnable_only=not player.settings.winnable_only)
            synced.schedule.hurry()

    with mock.patch.object(solver, "work_on", meanwhile):
        times = lively_frames(player)
        assert solver.is_busy, "the solver ran out of work"
    assert synced.session.account.seen.cursor > synced_to + 10, "sync did not run"
    return times


@contextmanager
def signed_in(player, folder):
    session = player.games.synced.session
    with server_process("--database", f"sqlite:///{folder}/club.db") as (server, address):
        # A real server is another machine, so this one gets only the time that nobody wants.
        for thread in Path(f"/proc/{server.pid}/task").iterdir():
            os.sched_setscheduler(int(thread.name), os.SCHED_IDLE, os.sched_param(0))
        session.set_server(address)
        make_account = partial(session.make_account, "Ada", "a password", takes_games=True)
        for step in (partial(session.join, "Ada"), make_account):
            step()
            while session.under_way:
                timed(player)
        yield


def frame_times(player, folder, rounds=7):
    """Bare, quiet and busy take turns, so that a shared machine's moods reach all three."""
    figures = []
    with signed_in(player, folder):
        for _ in range(rounds):
            player.think()
            while player.games.synced.schedule.is_busy:
                timed(player)
            bare, *others = (run(player) for run in (bare_frames, lively_frames, busy_frames))
            slowest = (statistics.quantiles(times, n=100)[-1] for times in others)
            figures.append((statistics.median(bare), *slowest))
    return map(statistics.median, zip(*figures, strict=True))


def opening_frames(player, rounds=5):
    """A bare frame, and each time that each scene is opened from the title."""
    furnish(player)
    won, table = player.statistics.games[0], player.games.slots.free_play
    others = {
        "puzzle": routes.PlayPuzzle(numbered(7, 1000)),
        "keypad": routes.PickDeal(),
        "review": routes.OpenReview(won),
        "tutorial": routes.Tutorial(),
        "pause": routes.Pause(table, print),
        "victory": routes.Victory(won),
    }
    pages = "free_play calendar statistics settings help bindings language choose_deal classics"
    ways = {name: Go[name.upper()] for name in (*pages.split(), "lost_deals", "puzzles")} | others
    bare, times = [], defaultdict(list)

    def opening(route):
        player.wait(1)
        player.think()
        before = player.scene
        player.ui.tell(route)
        took = timed(player)
        assert player.scene is not before
        return took

    for _ in range(rounds):
        bare += bare_frames(player)
        for name, route in ways.items():
            times[name].append(opening(route))
            times["title"].append(opening(Go.TITLE))
    return statistics.median(bare), times


def longest_frame_after(player, change):
    change()
    return max(timed(player) for _ in range(90))


def memory_over_games(player, games=500):
    """Resident MiB after 20 games and after all, each won through the play scene."""
    figures, numbers = [], range(1, games + 1)
    # Solved elsewhere, as in play, so that no search's memory counts as the game's.
    command = (*FREECELL, "solve", "--json", f"1-{games}")
    answers = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    player.wait(2)  # The menus load at the first rest, which is no growth.
    for number, answer in zip(numbers, answers, strict=True):
        player.deal(number)
        table, line = player.table, Game(deal(number), auto_home=False)
        for move in map(Move.parse, json.loads(answer)["moves"]):
            if line.position == table.position:
                table.play(move)
            line.play(move)
        player.frame()
        player.key("return")
        assert player.scene_name == "VictoryScene"
        if number in (20, games):
            player.wait(1)  # not for the solver, which owes a par for every one of these wins
            figures.append(resident_mib(os.getpid(), with_children=False))
    return figures
