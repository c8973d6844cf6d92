"""A device with no window, which syncs as the game does."""

import time
from functools import partial
from random import Random

from freecell.coach.answers import Adviser
from freecell.engine import Move, deal
from freecell.games.dealer import Dealer
from freecell.games.synced import Exchange
from freecell.online.merge import account_copy
from freecell.online.session import Session
from freecell.profile.save_file import COPIES
from freecell.profile.store import Store
from freecell.solver import solve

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
        self.folder, self._now, self._random = folder, now, Random(folder.name)
        self.network = "up"
        """In a `World` also "down", or "deaf": requests arrive and replies do not."""
        self.start()
        self.club.set_server(address)

    def start(self):
        self.store = Store(self.folder, partial(account_copy, self.folder))
        self.dealer = Dealer(self.store, Adviser(worker=None), self._now, self._random)
        self.club = Session(self.store, self.dealer.games_on_device)
        self.exchange = Exchange(self.club, self.dealer)
        self.dealer.ledger.open()
        self.settle()

    def frame(self):
        self.exchange.update(0.25)
        self.exchange.hear()
        self.dealer.carry_over_tries()
        self.exchange.work(None)

    def settle(self):
        """Until nothing is owed, or the server fails."""
        deadline = time.monotonic() + 30
        self.frame()
        while self.exchange.is_busy or not self.dealer.ledger.is_up_to_date:
            assert time.monotonic() < deadline, "sync does not come to rest"
            time.sleep(0.0005)
            self.frame()

    def sync(self):
        self.exchange.hurry()
        self.settle()

    def move(self, choice=0, slot="free_play"):
        table = self.dealer.table_in(slot) or self.dealer.deal(1, 4)
        moves = list(table.position.legal_moves())
        table.play(moves[choice % len(moves)]) if moves else table.undo()
        return table

    def stop(self):
        self.settle()
        self.dealer.keep_clocks()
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
        self.club.sign_in(name, PASSWORD, takes_games)
        self.settle()
        return self

    def sign_out(self):
        self.exchange.sign_out()
        self.settle()

    def daily(self):
        table = self.dealer.daily
        is_under_way = table and table.slot.daily == self.dealer.today
        return table if is_under_way else self.dealer.deal_daily(self.dealer.today)

    @property
    def statistics(self):
        self.settle()
        return self.dealer.ledger.statistics
