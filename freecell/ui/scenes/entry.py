"""Asks for a line of text."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.input.keyboard import Edit
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Button, Field, Text, Widget
from freecell.ui.scenes.parts import Item, buttons, card
from freecell.ui.stage import Scene

if TYPE_CHECKING:
    from freecell.ui.scenes.flow import Flow

_KEYPAD = ("123", "456", "789", "0")
_LIMIT = 24


class EntryScene(Scene):
    """`accept` raises `ValueError` to refuse the text, and the player reads why."""

    is_overlay = True

    def __init__(
        self, flow: Flow, title: str, prompt: str, verb: str, accept: Callable[[str], object]
    ) -> None:
        super().__init__(flow)
        self._title, self._prompt, self._verb, self._accept = title, prompt, verb, accept
        self.complaint = ""
        self.refresh()

    @property
    def text(self) -> str:
        return self.menu.entry.get_text() if self.menu.entry else ""

    def compose(self) -> Iterator[Widget]:
        keys_height = stacked(len(_KEYPAD))
        panel, room = card(self.look.screen, 320, 36 + 44 + 36 + keys_height + ROW + 5 * GAP)
        title, room = room.cut_top(36)
        field, room = room.cut_top(44)
        note, room = room.cut_top(36)
        answers, keys = room.cut_bottom(ROW, 2 * GAP)
        yield panel
        yield Text(title, self._title, Type.HEADING)
        yield Field(field, _LIMIT, self._submit)
        yield Text(
            note, self.complaint or self._prompt, ink="warning" if self.complaint else "muted"
        )
        for row, signs in zip(keys.rows(len(_KEYPAD)), _KEYPAD, strict=True):
            boxes = row.columns(3)
            for box, sign in zip(boxes[len(signs) < 3 :], signs, strict=False):
                yield Button(box, sign, partial(self._type, sign))
        yield Button(boxes[-1], "", self._rub_out, "backspace")
        items = [Item(self._verb, self._submit), Item("Cancel", self.back)]
        yield from buttons(answers.columns(2), items)

    def handle(self, action: Action) -> None:
        if isinstance(action, Edit) and self.menu.entry:
            self.menu.focus, self.complaint = Field.key, ""
            self.menu.entry.process_event(action.event)
            self.menu.redraw_entry()
        else:
            super().handle(action)

    def _type(self, sign: str) -> None:
        self.complaint = ""
        self.menu.set_text((self.text + sign)[:_LIMIT])

    def _rub_out(self) -> None:
        self.complaint = ""
        self.menu.set_text(self.text[:-1])

    def _submit(self) -> None:
        try:
            self._accept(self.text)
        except ValueError as error:
            reason = str(error)
            self.complaint = f"{reason[:1].upper()}{reason[1:]}."
