"""Three devices and a model of the server's log, with no network and no disk."""

import datetime as dt
from pathlib import Path
from random import Random
from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from freecell.engine import read_moves
from freecell.online import merge, wire
from freecell.online.account import Seen
from freecell.online.slot_merge import Stands, mark, which_stands
from freecell.profile.guest import GuestStore
from freecell.table.adviser import Adviser
from freecell.table.dealer import Dealer
from tests.support.boards import DEAL_1_TURNS

WIN = read_moves(DEAL_1_TURNS)


class Log:
    def __init__(self, page=3):
        self.items, self.counter, self.page = {}, 0, page

    def sync(self, push):
        accepted = {}
        for item in push.items:
            if item.revision == getattr(self.items.get(item.key), "revision", 0):
                accepted[item.key] = self.counter = self.counter + 1
                self.items[item.key] = replace(item, revision=self.counter)
        new = [i for i in self.items.values() if i.revision > push.since and i.key not in accepted]
        new.sort(key=lambda item: item.revision)
        more = len(new) > self.page
        cursor = new[self.page - 1].revision if more else self.counter
        return wire.Pull(cursor, more, accepted, new[: self.page])


class Device:
    def __init__(self, number, log):
        moment = dt.datetime(2026, 12, 25, number, tzinfo=dt.UTC)
        store = GuestStore(Path("nowhere"))
        self.dealer = Dealer(store, Adviser(mock.Mock()), lambda: moment, Random(number))
        self.log, self.seen, self.in_flight = log, Seen(), None

    @property
    def holdings(self):
        return self.seen, self.dealer.store.save, self.dealer.ledger.games

    def move(self, choice):
        table = self.dealer.free_play or self.dealer.deal(1, 4)
        moves = list(table.position.legal_moves())
        table.play(moves[choice % len(moves)]) if moves else table.undo()

    def undo(self, _):
        if self.dealer.free_play:
            self.dealer.free_play.undo()

    def win(self, _):
        table = self.dealer.free_play or self.dealer.deal(1, 4)
        table.game.auto_home = True
        table.restart()
        for move in WIN:
            table.play(move)

    def give_up(self, _):
        self.dealer.deal(1, 4)

    def set(self, choice):
        changes = [{"cells": 2}, {"cells": 3}, {"show_clock": False}, {"verdict": "never"}]
        self.dealer.change_settings(**changes[choice % 4], left_handed=bool(choice % 2))

    def send(self, _=None):
        """An answer that was still on its way is lost."""
        push = merge.outgoing(*self.holdings)
        self.in_flight = push, self.log.sync(push)

    def receive(self, choice=1):
        if self.in_flight:
            result, self.in_flight = merge.merged(*self.holdings, *self.in_flight), None
            self.dealer.take_in(result.records, result.settings, result.slots)
            if choice:  # else the device is killed before it notes how far it got
                self.seen = result.seen

    def sync(self, _=None):
        self.send()
        self.receive()

    @property
    def must_choose(self):
        seen, save, games = self.holdings
        there = seen.slots.get("free_play")
        return bool(there) and which_stands(save.free_play, there, games) is Stands.PLAYER_CHOOSES

    def choose(self, choice):
        if self.must_choose:
            there = self.seen.slots["free_play"]
            self.dealer.settle(there.theirs, bool(choice % 2))
            self.seen = merge.having_weighed(self.seen, there.theirs)


STEPS = [
    "move",
    "move",
    "undo",
    "win",
    "give_up",
    "set",
    "send",
    "receive",
    "sync",
    "sync",
    "choose",
]


@settings(max_examples=120)
@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.sampled_from(STEPS), st.integers(0, 7)),
        min_size=15,
        max_size=40,
    )
)
def test_three_devices_converge_under_any_order_repeat_and_interruption(steps):
    log = Log()
    devices = [Device(number, log) for number in range(3)]
    for device, step, choice in steps:
        getattr(devices[device], step)(choice)
    ended = [game for device in devices for game in device.dealer.ledger.games.values()]
    for round_ in range(25):
        for device in devices:
            device.sync()
            device.choose(len(steps) + round_)

    def shared(device):
        _, save, games = device.holdings
        chosen = [getattr(save.settings, name) for name in merge.SHARED_SETTINGS]
        return games, chosen, mark(save.free_play)

    games, _, _ = first = shared(devices[0])
    assert all(shared(device) == first for device in devices)
    assert all(games[game.id].won >= game.won for game in ended)
    for device in devices:
        device.send()
        push, pull = device.in_flight
        assert push.items == pull.items == []


def two_in_step():
    log = Log(page=100)
    one, other = Device(1, log), Device(2, log)
    one.move(0)
    one.sync()
    other.sync()
    return one, other


def test_a_game_goes_on_from_device_to_device_and_only_what_is_new_travels():
    one, other = two_in_step()
    other.move(1)
    other.send()
    assert [item.key for item in other.in_flight[0].items] == ["slot/free_play"]
    one.sync()
    assert one.dealer.free_play.game.line == other.dealer.free_play.game.line
    assert one.dealer.free_play.game.cursor == 2


def test_where_both_moved_on_nothing_changes_until_the_player_chooses():
    one, other = two_in_step()
    one.move(0)
    other.move(1)
    line = other.dealer.free_play.game.line
    for device in (one, other, other, one):
        device.sync()
    assert other.must_choose and other.dealer.free_play.game.line == line
    other.choose(0)
    other.sync()
    one.sync()
    assert one.dealer.free_play.game.line == line


def test_moves_made_here_outlive_a_game_that_was_given_up_there():
    one, other = two_in_step()
    one.give_up(0)
    other.move(1)
    one.sync()
    other.sync()
    assert other.dealer.free_play.game.cursor == 2
    assert other.dealer.free_play.slot.id not in other.dealer.ledger.games


def test_settings_merge_field_by_field_and_those_of_the_device_stay():
    one, other = two_in_step()
    one.dealer.change_settings(cells=2, left_handed=True)
    other.dealer.change_settings(verdict="never")
    for device in (one, other, one):
        device.sync()
    assert [(d.dealer.settings.cells, d.dealer.settings.verdict) for d in (one, other)] == [
        (2, "never")
    ] * 2
    assert not other.dealer.settings.left_handed


def test_a_game_given_up_after_undo_is_one_loss_on_both_devices():
    one, other = two_in_step()
    one.undo(0)
    one.give_up(0)
    one.sync()
    other.sync()
    other.give_up(0)
    assert len(other.dealer.ledger.games) == 1
