"""One visit to a device of release 1.1.0: `device_1_1.py FOLDER ADDRESS STEP…`.

It runs on the released source, takes its steps before it syncs, and prints what it then holds.
"""

import datetime as dt
import json
import sys
import time
from pathlib import Path
from random import Random

from freecell.clock import Clock
from freecell.games.dealer import Start
from freecell.games.puzzles import add_progress
from freecell.games.wiring import Games
from freecell.profile.puzzle_progress import PuzzleProgress
from freecell.profile.store import Store

folder, address, *steps = sys.argv[1:]
store = Store(Path(folder), lambda _: None)
games = Games(store, Clock(lambda: dt.datetime.now(dt.UTC)), Random(), lambda _: None)
session, schedule = games.synced.session, games.synced.schedule


def sync():
    schedule.hurry()
    while schedule.is_busy or not games.ledger.statistics:
        time.sleep(0.002)
        schedule.update(0.1)
        games.synced.receive()
        games.synced.send(None)
    assert not schedule.trouble, schedule.trouble


games.ledger.open()
session.set_server(address)
if not session.account.player:
    session.sign_in("Ada", "correct horse", True)
    sync()
for step in steps:
    if step == "move":
        games.slots.free_play.play(next(games.slots.free_play.position.legal_moves()))
    elif step == "deal":
        table = games.dealer.deal(Start(9))
        table.play(next(table.position.legal_moves()))
    elif step == "puzzle":
        add_progress(store, session.account.id, PuzzleProgress({4: "3"}))
    else:
        games.preferences.change(free_cells=int(step))
sync()
store.close()
settings, slot = games.preferences.current, store.save.free_play
held = {"games": sorted(games.ledger.games), "turns": slot.turns, "cells": settings.free_cells}
held |= {"difficulty": settings.difficulty, "puzzles": len(games.puzzles.progress.ladder)}
print(json.dumps(held | {"no_undo": slot.no_undo, "cursor": session.account.seen.cursor}))
