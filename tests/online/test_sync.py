"""One account on several devices."""

import threading
from pathlib import Path

import pytest

from freecell.engine.internal import Start
from freecell.online import items, wire
from freecell.online.account import peek_account
from freecell.online.client import Client
from tests.online.device import win


def choose(device, take_theirs):
    device.synced.choose(device.synced.rival(), take_theirs)
    device.sync()


def test_a_game_goes_on_from_device_to_device_and_only_what_is_new_travels(
    world, pair, monkeypatch
):
    one, other = pair
    sent, sync = [], Client.sync
    monkeypatch.setattr(Client, "sync", lambda c, push: sent.extend(push.items) or sync(c, push))
    other.move(1)
    world.sync(other, one)
    assert [item.key for item in sent] == ["slot/free_play"]
    assert one.slots.free_play.slot == other.slots.free_play.slot
    assert one.slots.free_play.game.cursor == 2


def test_where_both_moved_on_nothing_changes_until_the_player_chooses(world, pair):
    one, other = pair
    one.move(0)
    line = other.move(1).game.line
    world.sync(one, other, other, one)
    assert other.synced.rival() and other.slots.free_play.game.line == line
    choose(other, take_theirs=False)
    one.sync()
    assert one.slots.free_play.game.line == line and not one.statistics.games


def test_a_game_with_one_cell_does_not_hide_its_rival(world, pair):
    one, other = pair
    one.deal(3)
    one.move()
    other.games.dealer.deal(Start(2, 1))
    other.move()
    world.sync(one, other)
    assert other.synced.rival().id == one.slots.free_play.facts.id
    choose(other, take_theirs=False)
    assert not other.synced.rival() and other.slots.free_play.start == Start(2, 1)


def test_moves_made_here_outlive_a_game_that_was_given_up_there(world, pair):
    one, other = pair
    one.deal(1)
    other.move(1)
    world.sync(one, other)
    assert other.slots.free_play.game.cursor == 2
    assert other.slots.free_play.slot.id not in other.ledger.games


def test_what_is_left_of_a_game_that_was_won_elsewhere_is_no_loss_to_leave(world, pair):
    one, other = pair
    one.move()
    one.sync()
    win(one.slots.free_play)
    other.move(7)
    world.sync(one, other)
    assert other.slots.free_play.game.cursor == 2
    other.deal(2)
    assert [game.won for game in other.statistics.games] == [True]


def test_a_game_given_up_after_undo_is_one_loss_on_both_devices(world, pair):
    one, other = pair
    one.slots.free_play.undo()
    one.deal(1)
    world.sync(one, other)
    other.deal(1)
    assert len(other.statistics.games) == 1


def test_settings_merge_field_by_field_and_those_of_the_device_stay(world, pair):
    one, other = pair
    one.preferences.change(cells=2, left_handed=True)
    other.preferences.change(verdict="never")
    world.sync(one, other, one)
    assert {(d.preferences.current.cells, d.preferences.current.verdict) for d in pair} == {
        (2, "never")
    }
    assert not other.preferences.current.left_handed


@pytest.mark.parametrize("saves", [None, b"", b'{"version":1,"settings":{"cells":9}}'])
def test_a_lost_or_damaged_save_gets_back_what_the_account_holds(world, pair, saves):
    one, other = pair
    other.preferences.change(cells=2, show_clock=False)
    world.sync(other, one)
    other.preferences.change(verdict="never")
    other.sync()
    one.restart(saves)
    world.sync(one, other)
    for device in pair:
        settings = device.preferences.current
        assert (settings.cells, settings.show_clock, settings.verdict) == (2, False, "never")
        assert device.slots.free_play.game.cursor == 1


def test_a_lost_save_brings_back_no_game_that_has_ended(world, pair):
    one, _ = pair
    win(one.slots.free_play)
    one.sync()
    (one.folder / "history.jsonl").unlink(missing_ok=True)
    one.restart()
    assert one.slots.free_play is None and one.statistics.all.won == 1


