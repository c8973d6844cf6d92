"""Three devices, two accounts and the real server, under any order of play and mishap."""

import datetime as dt
import os
from contextlib import suppress
from random import Random

import pytest

from freecell.games.ladders import Ladder
from freecell.games.puzzles import numbered
from freecell.messages import Notice
from freecell.online.account import SHARED_SETTINGS
from freecell.online.client import Client
from freecell.online.news import OnlineNews, Trouble
from freecell.online.slot_merge import moves_digest
from freecell.profile.formats import SLOTS
from freecell.profile.history_file import read_history
from tests.online.device import win

ACCOUNTS = ("Ada", "Bo")
SEEDS = range(int(os.environ.get("FREECELL_SYNC_SEEDS", 8)))
STEPS = 80


class Story:
    """Each step does one thing on one device, and notes what the player has thereby earned."""

    def __init__(self, world, random):
        self.world, self.random = world, random
        self.devices = [world.device(name) for name in ("Ada", "Ada", "Bo")]
        self.owners, self.wins, self.given_up = {}, set(), set()
        self.progress = {}
        self.chosen, self.solved = {}, {}
        """The account under which each value of Start afresh was set, and each puzzle solved."""
        self.analysed = []
        self.levels, self.best_level = {}, {}
        """The rescue level last seen for each device and account, and each account's highest."""
        self.has_deleted_a_level = False
        world.back_up()

    def name_on(self, device):
        player = device.session.account.player
        return player and player.name

    def table(self, device):
        if self.random.random() < 0.5:
            return device.slots.free_play or device.deal(1)
        return device.slots.daily or device.daily()

    def move(self, device):
        device.move(self.random.randrange(3), self.table(device).slot.name).tick(7)

    def undo(self, device):
        self.table(device).undo()

    def think(self, device):
        self.table(device).tick(600)

    def hint(self, device):
        self.table(device).assist()

    def restart(self, device):
        device.games.dealer.restart(self.table(device))

    def win(self, device):
        self.wins.add(game := win(self.table(device), 2 * self.random.randrange(3)))
        assert game.order >= device.preferences.current.statistics_from, "not counted"

    def give_up(self, device):
        old = self.table(device).slot
        self.given_up.add(old.id)
        device.deal_daily() if old.daily else device.deal(1)

    def set(self, device):
        changes = [{"show_clock": False}, {"verdict": "never"}]
        changes += [{"cells": cells} for cells in range(5)]
        device.preferences.change(**self.random.choice(changes))

    def start_afresh(self, device):
        """No two times are alike, so this setting shows whose it is wherever it turns up."""
        device.games.recorder.start_afresh()
        self.chosen[device.preferences.current.statistics_from] = self.name_on(device)

    def set_the_clock_back(self, device):
        device.slow_by += dt.timedelta(hours=1)

    def solve_a_puzzle(self, device):
        task = numbered(3, 1 + len(self.solved))
        device.games.puzzles.note(task, is_solved=True)
        self.solved[task.source.number] = self.name_on(device)

    def climb(self, device):
        """Only up, so that no level may ever be seen to fall."""
        puzzles, name = device.games.puzzles, self.name_on(device)
        for _ in range(self.random.randrange(1, 4)):
            puzzles.note(puzzles.next_on(Ladder.RESCUES), is_solved=True)
        self.best_level[name] = max(self.best_level.get(name, 1), rescue_level(device))

    def damage_the_account_file(self, device):
        device.stop()
        path = device.folder / "account.json"
        path.write_bytes(path.read_bytes()[: -self.random.randrange(1, 50)])
        device.start()

    def be_signed_out_by_the_server(self, device):
        if self.name_on(device):
            with suppress(Trouble):  # A restore may have dropped the token already.
                Client("https://test", device.session.client.token).sign_out()
            device.sync()

    def review(self, device):
        for game in [game for game in device.statistics.games if game.won][-1:]:
            device.find_a_mistake(game)
            self.analysed.append(game)

    def sync(self, device):
        device.sync()

    def choose(self, device):
        if theirs := device.synced.rival():
            mine, take_theirs = (
                device.slots.tables.get(theirs.name).slot,
                self.random.random() < 0.5,
            )
            if mine.id != theirs.id and (not mine.daily or mine.daily != theirs.daily):
                self.given_up.add(mine.id if take_theirs else theirs.id)
            device.synced.choose(theirs, take_theirs)

    def network(self, device):
        device.network = self.random.choice(["up", "up", "down", "deaf"])

    def lose_a_reply(self, device):
        before, device.network = device.network, "deaf"
        device.sync()
        device.network = before

    def reopen(self, device):
        device.restart("kept")

    def delete_saves(self, device):
        self.progress.pop(device, None)
        if not self.in_step(device) or len(device.store.save.levels) > 1:
            self.has_deleted_a_level = True
            self.levels = {key: each for key, each in self.levels.items() if key[0] is not device}
        held = self.in_step(device)
        device.restart()
        device.sync()
        assert held in (None, self.in_step(device))

    def in_step(self, device):
        """What a device shows after a sync, if the account has all of that too."""
        device.sync()
        is_in_step = self.name_on(device) and device.schedule.state == Notice(OnlineNews.IN_SYNC)
        return shown_on(device) if is_in_step and not device.store.save.parked else None

    def take_back_after_a_lost_reply(self, device):
        if self.in_step(device):
            table, cells = device.move(), device.preferences.current.cells
            device.preferences.change(cells=3)
            self.lose_a_reply(device)
            table.undo()
            device.preferences.change(cells=cells)
            taken_back = shown_on(device)
            assert self.in_step(device) == taken_back

    def sign_out(self, device):
        device.sign_out()

    def sign_in(self, device, name=None):
        if self.name_on(device):
            device.sign_out()
        name, takes_games = name or self.random.choice(ACCOUNTS), self.random.random() < 0.5
        if device.network == "up":
            for game in device.synced.games_on_device() if takes_games else ():
                self.owners[game] = self.owners.get(game) or name
            device.sign_in(name, takes_games)

    def back_up(self, _):
        self.world.back_up()

    def restore(self, _):
        self.world.restore()

    def next_day(self, _):
        self.world.next_day()

    def take(self, step, device, *arguments):
        name = self.name_on(device)
        if step in (self.sign_in, self.restore, self.back_up):
            name = None
        step(device, *arguments)
        self.note_owners(device, name)
        name = self.name_on(device)
        device.settle()
        self.note_owners(device, name)
        self.check_progress(device, step)
        self.check_nothing_crossed(device)

    def note_owners(self, device, name):
        for game in device.synced.games_on_device():
            self.owners.setdefault(game, name or self.name_on(device))

    def check_progress(self, device, step):
        now = {t.slot.id: t.slot for name in SLOTS if (t := device.slots.tables.get(name))}
        for game, before in self.progress.get(device, {}).items():
            if after := now.get(game):
                assert after.assisted >= before.assisted
                assert after.seconds >= before.seconds or after.clock_resets > before.clock_resets
        self.progress[device] = now
        if name := self.name_on(device):
            assert rescue_level(device) >= self.levels.get((device, name), 1)
            self.levels[device, name] = rescue_level(device)

    def check_nothing_crossed(self, device):
        """What was done with nobody signed in may go to any account."""
        if name := self.name_on(device):
            assert self.chosen.get(device.preferences.current.statistics_from) in (name, None)
            puzzles = device.games.puzzles
            solved = (number for number, outcome in enumerate(puzzles.outcomes(3), 1) if outcome)
            assert {self.solved[number] for number in solved} <= {name, None}
            for mistake in puzzles.progress.mistakes:
                games = (game for game in self.analysed if game.order == mistake.order)
                assert name in {self.owners[game.id] for game in games}

    def tell(self):
        weights = {self.move: 8, self.sync: 8, self.win: 3, self.choose: 3, self.network: 3}
        weights |= dict.fromkeys([self.undo, self.give_up, self.set, self.lose_a_reply], 2)
        weights |= dict.fromkeys([self.think, self.hint, self.restart, self.reopen], 1)
        weights |= dict.fromkeys([self.delete_saves, self.back_up, self.restore], 1)
        weights |= {self.sign_in: 1.5, self.sign_out: 0.5, self.next_day: 0.7}
        weights |= dict.fromkeys([self.start_afresh, self.solve_a_puzzle, self.review], 2)
        weights |= {self.set_the_clock_back: 1, self.climb: 3, self.damage_the_account_file: 1}
        weights[self.be_signed_out_by_the_server] = 1
        weights[self.take_back_after_a_lost_reply] = 1
        for step in self.random.choices(list(weights), list(weights.values()), k=STEPS):
            self.take(step, self.random.choice(self.devices))

    def gather(self, name):
        """Every device signs in to one account, and the player answers every question."""
        for device in self.devices:
            device.network = "up"
            self.take(self.sync, device)
            if self.name_on(device) != name:
                self.take(self.sign_in, device, name)
        for _ in range(5):
            for device in self.devices:
                for step in (self.sync, self.choose, self.sync):
                    self.take(step, device)


