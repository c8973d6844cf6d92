"""Devices of each release, once they are updated."""

import datetime as dt
import json
import os
import shutil
from itertools import permutations

import pytest

from freecell.defaults import FORMAT
from freecell.online import client
from freecell.online.account import peek_account
from freecell.online.news import OnlineNews
from freecell.profile.history_file import read_history
from freecell.profile.kiosk_folder import KioskFolder
from freecell.profile.operator_file import OperatorFile
from freecell.profile.save_file import read_save
from freecell.text.notices import sentence
from tests.online.device import Device, win
from tests.online.released import ACCOUNT, RELEASES, make_database
from tests.online.world import a_world
from tests.profile.games import dealing


def updated(world, release):
    folder = shutil.copytree(ACCOUNT / release, world.folder / release)
    world.devices[release] = Device(folder, peek_account(folder).server, world.now)
    return world.devices[release]


@pytest.mark.parametrize("order", list(permutations(RELEASES)), ids=" ".join)
def test_what_each_played_meanwhile_arrives(tmp_path, order):
    make_database(tmp_path / "server.db")
    played = {key for each in RELEASES for key in read_history(ACCOUNT / each).games}
    under_way = {read_save(ACCOUNT / each).save.free_play.id for each in RELEASES}
    with a_world(tmp_path) as world:
        world.moment = dt.datetime(2027, 1, 2, 12, tzinfo=dt.UTC)
        devices = [updated(world, release) for release in order]
        world.sync(*devices)
        assert {each.slots.free_play.facts.id for each in devices} == under_way, "none is dropped"
        for device in devices * 2:
            device.sync()
            if rival := device.synced.rival():
                device.synced.choose(rival, take_theirs=True)
                device.sync()
        world.sync(*devices)
        first, cursors = devices[0], [each.session.account.seen.cursor for each in devices]
        assert {*first.ledger.games, first.slots.free_play.facts.id} >= played | under_way
        for device in devices:
            assert device.ledger.games == first.ledger.games
            assert device.slots.free_play.slot == first.slots.free_play.slot
            settings, puzzles = device.preferences.current, device.games.puzzles
            assert (settings.cells, settings.difficulty) == (0, "hard")
            assert (puzzles.outcomes(0), puzzles.outcomes(4)) == ([3], [3])
            assert device.store.save.levels[device.session.account.id].rescues.now == 2
        world.sync(*devices)
        assert {each.session.account.seen.cursor for each in devices} == {max(cursors)}, "at rest"


@pytest.mark.parametrize("release", RELEASES)
def test_a_kill_at_any_write_loses_nothing_and_the_originals_are_kept(
    tmp_path, monkeypatch, release
):
    def contents(folder):
        return read_save(folder).save, peek_account(folder), read_history(folder).games

    def write_all(folder):
        with dealing(folder) as games:
            games.store.keep(games.store.save)

    def copy_first(step):
        def copying(*arguments):
            killed.append(shutil.copytree(folder, tmp_path / str(len(killed))))
            return step(*arguments)

        return copying

    folder, killed = shutil.copytree(ACCOUNT / release, tmp_path / "live"), []
    with monkeypatch.context() as patch:
        for name in ("replace", "fsync"):
            patch.setattr(os, name, copy_first(getattr(os, name)))
        write_all(folder)
    assert len(killed) > 12
    for left in (*killed, folder):
        assert contents(left) == contents(ACCOUNT / release)
        write_all(left)
        assert contents(left) == contents(ACCOUNT / release)
        for name in ("save", "account"):
            (original,) = left.glob(f"{name}.v*.json")
            assert original.read_bytes() == (ACCOUNT / release / f"{name}.json").read_bytes()
            assert json.loads((left / f"{name}.json").read_text())["version"] == FORMAT


@pytest.mark.parametrize("release", RELEASES)
def test_signing_out_with_no_server_leaves_the_token_in_no_file(tmp_path, release):
    folder = shutil.copytree(ACCOUNT / release, tmp_path / release)
    token = peek_account(folder).player.token
    with dealing(folder):
        pass
    (folder / "account.json").write_text((folder / "account.json").read_text()[:-1])
    with dealing(folder) as games:
        games.synced.session.forget_player(OnlineNews.SIGNED_OUT)
    assert not [each.name for each in folder.glob("*.json") if token in each.read_text()]


@pytest.mark.parametrize("seen", ["[]", '{"slots":{"daily":1}}', '{"cursor":"x"}', "null"])
def test_an_older_account_of_the_wrong_shape_is_damaged(tmp_path, seen):
    (tmp_path / "account.json").write_text(f'{{"version":1,"seen":{seen}}}')
    with dealing(tmp_path) as games:
        assert "account.json was damaged" in games.said[0]


def test_the_settings_that_an_account_left_keep_their_cells(tmp_path):
    (tmp_path / "account.json").write_text('{"version":1,"left":{"values":{"free_cells":1}}}')
    assert peek_account(tmp_path).left.values == {"cells": 1}


def test_a_kiosk_keeps_its_cells_and_its_original(tmp_path):
    (tmp_path / "operator.json").write_text(
        old := '{"version":1,"visitors":{"cells":3,"cell_limit":1}}'
    )
    for loudest in (2, 3):
        operator = OperatorFile(folder := KioskFolder(tmp_path, print))
        assert operator.current.visitors.cells == 1
        operator.change(loudest=loudest)
        folder.close()
    assert (tmp_path / "operator.v1.json").read_text() == old
    assert json.loads((tmp_path / "operator.json").read_text())["version"] == 2


@pytest.mark.parametrize(("by", "told"), [(1, "server is too old"), (-1, "Update the game")])
def test_the_older_side_is_told_to_update_and_nothing_is_lost(world, monkeypatch, by, told):
    device = world.device("Ada")
    with monkeypatch.context() as patch:
        patch.setattr(client, "FORMAT", FORMAT + by)
        won = win(device.deal(1))
        device.sync()
        assert told in sentence(device.schedule.state) and not device.schedule.trouble
        daily = win(device.daily())
        device.sync()
        assert world.account("Ada").board(daily.daily).you, "the leaderboard goes on"
        assert sum(told in each for each in device.games.said) == 1
    assert not world.games_of("Ada")
    device.sync()
    assert world.games_of("Ada") == {won.id, daily.id}