@pytest.mark.parametrize("first", [0, 1])
def test_assisted_never_clears(world, pair, first):
    one, other = pair
    one.slots.free_play.assist()
    other.move(1)
    world.sync(pair[first], pair[1 - first], pair[first])
    assert [(t.slot.assisted, t.game.cursor) for t in (d.slots.free_play for d in pair)] == [
        (True, 2)
    ] * 2


def test_assisted_outlasts_the_choice_of_the_unassisted_copy(world, pair):
    one, other = pair
    one.move(0)
    other.move(1).assist()
    world.sync(one, other)
    choose(other, take_theirs=True)
    one.sync()
    assert one.slots.free_play.slot.assisted and other.slots.free_play.slot.assisted


def test_only_a_restart_sets_a_clock_back(world, pair):
    one, other = pair
    one.slots.free_play.tick(600)
    table = other.move(1)
    table.tick(3)
    world.sync(other, one, one, other)
    assert [device.slots.free_play.facts.seconds for device in pair] == [600, 600]
    assert other.slots.free_play is table, "a clock alone does not deal the table again"
    other.games.dealer.restart(table)
    world.sync(other, one, other)
    assert [device.slots.free_play.facts.seconds for device in pair] == [0, 0]


def test_a_change_that_is_taken_back_after_a_lost_reply_stays_taken_back(world, pair):
    one, other = pair
    one.network = "deaf"
    one.move(1)
    one.preferences.change(cells=2)
    one.sync()
    one.slots.free_play.undo()
    one.preferences.change(cells=4)
    one.restart("kept")
    one.network = "up"
    world.sync(one, other)
    assert {(d.slots.free_play.game.cursor, d.preferences.current.cells) for d in pair} == {(1, 4)}


def test_a_restore_is_noticed_though_another_device_has_pushed_past_it(world, pair):
    one, other = pair
    world.back_up()
    won = win(one.daily())
    one.preferences.change(cells=2)
    one.sync()
    world.restore()
    for _ in range(4):
        win(other.deal(2))
    world.sync(other, one, other)
    assert other.preferences.current.cells == 2
    assert won.id in world.games_of("Ada") == set(one.ledger.games)
    assert set(other.ledger.games) == set(one.ledger.games)
    assert world.account("Ada").board(won.daily).you.length == won.moves


def test_a_daily_left_here_and_won_there_goes_quietly(world, pair):
    one, other = pair
    one.daily()
    one.move(slot="daily")
    win(other.daily())
    world.sync(other, one)
    world.next_day()
    one.daily()
    world.sync(one, other)
    assert one.slots.daily.slot.daily == one.today and not one.synced.rival()
    assert [(len(d.ledger.games), d.statistics.all.streak) for d in pair] == [(1, 1)] * 2


def test_it_is_no_loss_either_if_it_was_left_before_the_win_was_heard_of(world, pair):
    one, other = pair
    one.daily()
    one.move(slot="daily")
    win(other.daily())
    world.next_day()
    one.daily()
    world.sync(other, one, other)
    assert [(d.statistics.all.lost, d.statistics.all.streak) for d in pair] == [(0, 1)] * 2


@pytest.mark.parametrize("take_theirs", [False, True])
def test_the_same_daily_begun_on_two_devices_is_one_game(world, pair, take_theirs):
    one, other = pair
    for choice, device in enumerate(pair):
        device.daily()
        device.move(choice, "daily").tick(100 - choice)
    one.slots.daily.assist()
    world.sync(one, other)
    choose(other, take_theirs)
    one.sync()
    assert one.slots.daily.slot == other.slots.daily.slot and not one.synced.rival()
    assert (one.slots.daily.facts.seconds, one.slots.daily.slot.assisted) == (100, True)
    assert not one.statistics.games and not other.statistics.games


