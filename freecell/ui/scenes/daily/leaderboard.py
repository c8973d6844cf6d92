"""How everyone did on a daily deal."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.online.wire import DailyBoard
from freecell.text.daily import day_name
from freecell.text.table import plural
from freecell.ui.art.charts import histogram
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, Box
from freecell.ui.menus.parts import page, ranking
from freecell.ui.menus.widgets import Picture, Text, Widget
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_TOP = 10


class LeaderboardScene(Scene):
    def __init__(self, flow: Flow, date: dt.date) -> None:
        super().__init__(flow)
        self._date = date

    @property
    def board_date(self) -> dt.date:
        return self._date

    def compose(self) -> Iterator[Widget]:
        frame, room = page(self.look.screen, f"Everyone, {day_name(self._date)}", self.back, 520)
        yield from frame
        yield from everyone(self.flow, self._date, room)


def everyone(flow: Flow, date: dt.date, room: Box, with_top: bool = True) -> Iterator[Widget]:
    exchange, win = flow.exchange, flow.dealer.daily_win(date)
    board = exchange.boards.get(date) if exchange else None
    if not board or not board.players:
        waiting = exchange.state if exchange and exchange.trouble else "Asking the server…"
        yield Text(
            room, "Nobody has sent a win yet." if board else waiting, ink="muted", align="centre"
        )
        return
    if with_top:
        top, room = room.cut_bottom(min(26 * _TOP, room.h * 0.58))
        rows = [
            (str(each.rank), each.name, str(each.length) + " assisted" * each.assisted)
            for each in board.top
        ]
        yield from ranking(top, rows, _TOP)
    words, chart = room.cut_bottom(38, GAP / 2)
    own = board.you.length if board.you else win.moves if win else None
    shows = (tuple(sorted(board.histogram.items())), own, flow.dealer.par(win) if win else None)
    yield Picture(chart, partial(histogram, *shows), shows)
    yield Text(words, standing(board, own), Type.STRONG, align="centre")


def standing(board: DailyBoard, own: int | None) -> str:
    first = f"Rank {board.you.rank:,} of {board.players:,}" if board.you else ""
    first = first or f"{plural(board.players, 'player')} won"
    if own is None or board.players == bool(board.you):
        return first
    beaten = sum(players for length, players in board.histogram.items() if length > own)
    return f"{first}\nFewer moves than {100 * beaten // board.players}% of players"
