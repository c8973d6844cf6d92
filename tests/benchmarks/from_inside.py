"""Times single frames of the real game, in this process and on a real X screen."""

import gc
import itertools
import json
import os
import statistics
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pygame

from freecell.coach.answers import Effort, Question
from freecell.engine import Game, Move, deal
from tests.benchmarks.from_outside import resident_mib
from tests.support.boards import DEAL_1_TURNS
from tests.support.desktop import FREECELL, x_screen
from tests.support.player import playing
from tests.support.server import server_process

FRAME = 1 / 60


@contextmanager
def on_screen(folder, size, screen=None, **launch):
    with (
        x_screen(screen or size) as env,
        mock.patch.dict(os.environ, env),
        playing(Path(folder), size, video="x11", **launch) as player,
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

    player.flow.play(player.dealer.deal(1, 4))
    while_(lambda: player.scene.is_moving)
    player.type_moves(moves)
    player.wait(1)
    player.type_moves([last])
    while_(lambda: player.scene_name == "PlayScene")
    return times


def busy_frames(player):
    """The same while the solver never rests, and a setting is saved and synced 4 times a second."""
    exchange, adviser, ticks = player.flow.exchange, player.dealer.adviser, itertools.count()
    hard = [Question(deal(number, 2), Effort.PAR) for number in (982, 891, 1159, 1467)]
    work_on, synced_to = adviser.work_on, exchange.club.account.seen.cursor

    def meanwhile(_):
        """In the frame, where a player's own changes happen."""
        work_on(hard)
        if not next(ticks) % 15:
            player.dealer.change_settings(winnable_only=not player.dealer.settings.winnable_only)
            exchange.hurry()

    adviser._answers = {q: answer for q, answer in adviser._answers.items() if q not in hard}
    with mock.patch.object(adviser, "work_on", meanwhile):
        times = lively_frames(player)
        assert adviser.is_busy, "the solver ran out of work"
    assert exchange.club.account.seen.cursor > synced_to + 10, "sync did not run"
    return times


@contextmanager
def signed_in(player, folder):
    club = player.flow.exchange.club
    with server_process("--database", f"sqlite:///{folder}/club.db") as (server, address):
        # A real server is another machine, so this one gets only the time that nobody wants.
        for thread in Path(f"/proc/{server.pid}/task").iterdir():
            os.sched_setscheduler(int(thread.name), os.SCHED_IDLE, os.sched_param(0))
        club.set_server(address)
        for step in (lambda: club.join("Ada"), lambda: club.make_account("Ada", "a password")):
            step()
            while club.calls.under_way:
                timed(player)
        yield


def frame_times(player, folder, rounds=7):
    """Bare, quiet and busy take turns, so that a shared machine's moods reach all three."""
    figures = []
    with signed_in(player, folder):
        for _ in range(rounds):
            player.think()
            while player.flow.exchange.is_busy:
                timed(player)
            bare, *others = (run(player) for run in (bare_frames, lively_frames, busy_frames))
            slowest = (statistics.quantiles(times, n=100)[-1] for times in others)
            figures.append((statistics.median(bare), *slowest))
    return map(statistics.median, zip(*figures, strict=True))


def longest_frame_after(player, change):
    change()
    return max(timed(player) for _ in range(90))


def memory_over_games(player, games=500):
    """Resident MiB after 20 games and after all, each won through the play scene."""
    figures, numbers = [], range(1, games + 1)
    # Solved elsewhere, as in play, so that no search's memory counts as the game's.
    command = (*FREECELL, "solve", "--json", f"1-{games}")
    answers = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    for number, answer in zip(numbers, answers, strict=True):
        player.flow.games.deal(number)
        player.frame()
        table, line = player.table, Game(deal(number), auto_home=False)
        for move in map(Move.parse, json.loads(answer)["moves"]):
            if line.position == table.position:
                table.play(move)
            line.play(move)
        player.frame()
        player.key("return")
        assert player.scene_name == "VictoryScene"
        if number in (20, games):
            player.think()
            figures.append(resident_mib(os.getpid(), with_children=False))
    return figures
