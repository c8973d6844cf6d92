"""A kiosk's own board for today's daily deal."""

from collections.abc import Iterator

from freecell.clock import Clock
from freecell.profile.best_of_today import PLACES, BestOfToday
from freecell.profile.kiosk_folder import BOARD
from freecell.text import kiosk
from freecell.text.figures import MOVES, clock_time, dotted
from freecell.text.notices import sentence
from freecell.ui.art.theme import Type
from freecell.ui.geometry import ROW
from freecell.ui.menus.parts import ranking
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.stage.routes import Go
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_LINE = 24


class BestOfTodayScene(Scene):
    def __init__(self, ui: Ui, best: BestOfToday, clock: Clock) -> None:
        super().__init__(ui)
        self._best, self._clock = best, clock

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(kiosk.BEST_OF_TODAY(), 480, 440)
        entries = self._best.entries(self._clock.today)
        for item in self.ui.ways_to(Go.SIGN):
            button, room = room.cut_top(ROW)
            yield item.at(button, "primary")
        note, room = room.at_least(len(entries) * _LINE + 26).cut_bottom(18)
        has_assisted = any(entry.assisted for entry in entries)
        words = (
            sentence(self.ui.kiosk_troubles.get(BOARD)) or kiosk.ASSISTED_RANK_LAST() * has_assisted
        )
        yield Text(note, words, Type.CAPTION, "muted")
        rows = [
            (
                str(place),
                kiosk.ASSISTED_ENTRY(initials=entry.initials) if entry.assisted else entry.initials,
                dotted([MOVES(count=entry.moves), clock_time(entry.seconds)]),
            )
            for place, entry in enumerate(entries, 1)
        ]
        if rows:
            yield from ranking(room, rows, min(PLACES, max(len(rows), int(room.h // _LINE))))
        elif not self.ui.has_unsigned_win:
            yield Text(room, kiosk.NO_WINS(), ink="muted", align="centre")
