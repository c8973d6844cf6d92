"""How everyone did on a daily deal, as several scenes show it."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import partial

from freecell.games.dailies import Day
from freecell.messages import Notice
from freecell.online.wire import DailyBoard
from freecell.text import daily
from freecell.text.notices import sentence
from freecell.ui.art.charts import histogram
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, Box
from freecell.ui.menus.parts import ranking
from freecell.ui.menus.widgets import Picture, Text, Widget

Results = Callable[[dt.date], DailyBoard | Notice | None]
"""Gives a date's results, or why they are not known yet, or None with no server."""

_TOP = 10


def leaderboard(
    board: DailyBoard | Notice | None, day: Day, room: Box, with_top: bool = True
) -> Iterator[Widget]:
    if not isinstance(board, DailyBoard) or not board.players:
        why = daily.NO_WINS() if isinstance(board, DailyBoard) else sentence(board)
        yield Text(room, why, ink="muted", align="centre")
        return
    if with_top:
        top, room = room.cut_bottom(min(26 * _TOP, room.h * 0.58))
        rows = [(str(each.rank), daily.name(each), daily.length(each)) for each in board.top]
        own_row = next((n for n, each in enumerate(board.top) if each.you), None)
        yield from ranking(top, rows, _TOP, own_row)
    words, chart = room.cut_bottom(38, GAP / 2)
    own = board.you.length if board.you else day.win.moves if day.win else None
    shows = (tuple(sorted(board.histogram.items())), own, day.par)
    yield Picture(chart, partial(histogram, *shows), shows)
    yield Text(words, daily.standing(board), Type.STRONG, align="centre")
