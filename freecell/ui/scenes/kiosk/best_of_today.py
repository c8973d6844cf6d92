"""A kiosk's own boards, for Rush and for today's daily deal."""

from collections.abc import Iterator
from functools import partial

from freecell.profile.best_of_today import PLACES, Boards, DailyEntry
from freecell.text import kiosk
from freecell.text.notices import sentence
from freecell.ui.art.theme import Type
from freecell.ui.geometry import ROW
from freecell.ui.menus.parts import ranking, tabs
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.stage.routes import Go
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_LINE = 22


class BestOfTodayScene(Scene):
    def __init__(self, ui: Ui, boards: Boards) -> None:
        super().__init__(ui)
        self._boards = boards
        self.is_daily = bool(boards.daily.entries and not boards.rush.entries)

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(kiosk.BEST_OF_TODAY(), 480, 464)
        choose = partial(setattr, self, "is_daily")
        room = yield from tabs(self.look, room, kiosk.BOARD_NAMES, self.is_daily, choose)
        board = self._boards.chosen(self.is_daily)
        for item in self.ui.ways_to(Go.SIGN):
            button, room = room.cut_top(ROW)
            yield item.at(button, "primary")
        note, room = room.at_least(len(board.entries) * _LINE + 26).cut_bottom(18)
        helped = [isinstance(entry, DailyEntry) and entry.assisted for entry in board.entries]
        trouble = sentence(self.ui.kiosk_troubles.get(board.file))
        yield Text(note, trouble or kiosk.ASSISTED_RANK_LAST() * any(helped), Type.CAPTION, "muted")
        rows = [
            (str(place), kiosk.signature(entry), kiosk.result(entry))
            for place, entry in enumerate(board.entries, 1)
        ]
        if rows:
            yield from ranking(room, rows, min(PLACES, max(len(rows), int(room.h // _LINE))))
        else:
            yield Text(room, kiosk.NO_RESULTS(), ink="muted", align="centre")
