"""Several players on one device."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from freecell.cli import main
from freecell.online.account import Account
from freecell.profile.puzzle_progress import Outcome
from tests.online.device import PASSWORD, win


def ranked(world, name, date):
    standing = world.account(name).board(date).you
    return standing and standing.length


@pytest.mark.parametrize("network", ["up", "down"])
def test_a_game_goes_only_to_the_account_under_which_it_was_played(world, network, capsys):
    device, _ = world.device("Ada"), world.account("Bo")
    device.network = network
    adas, under_way = win(device.daily(), 10), device.move().slot
    device.sync()
    device.sign_out()
    device.network = "up"
    assert device.session.games_on_offer() == 0 and device.statistics.all.won == 1
    device.sign_in("Bo")
    assert not device.statistics.games and device.slots.free_play is None
    assert all(key.startswith("setting/") for key in world.held_by("Bo"))
    assert ranked(world, "Bo", adas.daily) is None
    bos = win(device.daily())
    device.restart("kept")
    assert (world.games_of("Bo"), ranked(world, "Bo", bos.daily)) == ({bos.id}, bos.moves)
    main(["stats", "--json", "--data-dir", str(device.folder)])
    assert [game["moves"] for game in json.loads(capsys.readouterr().out)["games"]] == [bos.moves]
    device.sign_out()
    device.sign_in("Ada")
    assert (device.statistics.games, device.slots.free_play.slot) == ([adas], under_way)
    assert (world.games_of("Ada"), ranked(world, "Ada", adas.daily)) == ({adas.id}, adas.moves)


@pytest.mark.parametrize("takes_games", [True, False])
def test_a_guests_games_and_rank_go_to_an_account_only_if_the_player_says_so(world, takes_games):
    device, _ = world.device(), world.account("Ada")
    won = win(device.daily())
    device.move()
    device.session.join("Guest")
    device.settle()
    assert device.session.games_on_offer() == 2
    device.sign_in("Ada", takes_games)
    assert world.games_of("Ada") == ({won.id} if takes_games else set())
    assert ("slot/free_play" in world.held_by("Ada")) == takes_games
    assert ranked(world, "Ada", won.daily) == (won.moves if takes_games else None)
    device.sign_out()
    assert device.session.games_on_offer() == (0 if takes_games else 2)
    assert device.statistics.games == [won] and bool(device.slots.free_play) != takes_games


def test_a_guest_is_not_ranked_for_an_accounts_win(world):
    device = world.device("Ada")
    won = win(device.daily())
    device.sign_out()
    device.session.join("Guest")
    device.settle()
    assert device.session.client.board(won.daily).you is None


def test_records_from_before_the_upgrade_belong_to_the_account_that_was_signed_in(world):
    device, _ = world.device("Ada"), world.account("Bo")
    device.stop()
    account = json.loads((device.folder / "account.json").read_bytes())
    released = {key: account[key] for key in ("version", "server", "player", "has_password")}
    (device.folder / "account.json").write_text(json.dumps(released))
    shutil.copytree(
        Path(__file__).parents[1] / "profile/formats/1", device.folder, dirs_exist_ok=True
    )
    device.network = "down"
    device.start()
    device.sign_out()
    device.network = "up"
    assert device.session.games_on_offer() == 0
    device.sign_in("Bo").sign_out()
    device.sign_in("Ada")
    assert (len(world.games_of("Ada")), world.games_of("Bo")) == (3, set())


def test_the_games_of_a_deleted_account_can_go_to_its_successor(world):
    one, other = world.device("Ada"), world.device("Ada")
    won = win(other.deal(1))
    world.sync(other, one)
    one.session.delete()
    world.sync(one, other)
    assert [one.session.games_on_offer(), other.session.games_on_offer()] == [1, 1]
    other.session.join("ada")
    other.settle()
    assert other.session.games_on_offer("ada") == 1
    other.session.make_account("ada", PASSWORD, True)
    other.settle()
    assert one.sign_in("ada", takes_games=False).statistics.games == [won]


def test_play_after_signing_out_costs_the_account_nothing_and_no_game_is_stranded(world):
    device = world.device("Ada")
    adas = device.move().slot
    device.sign_out()
    device.deal(2)
    added = device.move().slot
    device.sign_in("Ada")
    assert device.slots.free_play.slot == adas
    win(device.slots.free_play)
    assert (device.statistics.all.played, device.slots.free_play.slot) == (1, added)


def test_what_is_left_of_a_game_that_ended_elsewhere_stays_with_its_account(world, pair):
    one, other = pair
    other.move()
    other.sync()
    win(other.slots.free_play)
    one.move(7)
    world.sync(other, one)
    assert one.slots.free_play and world.account("Bo")
    one.sign_out()
    assert one.sign_in("Bo").slots.free_play is None


def test_an_account_that_is_made_without_the_guests_games_has_none_of_their_ranks(world):
    device = world.device()
    won = win(device.daily())
    device.session.join("Cy")
    device.settle()
    device.session.make_account("Cy", PASSWORD, takes_games=False)
    assert not device.statistics.games and device.session.client.board(won.daily).you is None


def test_an_accounts_settings_do_not_pass_to_the_next_player(world):
    device = world.device("Ada")
    device.preferences.change(difficulty="expert", cells=1, statistics_from=7, volume=1)
    device.sync()
    device.sign_out()
    device.restart("kept")
    device.preferences.change(show_clock=False)  # which is the next player's own choice
    world.account("Bo")
    device.sign_in("Bo")
    for settings in (device.preferences.current, world.device("Bo").preferences.current):
        assert (settings.difficulty, settings.cells, settings.statistics_from) == (None, 4, 0)
        assert not settings.show_clock
    assert device.preferences.current.volume == 1
    device.sign_out()
    assert device.sign_in("Ada").preferences.current.difficulty == "expert"


def test_settings_left_by_a_sign_out_in_release_1_1_do_not_pass_on_either(world):
    device = world.device("Ada")
    device.preferences.change(difficulty="expert")
    device.sign_out()
    device.session.change(left=Account().left)
    world.account("Bo")
    assert device.sign_in("Bo").preferences.current.difficulty is None


def test_a_mistake_stays_with_the_account_whose_game_it_was(world):
    device = world.device("Ada")
    game = win(device.deal(1))
    device.sign_out()
    device.find_a_mistake(game)
    puzzles = device.games.puzzles
    puzzles.note(puzzles.own_mistakes()[0], is_solved=False)
    world.account("Bo")
    device.sign_in("Bo")
    assert not puzzles.progress.mistakes and "puzzles/progress" not in world.held_by("Bo")
    device.sign_out()
    device.sign_in("Ada")
    assert [each.outcome for each in puzzles.progress.mistakes] == [Outcome.TRIED]


def test_an_account_that_cannot_be_made_leaves_no_guest_behind(world):
    world.account("Ada")
    device = world.device()
    device.session.make_account("Ada", "another password", takes_games=False)
    device.settle()
    assert "taken" in device.games.said[-1]
    with world.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM players").scalar() == 1


def test_signing_in_parks_moves_that_are_no_loss_to_leave(world):
    device = world.device("Ada")
    device.move()
    device.sync()
    device.sign_out()
    device.deal(2)
    left_over = replace(device.move().slot, begun=False)
    device.slots.replace("free_play", left_over)
    device.sign_in("Ada")
    assert [each.id for each in device.store.save.parked] == [left_over.id]
