"""`freecell stats`"""

import datetime as dt
import sys
from argparse import Namespace

import msgspec

from freecell.commands import BadInput
from freecell.engine import Rules, daily_date
from freecell.online import owners
from freecell.online.account import peek_account
from freecell.profile.disk import default_folder
from freecell.profile.history_file import HISTORY, read_history
from freecell.profile.statistics import CLASSIC_DEALS, Statistics
from freecell.text.statistics import table_of_totals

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
        sisters = {r.value: _facts(statistics.of(r)) for r in Rules if r is not Rules.FREECELL}
        answer = _facts(statistics) | {"daily_streak": daily_streak, "sister_games": sisters}
        print(msgspec.json.encode(answer).decode())
        return 0
    _print_totals(statistics)
    print(f"\nDaily streak: {daily_streak}")
    print(f"Classic deals won: {len(statistics.classics_won):,} of {CLASSIC_DEALS:,}")
    print(f"Next unwon deal: {statistics.next_unwon() or 'none'}")
    for rules in statistics.rules_played:
        if rules is not Rules.FREECELL:
            print(f"\n{rules.label}")
            _print_totals(statistics.of(rules))
    return 0


def _facts(statistics: Statistics) -> dict[str, object]:
    return {
        "played": statistics.all.played,
        "won": statistics.all.won,
        "streak": statistics.all.streak,
        "games": [{key: getattr(game, key) for key in _GAME_KEYS} for game in statistics.games],
    }


def _print_totals(statistics: Statistics) -> None:
    for name, *cells in table_of_totals(statistics):
        print(f"{name:<16}" + "".join(f"{cell:>10}" for cell in cells))
