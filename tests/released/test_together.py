"""Devices and servers of the earlier releases keep working with today's."""

import datetime as dt
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from freecell.engine import Rules
from freecell.engine.internal import Start
from freecell.games.ladders import Ladder
from freecell.games.puzzles import numbered
from freecell.online.client import Client
from freecell.profile.puzzle_progress import RESCUES
from tests.online.device import PASSWORD, Device, win
from tests.support.server import ROOT, server_process

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(HERE / "freecell-1.0.0.tar.xz", folder, filter="data")
    return folder


def visit(released, *arguments, device="device_1_0.py"):
    command = [sys.executable, HERE / device, *arguments]
    env = os.environ | {"PYTHONPATH": str(released)}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def now():
    return dt.datetime.now(dt.UTC)


@pytest.mark.parametrize("server", ["released", "today's"])
def test_a_released_device_and_a_new_one_share_an_account(released, tmp_path, server):
    def visit_old(*steps):
        return visit(released, tmp_path / "old", address, *steps)

    def held_by(device):
        device.sync()
        settings, slot = device.preferences.current, device.slots.free_play.slot
        held = {"games": sorted(device.ledger.games), "turns": list(slot.turns)}
        held |= {"cells": settings.cells, "verdict": settings.verdict}
        return held | {"assisted": slot.assisted, "cursor": device.session.account.seen.cursor}

    checkout = released if server == "released" else ROOT
    with server_process("--data-dir", tmp_path, checkout=checkout) as (_, address):
        ada = Client(address, Client(address).join("Ada").token)
        ada.make_account("Ada", PASSWORD)
        new = Device(tmp_path / "new", address, now).sign_in("Ada")
        win(new.deal(2))
        new.games.dealer.restart(new.move())
        new.move(1).assist()
        new.preferences.change(verdict="never")
        new.sync()
        later = win(new.daily(), detour=30)  # before the old device's, and sent after it

        old = visit_old("move", "win_daily", "two_cells")
        assert (len(old["turns"]), old["assisted"], old["verdict"]) == (2, True, "never")
        agreed = held_by(new)
        assert (agreed["turns"], agreed["cells"], len(agreed["games"])) == (old["turns"], 2, 3)
        ranked = ada.board(later.daily).you
        assert new.statistics.daily_wins[later.daily].moves == ranked.length < later.moves
        assert (ranked.assisted is None) == (server == "released")
        assert visit_old() == held_by(new) == agreed, "and neither has more to send"
        new.stop()

        upgraded = Device(tmp_path / "old", address, now)
        assert upgraded.session.account.player.name == "Ada" and held_by(upgraded) == agreed
        upgraded.stop()


@pytest.mark.parametrize("server", ["released", "today's"])
def test_games_with_one_cell_pass_a_released_device_by_until_it_is_upgraded(
    released, tmp_path, server
):
    checkout = released if server == "released" else ROOT
    with server_process("--data-dir", tmp_path, checkout=checkout) as (_, address):
        Client(address, Client(address).join("Ada").token).make_account("Ada", PASSWORD)
        new = Device(tmp_path / "new", address, now).sign_in("Ada")
        four_cells = new.move().facts
        new.sync()
        new.preferences.change(free_cells=1)
        for number in (5, 6):
            new.games.dealer.deal(Start(number, 1))
            new.move()
        new.sync()

        old = visit(released, tmp_path / "old", address, "deal")
        assert (old["games"], old["cells"]) == ([four_cells.id], 4)
        assert visit(released, tmp_path / "old", address) == old, "it has nothing more to send"
        new.sync()
        assert (new.preferences.current.free_cells, new.slots.free_play.start) == (1, Start(6, 1))
        new.synced.choose(new.synced.rival(), take_theirs=False)
        new.move()
        new.sync()
        new.stop()

        upgraded = Device(tmp_path / "old", address, now)
        upgraded.sync()
        # Release 1.0 dropped the mark from the game that it already had.
        games = new.ledger.games | {
            four_cells.id: replace(new.ledger.games[four_cells.id], no_undo=False)
        }
        assert upgraded.ledger.games == games and len(games) == 3
        assert upgraded.slots.free_play.slot == new.slots.free_play.slot
        assert upgraded.preferences.current.free_cells == 1
        upgraded.stop()


