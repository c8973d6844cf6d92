"""Asks for a line of text, with keys on the screen for those who have none."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Event

from freecell.actions import Command, Press
from freecell.text import menus
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.host.clipboard import pasted_line
from freecell.ui.input.keyboard import Edit
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import buttons
from freecell.ui.menus.screen_keys import KEYPAD, WIDE_KEYPAD
from freecell.ui.menus.widgets import Button, Field, Text, Widget
from freecell.ui.stage.routes import AskForText
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class EntryScene(Scene):
    is_overlay = True

    def __init__(self, ui: Ui, ask: AskForText) -> None:
        super().__init__(ui)
        self._ask = ask
        self._page = 0
        self.complaint = ""
        self.refresh()
        self.menu.set_text(ask.typed)

    @property
    def text(self) -> str:
        return self.menu.entry.get_text() if self.menu.entry else ""

    def compose(self) -> Iterator[Widget]:
        is_low, is_keypad = self.look.screen.box.h < 440, self._ask.keys is KEYPAD
        rows = (WIDE_KEYPAD if is_keypad and is_low else self._ask.keys)[self._page]
        width, gap = (320, GAP) if is_keypad and not is_low else (520, 3)
        between = 2 if is_low else GAP
        keys_height = stacked(len(rows), 34 if is_low and not is_keypad else ROW, gap)
        height = 44 + 38 + keys_height + ROW + 3 * between + GAP
        room = yield from self.dialog(self._ask.title(), width, height)
        field, room = room.cut_top(44, between)
        note, room = room.cut_top(38, between)
        answers, keys = room.cut_bottom(ROW, between + GAP)
        yield Field(field, self._ask.limit, self._ask.is_secret, self._submit)
        yield Text(
            note, self.complaint or self._ask.prompt, ink="warning" if self.complaint else "muted"
        )
        for row, signs in zip(keys.rows(len(rows), gap), rows, strict=True):
            for box, sign in zip(row.columns(len(signs), gap), signs, strict=True):
                if icon := {"⌫": "backspace", "⇧": "shift", "␣": "space"}.get(sign):
                    yield Button("", partial(self._type, sign), icon).at(box)
                elif sign != " ":
                    yield Button(sign, partial(self._type, sign)).at(box)
        items = [Button(self._ask.verb, self._submit), Button(menus.CANCEL, self.back)]
        yield from buttons(answers.columns(2), items)

    def handle(self, action: Action) -> None:
        if isinstance(action, Edit):
            self._edit(action.event)
        elif action is Command.PASTE:
            self._edit(Event(pygame.TEXTINPUT, text=pasted_line()[: self._ask.limit]))
        elif action is Command.QUICK_MOVE:
            self._type("⌫")
        elif action is Command.MENU:
            self._submit()
        else:
            super().handle(action)
        if isinstance(action, Press):  # so that Enter accepts, and does not press that key again
            self.menu.focus = Field.key

    def _edit(self, event: Event) -> None:
        # Shift alone is no typing: it may be on its way to Shift+Tab.
        if getattr(event, "key", None) not in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self.menu.focus, self.complaint = Field.key, ""
            self.menu.edit(event)

    def _type(self, sign: str) -> None:
        self.complaint = ""
        if sign == "⇧":
            self._page = (self._page + 1) % len(self._ask.keys)
        elif sign == "⌫":
            self.menu.set_text(self.text[:-1])
        else:
            self.menu.set_text((self.text + sign.replace("␣", " "))[: self._ask.limit])

    def _submit(self) -> None:
        self.complaint = self._ask.accept(self.text) or ""
        if self.complaint and self._ask.clears_wrong_text:
            self.menu.set_text("")
        elif not self.complaint and not self._ask.stays_open:
            self.back()
