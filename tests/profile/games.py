"""Dealers with no window, and what they leave on the disk."""

import datetime as dt
from contextlib import closing, contextmanager
from random import Random

from freecell.coach.answers import Adviser
from freecell.engine import read_moves
from freecell.games.dealer import Dealer
from freecell.profile.formats import Record
from freecell.profile.history_file import HISTORY
from freecell.profile.store import Store
from tests.support.boards import DEAL_1_TURNS

NOW = dt.datetime(2026, 12, 25, 11, tzinfo=dt.UTC)
WINNING = tuple(read_moves(DEAL_1_TURNS))


@contextmanager
def dealing(folder):
    with closing(Store(folder)) as store:
        yield Dealer(store, Adviser(worker=None), lambda: NOW, Random())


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