def test_devices_of_both_releases_and_a_new_one_share_an_account(released, tmp_path):
    def visit_1_1(*steps):
        return visit(tmp_path / "1.1", tmp_path / "middle", address, *steps, device="device_1_1.py")

    shutil.unpack_archive(HERE / "freecell-1.1.0.tar.xz", tmp_path / "1.1", filter="data")
    with server_process("--data-dir", tmp_path) as (_, address):
        Client(address, Client(address).join("Ada").token).make_account("Ada", PASSWORD)
        new = Device(tmp_path / "new", address, now).sign_in("Ada")
        won = win(new.deal(2))
        new.games.dealer.deal(Start(5, 1))
        new.move()
        new.games.puzzles.note(numbered(3, 1), is_solved=True)
        new.games.puzzles.note(numbered(RESCUES, 1), is_solved=True)
        new.preferences.change(difficulty="hard")
        new.sync()
        held = visit_1_1("move", "puzzle")
        assert (held["games"], held["difficulty"], held["no_undo"]) == ([won.id], "hard", True)
        new.preferences.change(free_cells=1)
        new.sync()
        assert list(new.slots.free_play.slot.turns) == held["turns"] and len(held["turns"]) == 2
        assert len(new.games.puzzles.progress.ladder) == held["puzzles"] == 3
        fresh = Device(tmp_path / "fresh", address, now).sign_in("Ada").games.puzzles
        assert fresh.outcomes(RESCUES) == [3] and fresh.level(Ladder.RESCUES).now == 2

        # Release 1.1 drops the levels from a folder that it opens, so they are fetched again.
        back = Device(tmp_path / "back", address, now).sign_in("Ada")
        back.store.close()
        visit(tmp_path / "1.1", tmp_path / "back", address, device="device_1_1.py")
        back = Device(tmp_path / "back", address, now)
        back.sync()
        assert back.games.puzzles.level(Ladder.RESCUES).now == 2

        # Each release's choice of cells stands if it is the last.
        visit_1_1("3")
        new.sync()
        held = visit_1_1()
        assert new.preferences.current.free_cells == held["cells"] == 3
        new.sync()
        assert new.session.account.seen.cursor == held["cursor"], "neither has more to send"
        new.preferences.change(free_cells=0)
        new.sync()
        visit(released, tmp_path / "old", address, "deal", "two_cells")
        new.sync()
        assert new.preferences.current.free_cells == 2
        new.stop()


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_release_never_plays_counts_or_overwrites_a_sister_game(tmp_path, release):
    def visit_old(folder, *steps):
        script = f"device_{release.replace('.', '_')}.py"
        return visit(source, tmp_path / folder, address, *steps, device=script)

    source = tmp_path / "source"
    shutil.unpack_archive(HERE / f"freecell-{release}.0.tar.xz", source, filter="data")
    with server_process("--data-dir", tmp_path) as (_, address):
        Client(address, Client(address).join("Ada").token).make_account("Ada", PASSWORD)
        new = Device(tmp_path / "new", address, now).sign_in("Ada")
        for number in (5, 6):  # Their layouts and these moves would pass for FreeCell's.
            new.games.dealer.deal(Start(number, rules=Rules.BAKERS))
            new.move()
            new.sync()
        sister, games = new.slots.free_play.slot, dict(new.ledger.games)

        old = visit_old("old", "deal")
        assert old["games"] == [], "dealing would have given up a game that it had taken"
        assert visit_old("old") == old, "it has nothing more to send"
        new.sync()
        assert (new.slots.free_play.slot, new.ledger.games) == (sister, games)
        new.synced.choose(new.synced.rival(), take_theirs=False)
        new.move()
        new.sync()
        new.stop()

        upgraded = Device(tmp_path / "old", address, now)
        upgraded.sync()
        assert upgraded.slots.free_play.slot == new.slots.free_play.slot
        assert [game.deal for game in upgraded.statistics.of(Rules.BAKERS).games] == [5]
        assert [game.deal for game in upgraded.statistics.games] == [9]
        upgraded.stop()

    def files():
        return {path.name: path.read_bytes() for path in (tmp_path / "new").iterdir()}

    before = files()
    script = [sys.executable, HERE / "keep_a_save.py", tmp_path / "new", release]
    subprocess.run(script, env=os.environ | {"PYTHONPATH": str(source)}, check=True, timeout=60)
    assert files() == before
