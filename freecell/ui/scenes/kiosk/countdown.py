"""A kiosk's last call to a visitor who has gone quiet."""

import math
from collections.abc import Iterator

from freecell.actions import Press
from freecell.text import kiosk
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.input.mapper import Action, FinishedAction
from freecell.ui.menus.parts import card
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.stage.routes import Go
from freecell.ui.stage.scene import Scene


class CountdownScene(Scene):
    is_overlay = True
    is_menu = False
    _left = timings.KIOSK_COUNTDOWN

    @property
    def stands_still_for(self) -> float:
        return timings.REST

    def compose(self) -> Iterator[Widget]:
        room = yield from card(self.look.screen, 340, 170)
        title, room = room.cut_top(36)
        words, figure = room.cut_bottom(24)
        yield Text(title, kiosk.STILL_PLAYING(), Type.HEADING, align="centre")
        yield Text(figure, str(math.ceil(self._left)), Type.LOGO, "accent", "centre")
        yield Text(words, kiosk.KEEP_YOUR_GAME(), align="centre")

    def handle(self, action: Action) -> None:
        if isinstance(action, FinishedAction):
            self.back()
        elif isinstance(action, Press):
            self._left = timings.KIOSK_COUNTDOWN

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.ui.tell(Go.NEXT_VISITOR)
