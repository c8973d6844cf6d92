"""How to play."""

from collections.abc import Iterator
from functools import partial

from freecell.table.actions import Command
from freecell.text import controls, menus
from freecell.text import help as text
from freecell.text.help import PAGES, Section
from freecell.ui.art.diagram import diagram
from freecell.ui.art.theme import Type
from freecell.ui.geometry import ROW
from freecell.ui.input.mapper import Device
from freecell.ui.menus.parts import tabs
from freecell.ui.menus.widgets import Button, Picture, Text, Widget
from freecell.ui.stage.routes import Tutorial
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_CONTROLS = {
    Device.MOUSE: text.MOUSE,
    Device.TOUCH: text.TOUCH,
    Device.KEYBOARD: text.KEYBOARD,
    Device.GAMEPAD: text.GAMEPAD,
}


class HelpScene(Scene):
    shoulder_prompt = controls.PAGES

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.index = 0
        self.pages = text.pages_on_a_kiosk(ui.device is Device.KEYBOARD) if ui.is_kiosk else PAGES

    def compose(self) -> Iterator[Widget]:
        shown = self.pages[self.index]
        room = yield from self.framed(menus.HELP(), height=500)
        room = yield from tabs(room, text.SECTION_NAMES, shown.section, self._open)
        foot, room = room.cut_bottom(ROW)
        words, picture = room.cut_bottom(140 if room.w > 560 else 200)
        if self.look.screen.canvas.h > self.look.screen.box.h:  # the words should not be far down
            picture, words = room.cut_top(130)
        title, body = words.cut_top(34, 0)
        yield Picture(picture, partial(diagram, shown.picture), shown.picture)
        yield Text(title, shown.title(), Type.HEADING)
        yield Text(body, shown.text() if shown.text else self._controls(), at_top=True)
        lesson, count, earlier, later = foot.shares([1.5, 1, 1, 1])
        number = text.PAGE_NUMBER(number=self.index + 1, count=len(self.pages))
        yield Button(text.TUTORIAL, self.ui.link(Tutorial()), "cap").at(lesson)
        yield Text(count, number, ink="muted", align="centre")
        yield Button(text.PREVIOUS, partial(self.turn_page, -1)).at(earlier)
        yield Button(menus.NEXT, partial(self.turn_page, 1)).at(later, "primary")

    def _controls(self) -> str:
        if self.ui.device is Device.KEYBOARD and not self.ui.is_kiosk:
            return text.KEYBOARD_AT_HOME()
        pick, back = map(self.ui.pad_button, (Command.CONFIRM, Command.CANCEL))
        return _CONTROLS[self.ui.device](pick=pick, back=back)

    def _open(self, section: Section) -> None:
        self.index = [each.section for each in self.pages].index(section)

    def turn_page(self, by: int) -> None:
        self.index = (self.index + by) % len(self.pages)
