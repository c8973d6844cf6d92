"""What a player has earned outlives signing in and out, a damaged file and a full server."""

import errno
from unittest import mock

import pytest

from freecell.engine.internal import Start
from freecell.games.ladders import Ladder
from freecell.messages import Notice
from freecell.online.news import OnlineNews
from freecell.server import sync
from freecell.text.notices import sentence
from tests.online.device import PASSWORD, win


def climb(device, steps):
    puzzles = device.games.puzzles
    for _ in range(steps):
        with mock.patch.object(Ladder, "stride", lambda *_: 1):
            puzzles.note(puzzles.next_on(Ladder.RESCUES), is_solved=True)


def level(device):
    return device.games.puzzles.level(Ladder.RESCUES).now


@pytest.mark.parametrize(("in_the_account", "before_signing_in"), [(11, 1), (1, 11)])
def test_at_sign_in_the_higher_level_stands(world, in_the_account, before_signing_in):
    old, new = world.device("Ada"), world.device()
    climb(old, in_the_account)
    old.sync()
    climb(new, before_signing_in)
    world.sync(new.sign_in("Ada"), old)
    assert (level(old), level(new)) == (12, 12)


def test_a_level_outlives_the_save_though_a_puzzle_is_solved_before_the_next_sync(world):
    device = world.device("Ada")
    climb(device, 11)
    device.sync()
    device.network = "down"
    device.restart()
    climb(device, 1)
    assert level(device) == 13


def test_deleting_the_account_leaves_each_device_its_level_and_its_game(world, pair):
    one, other = pair
    climb(one, 6)
    world.sync(one, other)
    one.session.delete()
    world.sync(one, other)
    for device in pair:
        assert (device.session.account.player, level(device)) == (None, 7)
        assert device.slots.free_play.game.turns


def test_games_after_the_account_file_was_lost_are_the_players_to_add(world):
    device = world.device()
    device.stop()
    for path in device.folder.glob("account*.json"):
        path.write_text("{")
    device.start()
    won = win(device.deal(2))
    device.session.set_server(next(iter(world.devices)))
    world.account("Ada")
    device.sign_in("Ada").sync()
    assert world.games_of("Ada") == {won.id}


def test_a_change_of_player_is_stored_though_the_history_cannot_be(world, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    device = world.device("Ada")
    world.account("Bo")
    with monkeypatch.context() as patched:
        patched.setattr("freecell.profile.store.append_records", full)
        of_ada = win(device.deal(2))
        device.sync()
        device.sign_out()
        win(device.sign_in("Bo").deal(3))
        device.restart("kept")
    device.sync()
    assert world.games_of("Ada") == {of_ada.id}


def test_help_with_the_daily_while_signed_out_follows_it_into_the_account(world):
    device = world.device("Ada")
    device.daily()
    device.move(slot="daily")
    device.sign_out()
    device.daily().assist()
    assert device.sign_in("Ada").slots.daily.facts.assisted


@pytest.mark.parametrize("helped", [None, "Bo"])
def test_a_parked_game_is_marked_by_help_only_if_that_may_be_its_players(world, helped):
    device = world.device("Ada")
    device.move()
    device.sign_out()
    if helped and world.account(helped):
        device.sign_in(helped)
    assert device.games.assistance.give(Start(1)) == (helped is None)


@pytest.mark.parametrize("damaged", ["account.json", "account*.json"])
def test_a_damaged_account_file_gives_no_game_or_puzzle_to_another(world, damaged):
    device = world.device("Bo")
    device.network = "down"
    of_bo = win(device.deal(2)).id
    climb(device, 3)
    device.sign_out()
    device.network = "up"
    world.account("Ada")
    of_ada = win(device.sign_in("Ada").deal(3)).id
    device.sync()
    device.sign_out()
    device.stop()
    for path in device.folder.glob(damaged):
        path.write_bytes(path.read_bytes()[:-1])
    device.start()
    device.session.set_server(next(iter(world.devices)))
    assert device.session.games_on_offer() == 0
    device.sign_in("Ada").sync()
    assert world.games_of("Ada") == set(device.ledger.games) == {of_ada} and level(device) == 1
    device.sign_out()
    assert set(device.ledger.games) == {of_ada, of_bo} and level(device.sign_in("Bo")) == 4


@pytest.mark.parametrize("way", ["by the server", "for another server"])
def test_every_sign_out_parks_the_game_under_way(world, pair, way):
    one, other = pair
    game, address = one.slots.free_play.slot, one.session.account.server
    if way == "by the server":
        other.session.change_password(PASSWORD, PASSWORD)
        other.settle()
    else:
        one.session.set_server("")
    one.sync()
    one.deal(2)
    one.session.set_server(address)
    assert one.sign_in("Ada", takes_games=False).slots.free_play.slot == game
    assert not one.ledger.games


def test_a_full_account_still_fetches_and_sends_the_rest_when_there_is_room(world, pair):
    one, other = pair
    theirs = win(other.deal(2))
    other.sync()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sync, "QUOTA_ITEMS", len(world.held_by("Ada")))
        mine = win(one.deal(3))
        one.sync()
        assert theirs.id in one.ledger.games and "is full" in sentence(one.schedule.state)
    one.sync()
    assert mine.id in world.games_of("Ada") and one.schedule.state == Notice(OnlineNews.IN_SYNC)
