"""`freecell stats`"""

import datetime as dt
import sys
from argparse import Namespace

import msgspec

from freecell.commands import BadInput
from freecell.engine import daily_date
from freecell.online import owners
from freecell.online.account import peek_account
from freecell.profile.disk import default_folder
from freecell.profile.history_file import HISTORY, read_history
from freecell.profile.statistics import CLASSIC_DEALS, Statistics
from freecell.text.statistics import tally_rows

_GAME_KEYS = ("deal", "cells", "daily", "won", "moves", "seconds", "assisted")


def run(arguments: Namespace) -> int:
    folder = arguments.data_dir or default_folder()
    try:
        history = read_history(folder)
    except OSError as error:
        raise BadInput(f"{folder / HISTORY}: {error.strerror}") from None
    if history.unreadable_lines:
        print(f"freecell: {HISTORY}: unreadable lines: {history.unreadable_lines}", file=sys.stderr)
    view = owners.view(peek_account(folder))
    games = view.games_in(history.games)
    statistics = Statistics(games.values(), view.ranked_in(games))
    daily_streak = statistics.daily_streak(daily_date(dt.datetime.now(dt.UTC)))
    if arguments.json:
        answer = {
            "played": statistics.all.played,
            "won": statistics.all.won,
            "streak": statistics.all.streak,
            "daily_streak": daily_streak,
            "games": [{key: getattr(game, key) for key in _GAME_KEYS} for game in statistics.games],
        }
        print(msgspec.json.encode(answer).decode())
        return 0
    columns = {name: tally_rows(tally) for name, tally in statistics.tallies.items()}
    print(" " * 16 + "".join(f"{name:>10}" for name in columns))
    for row in columns["All"]:
        print(f"{row:<16}" + "".join(f"{rows[row]:>10}" for rows in columns.values()))
    print(f"\nDaily streak: {daily_streak}")
    print(f"Classic deals won: {len(statistics.classics_won):,} of {CLASSIC_DEALS:,}")
    print(f"Next unwon deal: {statistics.next_unwon() or 'none'}")
    return 0