@pytest.mark.parametrize("is_one_game", [False, True])
@pytest.mark.parametrize(("detour", "assisted"), [(20, False), (0, True)])
def test_the_win_that_was_ranked_is_the_result_on_every_device(
    world, pair, detour, assisted, is_one_game
):
    one, other = pair
    if is_one_game:
        one.daily()
        one.move(slot="daily")
        world.sync(one, other)
    win(one.daily(), detour)
    if assisted:
        other.daily().assist()
    ranked = win(other.daily())
    world.sync(other, one, other)
    for _ in range(3):
        world.next_day()
    for device in (*pair, world.device("Ada")):
        assert device.statistics.daily_wins[ranked.daily].ended == ranked.ended
        assert (device.statistics.daily.played, device.statistics.all.won) == (1, 2 - is_one_game)


def test_a_long_history_comes_in_pages_and_is_decoded_off_the_frame(world, monkeypatch):
    monkeypatch.setattr(wire, "MAX_SYNC_ITEMS", 3)
    one, threads, read = world.device("Ada"), set(), items.read_json
    for _ in range(10):
        win(one.deal(1))
    one.sync()
    monkeypatch.setattr(
        items, "read_json", lambda *a: threads.add(threading.get_ident()) or read(*a)
    )
    assert world.device("Ada").statistics.all.won == 10
    assert threads and threading.get_ident() not in threads


def test_a_lost_server_is_told_of_once_each_time(pair):
    one, _ = pair
    one.games.told.clear()
    for one.network in ("down", "down", "up", "down"):
        one.sync()
    assert one.games.said == ["The server cannot be reached (down). Your games are safe here."] * 2


def test_a_save_that_is_lost_after_a_lost_reply_takes_nothing_back(world, pair):
    one, other = pair
    one.network = "deaf"
    one.move(1)
    one.preferences.change(cells=2)
    one.sync()
    one.restart()
    one.network = "up"
    world.sync(one, other)
    assert {(d.slots.free_play.game.cursor, d.preferences.current.cells) for d in pair} == {(2, 2)}


@pytest.mark.parametrize("has_synced", [False, True])
def test_giving_up_a_daily_on_another_device_washes_out_no_help(world, pair, has_synced):
    one, other = pair
    one.daily()
    one.move(slot="daily")
    world.sync(one, other)
    one.slots.daily.assist()
    one.slots.daily.tick(600)
    world.sync(*[one] * has_synced)
    other.deal_daily()
    world.sync(other, one, other)
    one.deal_daily()
    one.settle()
    assert {(d.slots.daily.slot.assisted, d.slots.daily.facts.seconds) for d in pair} == {
        (True, 600)
    }
    assert one.statistics.all.lost == 1


def test_a_date_costs_one_loss_at_most(world, pair):
    for device in pair:
        device.daily()
        device.move(slot="daily")
    world.next_day()
    for device in pair:
        device.daily()
    world.sync(*pair, *pair)
    assert [device.statistics.all.lost for device in pair] == [1, 1]


def test_a_slot_goes_back_and_forth_between_few_cells_and_many(world, pair):
    for turn, cells in enumerate((1, 4, 1, 1, 3)):
        player, other = pair if turn % 2 else reversed(pair)
        player.games.dealer.deal(Start(turn + 2, cells))
        player.move()
        world.sync(player, other)
        assert other.slots.free_play.slot == player.slots.free_play.slot
        assert other.ledger.games == player.ledger.games and len(other.ledger.games) == turn + 1


@pytest.mark.parametrize(("version", "cells"), [("2", 0), ("3", 8)])
def test_an_older_account_opens(version, cells):
    account = peek_account(Path(__file__).parent / "formats" / version)
    assert account.seen.slots["free_play"].theirs.cells == cells


@pytest.mark.parametrize(("before", "first", "last"), [(4, 1, 3), (4, 3, 0), (0, 4, 1)])
def test_of_two_choices_of_cells_the_later_sync_stands(world, before, first, last):
    one, other = world.device("Ada"), world.device("Ada")
    one.preferences.change(cells=before)
    world.sync(one, other)
    one.preferences.change(cells=first)
    one.sync()
    other.preferences.change(cells=last)
    world.sync(other, one, other)
    assert one.preferences.current.cells == other.preferences.current.cells == last
    assert world.held_by("Ada")["setting/cells"] == last
