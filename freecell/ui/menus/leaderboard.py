"""How everyone did on a daily deal, as several scenes show it."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial

from freecell.games.dailies import Day
from freecell.messages import Notice
from freecell.online.wire import DailyBoard, Leader, WeekBoard
from freecell.profile.formats import Record
from freecell.text import daily
from freecell.text.greyed import MOVES_NOT_SHARED
from freecell.text.notices import sentence
from freecell.ui.art.charts import histogram
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.menus.parts import ranking
from freecell.ui.menus.widgets import Button, Picture, Text, Widget

Results = Callable[[dt.date], DailyBoard | Notice | None]
"""Gives a date's results, or why they are not known yet, or None with no server."""

_Open = Callable[[Record, Leader], object]
"""Sets a leader's game beside the player's own win."""
_TOP = 10
_LINE, _LEAST_LINE = 26, 18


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
    is_few = board.players <= _TOP  # A chart of so few would say less than their places.
    if is_few or with_top:
        height = room.h - 38 - GAP / 2 if is_few else min(_LINE * _TOP, room.h * 0.62)
        top, room = room.cut_bottom(height, 0 if is_few else GAP)
        yield from _places(board, day, top, open_game)
    words, chart = room.cut_bottom(38, GAP / 2)
    if not is_few:
        own = board.you.length if board.you else day.win.moves if day.win else None
        shows = (tuple(sorted(board.histogram.items())), own, day.par)
        yield Picture(chart, partial(histogram, *shows), shows)
    yield Text(words, daily.standing(board), Type.STRONG, align="centre")


def _places(board: DailyBoard, day: Day, room: Box, open_game: _Open | None) -> Iterator[Widget]:
    """As many as fit. Once the player has won the day, each is a button that opens its game."""
    if not (open_game and day.win and any(each.code for each in board.top)):
        top = board.top[: max(1, int(room.h // _LEAST_LINE))]
        rows = [(str(each.rank), daily.name(each), daily.length(each)) for each in top]
        own = next((n for n, each in enumerate(top) if each.you), None)
        yield from ranking(room, rows, max(len(top), int(room.h // (_LINE + GAP))), own)
        return
    count = max(1, int((room.h + 3) // (ROW + 3)))
    across = 1 if len(board.top) <= count else 2
    boxes = (box for row in room.rows(count, 3) for box in row.columns(across, 3))
    for number, (box, each) in enumerate(zip(boxes, board.top, strict=False), 1):
        label, press = f"{each.rank}. {daily.name(each)}", partial(open_game, day.win, each)
        button = Button(label, press, "", daily.length(each), name=f"place {number}")
        button = button.needing(each.code or each.you, MOVES_NOT_SHARED)
        yield button.at(box, "chosen" if each.you else "plain")


def week_table(board: WeekBoard | Notice | None, room: Box) -> Iterator[Widget]:
    if not isinstance(board, WeekBoard) or not board.top:
        why = daily.NO_WINS_THIS_WEEK() if isinstance(board, WeekBoard) else sentence(board)
        yield Text(room, why, ink="muted", align="centre")
        return
    rows = [(str(each.rank), daily.name(each), daily.week_result(each)) for each in board.top]
    own = next((n for n, each in enumerate(board.top) if each.you), None)
    yield from ranking(room, rows, max(_TOP, len(rows)), own)
