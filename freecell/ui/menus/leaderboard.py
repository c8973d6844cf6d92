"""How everyone did on a daily deal, as several scenes show it."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial

from freecell.games.dailies import Day
from freecell.messages import Notice
from freecell.online.wire import DailyBoard, Leader, WeekBoard
from freecell.profile.formats import Record
from freecell.text import daily
from freecell.text.notices import sentence
from freecell.ui.art.charts import histogram
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.parts import ranking
from freecell.ui.menus.widgets import Picture, Text, Widget

Results = Callable[[dt.date], DailyBoard | Notice | None]
"""Gives a date's results, or why they are not known yet, or None with no server."""

_Open = Callable[[Record, Leader], object]
"""Sets a leader's game beside the player's own win."""
_TOP = 10
_ROW, _LEAST_ROW = 26, 20


def leaderboard(
    board: DailyBoard | Notice | None,
    day: Day,
    room: Box,
    open_game: _Open | None = None,
    with_top: bool = True,
) -> Iterator[Widget]:
    if not isinstance(board, DailyBoard) or not board.players:
        why = daily.NO_WINS() if isinstance(board, DailyBoard) else sentence(board)
        yield Text(room, why, ink="muted", align="centre")
        return
    if board.players <= _TOP:  # A chart of so few would say less than their places.
        words, top = room.cut_bottom(38, GAP / 2)
        yield from _places(board, day, top, open_game)
        yield Text(words, daily.standing(board), Type.STRONG, align="centre")
        return
    if with_top:
        top, room = room.cut_bottom(min(_ROW * _TOP, room.h * 0.58))
        yield from _places(board, day, top, open_game)
    words, chart = room.cut_bottom(38, GAP / 2)
    own = board.you.length if board.you else day.win.moves if day.win else None
    shows = (tuple(sorted(board.histogram.items())), own, day.par)
    yield Picture(chart, partial(histogram, *shows), shows)
    yield Text(words, daily.standing(board), Type.STRONG, align="centre")


def _places(board: DailyBoard, day: Day, room: Box, open_game: _Open | None) -> Iterator[Widget]:
    """As many as fit. A row opens its game once the player has won the day."""
    places = max(1, min(_TOP, int(room.h // _LEAST_ROW), max(len(board.top), int(room.h // ROW))))
    top = board.top[:places]
    rows = [(str(each.rank), daily.name(each), daily.length(each)) for each in top]
    ways = [
        partial(open_game, day.win, each)
        if open_game and day.win and (each.code or each.you)
        else None
        for each in top
    ]
    yield from ranking(
        room, rows, places, next((n for n, e in enumerate(top) if e.you), None), ways
    )


def week_table(board: WeekBoard | Notice | None, room: Box) -> Iterator[Widget]:
    if not isinstance(board, WeekBoard) or not board.top:
        why = daily.NO_WINS_THIS_WEEK() if isinstance(board, WeekBoard) else sentence(board)
        yield Text(room, why, ink="muted", align="centre")
        return
    rows = [(str(each.rank), daily.name(each), daily.week_result(each)) for each in board.top]
    own = next((n for n, each in enumerate(board.top) if each.you), None)
    yield from ranking(room, rows, max(_TOP, len(rows)), own)
