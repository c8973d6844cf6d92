"""A device with no window, which syncs as the game does."""

import datetime as dt
import time
from functools import partial
from random import Random
from types import SimpleNamespace

from freecell.engine import Move, deal
from freecell.engine.internal import Start
from freecell.online.account import save_from_account
from freecell.profile.save_file import COPIES
from freecell.solver import solve
from tests.profile.games import HeardGames

PASSWORD = "correct horse"
_LINES = {}


def winning_line(number):
    if number not in _LINES:
        _LINES[number] = solve(deal(number)).moves
    return _LINES[number]


def win(table, detour=0):
    """From the deal, and `detour` moves longer than it need be. `detour` is even."""
    while table.game.can_undo:
        table.undo()
    position = table.game.start
    for move in winning_line(table.slot.deal):
        if position == table.position:  # else auto-home has made the move already
            table.play(move)
            if detour and move.destination.is_cell and table.position.cells[3] is None:
                for hop in [f"{move.destination}d", f"d{move.destination}"] * (detour // 2):
                    table.play(Move.parse(hop))
                detour = 0
        position = position.play(move)
    return table.record


class Device:
    def __init__(self, folder, address, now):
        self.folder, self._random = folder, Random(folder.name)
        self._now, self.slow_by = lambda: now() - self.slow_by, dt.timedelta()
        self.network = "up"
        """In a `World` also "down", or "deaf": requests arrive and replies do not."""
        self.start()
        self.session.set_server(address)

    def start(self):
        games = HeardGames(
            self.folder, self._now, self._random, partial(save_from_account, self.folder)
        )
        self.games, self.store, self.ledger = games, games.store, games.ledger
        self.slots, self.preferences, self.synced = games.slots, games.preferences, games.synced
        self.session, self.schedule = games.synced.session, games.synced.schedule
        self.ledger.open()
        self.settle()

    def frame(self):
        self.schedule.update(0.25)
        self.synced.receive()
        self.games.dailies.each_frame()
        self.synced.send()

    def settle(self):
        """Until nothing is owed, or the server fails."""
        deadline = time.monotonic() + 30
        self.frame()
        while self.schedule.is_busy or not self.ledger.is_up_to_date:
            assert time.monotonic() < deadline, "sync does not come to rest"
            time.sleep(0.002)
            self.frame()

    def sync(self):
        self.schedule.hurry()
        self.settle()

    def move(self, choice=0, slot="free_play"):
        table = self.slots.tables.get(slot) or self.deal(1)
        moves = list(table.position.legal_moves())
        table.play(moves[choice % len(moves)]) if moves else table.undo()
        return table

    def find_a_mistake(self, game):
        """As a Review would that found the game's second move to lose."""
        review = self.games.reviews.of(game)
        review.analysis = SimpleNamespace(turns=[SimpleNamespace(loses=n, cost=0) for n in (0, 1)])
        self.games.puzzles.collect(review)

    def stop(self):
        self.settle()
        self.slots.keep_clocks()
        self.store.close()

    def restart(self, saves=None):
        """`saves` is what becomes of both copies: None to delete them, or their new bytes."""
        self.stop()
        for name in COPIES if saves != "kept" else ():
            (self.folder / name).unlink(missing_ok=True)
            if saves is not None:
                (self.folder / name).write_bytes(saves)
        self.start()

    def sign_in(self, name, takes_games=True):
        self.session.sign_in(name, PASSWORD, takes_games)
        self.settle()
        return self

    def sign_out(self):
        self.session.sign_out()
        self.settle()

    def deal(self, number):
        return self.games.deal(number)

    def deal_daily(self):
        return self.games.dealer.deal(Start.of_daily(self.today))

    def daily(self):
        table = self.slots.daily
        is_under_way = table and table.slot.daily == self.today
        return table if is_under_way else self.deal_daily()

    @property
    def today(self):
        return self.games.clock.today

    @property
    def statistics(self):
        self.settle()
        return self.ledger.statistics
