"""One visit to a device of release 1.0.0: `device_1_0.py FOLDER ADDRESS STEP…`.

It runs on the released source, syncs before and after its steps, and prints what it then holds.
"""

import datetime as dt
import json
import sys
import time
from pathlib import Path
from random import Random

from freecell.table.adviser import Adviser
from freecell.table.club import Club
from freecell.table.dealer import Dealer
from freecell.table.exchange import Exchange

from freecell.profile.store import Store
from freecell.solver import solve

folder, address, *steps = sys.argv[1:]
store = Store(Path(folder))
dealer = Dealer(store, Adviser(None), lambda: dt.datetime.now(dt.UTC), Random())
club = Club(store)
exchange = Exchange(club, dealer)


def sync():
    exchange.hurry()
    while exchange.is_busy or not dealer.ledger.statistics:
        time.sleep(0.002)
        exchange.update(0.1)
        exchange.hear()
        exchange.work(None)
    assert not exchange.trouble, exchange.trouble


def move():
    table = dealer.free_play
    table.play(next(table.position.legal_moves()))


def deal():
    dealer.deal(9, 4)
    move()


def win_daily():
    table = dealer.daily or dealer.deal_daily(dealer.today)
    position = table.position
    for each in solve(position).moves:
        if position == table.position:
            table.play(each)
        position = position.play(each)


def choose_two_cells():
    dealer.change_settings(cells=2)


dealer.ledger.open()
club.set_server(address)
if not club.account.player:
    club.sign_in("Ada", "correct horse")
sync()
for step in steps:
    {"move": move, "win_daily": win_daily, "two_cells": choose_two_cells, "deal": deal}[step]()
sync()
store.close()
slot = store.save.free_play
held = {"games": sorted(dealer.ledger.games), "turns": slot.turns, "assisted": slot.assisted}
settings = {"cells": dealer.settings.cells, "verdict": dealer.settings.verdict}
print(json.dumps(held | settings | {"cursor": club.account.seen.cursor}))
