"""Games with no window, and what they leave on the disk."""

import datetime as dt
from contextlib import closing, contextmanager
from random import Random

from freecell.clock import Clock
from freecell.engine import read_moves
from freecell.engine.internal import Start
from freecell.games.wiring import Games
from freecell.messages import Notice
from freecell.profile.formats import Record, Save
from freecell.profile.history_file import HISTORY
from freecell.profile.store import Store
from freecell.text.notices import sentence
from tests.support.boards import DEAL_1_TURNS

NOW = dt.datetime(2026, 12, 25, 11, tzinfo=dt.UTC)
WINNING = tuple(read_moves(DEAL_1_TURNS))


class HeardGames(Games):
    """Keeps each message in `told`."""

    def __init__(self, folder, now=lambda: NOW, random=None, last_resort=Save):
        self.told = []
        store = Store(folder, self.told.append, last_resort)
        super().__init__(store, Clock(now), random or Random(), self.told.append)

    @property
    def said(self):
        """The sentence of each notice so far."""
        return [sentence(message) for message in self.told if isinstance(message, Notice)]

    @property
    def warning(self):
        return sentence(self.store.warning)

    def deal(self, number=1):
        return self.dealer.deal(Start(number))


@contextmanager
def dealing(folder):
    games = HeardGames(folder)
    with closing(games.store):
        yield games


def play(table, turns=None):
    """Play on along the line that wins deal 1."""
    for move in WINNING[table.game.cursor :][:turns]:
        table.play(move)
    return table


def record(number, **changes):
    facts = {"ended": NOW, "order": number, "deal": 1, "cells": 4, "won": True, "moves": 59}
    return Record(id=f"{number:032x}", **facts | {"seconds": 90.0} | changes)


def history_lines(folder):
    path = folder / HISTORY
    return path.read_bytes().splitlines() if path.exists() else []
