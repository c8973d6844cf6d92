"""`freecell stats`"""

import sys
from argparse import Namespace

import msgspec

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.profile.history_file import HISTORY, read_history
from freecell.profile.statistics import tally

_GAME_KEYS = ("deal", "cells", "daily", "won", "moves", "seconds", "assisted")


def run(arguments: Namespace) -> int:
    folder = arguments.data_dir or default_folder()
    try:
        history = read_history(folder)
    except OSError as error:
        raise BadInput(f"{folder / HISTORY}: {error.strerror}") from None
    if history.unreadable_lines:
        print(f"freecell: {HISTORY}: unreadable lines: {history.unreadable_lines}", file=sys.stderr)
    games = history.games.values()
    total = tally(games)
    if arguments.json:
        answer = {
            "played": total.played,
            "won": total.won,
            "streak": total.streak,
            "daily_streak": 0,
            "games": [{key: getattr(game, key) for key in _GAME_KEYS} for game in games],
        }
        print(msgspec.json.encode(answer).decode())
    else:
        print(f"Played  {total.played}\nWon     {total.won}\nStreak  {total.streak}")
    return 0
