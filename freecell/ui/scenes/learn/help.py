"""How to play."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from freecell.table.actions import Command
from freecell.ui.art.diagram import diagram
from freecell.ui.art.theme import Type
from freecell.ui.assets import asset
from freecell.ui.geometry import ROW
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import page, tabs
from freecell.ui.menus.widgets import Button, Picture, Text, Widget
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow


class _Page(msgspec.Struct):
    section: str
    title: str
    picture: str
    text: str = ""
    """Left out for the controls, which follow the device."""


class _Help(msgspec.Struct):
    controls: dict[str, str]
    pages: list[_Page]


class HelpScene(Scene):
    shoulders_turn = "Pages"

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        self.help = msgspec.toml.decode(asset("help.toml").read_bytes(), type=_Help)
        self.index = 0

    def compose(self) -> Iterator[Widget]:
        pages, shown = self.help.pages, self.help.pages[self.index]
        sections = [each.section for each in pages]
        frame, room = page(self.look.screen, "How to play", self.back, height=500)
        bar, room = room.cut_top(ROW)
        foot, room = room.cut_bottom(ROW)
        words, picture = room.cut_bottom(140 if room.w > 560 else 200)
        title, text = words.cut_top(34, 0)
        yield from frame
        yield from tabs(
            bar,
            dict.fromkeys(sections),
            shown.section,
            lambda section: self._turn(sections.index(section) - self.index),
        )
        yield Picture(picture, partial(diagram, shown.picture), shown.picture)
        yield Text(title, shown.title, Type.HEADING)
        yield Text(text, shown.text or self._controls(), at_top=True)
        lesson, count, earlier, later = foot.shares([1.5, 1, 1, 1])
        yield Button(lesson, "Tutorial", self.flow.tutorial, "cap")
        yield Text(count, f"{self.index + 1} of {len(pages)}", ink="muted", align="centre")
        yield Button(earlier, "Previous", partial(self._turn, -1))
        yield Button(later, "Next", partial(self._turn, 1), kind="primary")

    def handle(self, action: Action) -> None:
        if action in (Command.UNDO, Command.REDO):  # a gamepad's shoulders
            self._turn(1 if action is Command.REDO else -1)
        else:
            super().handle(action)

    def _controls(self) -> str:
        pick, back = map(self.pad_button, (Command.CONFIRM, Command.CANCEL))
        return self.help.controls[self.stage.device.name].format(pick=pick, back=back)

    def _turn(self, by: int) -> None:
        self.index = (self.index + by) % len(self.help.pages)