def rescue_level(device):
    return device.games.puzzles.level(Ladder.RESCUES).now


def shown_on(device):
    dailies, statistics = device.games.dailies, device.statistics
    tables = map(device.slots.tables.get, SLOTS)
    at_stake = [t.slot if t and dailies.is_loss_to_leave(t) else None for t in tables]
    return (
        [getattr(device.preferences.current, name) for name in SHARED_SETTINGS],
        [slot and (moves_digest(slot), slot.assisted, slot.seconds) for slot in at_stake],
        statistics.games,
        statistics.daily_wins,
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_doubled_invented_or_crossed_and_all_agree(world, seed):
    story = Story(world, Random(seed))
    story.tell()
    for name in ACCOUNTS:
        story.gather(name)
        first, *others = story.devices
        games = first.ledger.games
        assert all(shown_on(device) == shown_on(first) for device in others)
        assert len({each.games.puzzles.level(Ladder.ENDINGS) for each in (first, *others)}) == 1
        (level,) = set(map(rescue_level, story.devices))
        assert level >= story.best_level.get(name, 1) or story.has_deleted_a_level
        assert all(each.games.puzzles.progress == first.games.puzzles.progress for each in others)
        assert not any(device.synced.rival() for device in story.devices)
        assert world.games_of(name) == set(games)
        assert {
            story.owners[value["id"]]
            for key, value in world.held_by(name).items()
            if key[:4] in ("game", "slot")
        } <= {name}
        won = {game.id: game.ended for game in games.values() if game.won}
        earned = [game for game in story.wins if story.owners[game.id] == name]
        assert won.keys() >= {game.id for game in earned}, "lost"
        assert len(set(won.values())) == len(won), "doubled"
        assert set(won.values()) <= {game.ended for game in earned}, "invented"
        assert games.keys() - won.keys() <= story.given_up
        assert first.statistics.all.won == len({game.id for game in earned})
        for date, result in first.statistics.daily_wins.items():
            if standing := world.account(name).board(date).you:
                assert (standing.length, standing.assisted) == (result.moves, result.assisted)
    for device in story.devices:
        device.restart("kept")
        assert read_history(device.folder).games.keys() == device.ledger.ids_on_device
