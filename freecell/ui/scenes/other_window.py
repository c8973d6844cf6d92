"""What a window shows while the games are in another."""

from collections.abc import Iterator

from freecell.profile.window_turns import WindowTurns
from freecell.text import menus
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW
from freecell.ui.menus.parts import grid
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Go
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_WIDTH = 420


class OtherWindowScene(Scene):
    has_way_back = False

    def __init__(self, ui: Ui, turns: WindowTurns) -> None:
        super().__init__(ui)
        self._turns = turns

    @property
    def stands_still_for(self) -> float:
        return timings.LISTEN if self._turns.is_asking else timings.REST

    def compose(self) -> Iterator[Widget]:
        is_asking, width = self._turns.is_asking, min(_WIDTH, self.look.screen.box.w - 7 * GAP)
        words = (menus.WAITING_FOR_A_WINDOW if is_asking else menus.IN_ANOTHER_WINDOW.body)()
        height = self.look.height_of(words, Type.BODY, width) + ROW + 3 * GAP
        room = yield from self.dialog(menus.IN_ANOTHER_WINDOW.title(), _WIDTH, height)
        answers, room = room.cut_bottom(ROW, 2 * GAP)
        yield Text(room, words, ink="muted", at_top=True)
        play_here = Button(menus.PLAY_HERE, self._turns.ask)
        yield from grid(answers, [play_here, Button(menus.QUIT, self.ui.link(Go.QUIT))])
