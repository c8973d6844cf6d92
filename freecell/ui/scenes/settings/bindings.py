"""Gives commands other keys, and other buttons of a gamepad."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from freecell.actions import Command, Press, Pressed
from freecell.engine import Rules
from freecell.profile.preferences import Preferences
from freecell.text import controls as text
from freecell.ui import timings
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.input.bindings import Bindings
from freecell.ui.input.mapper import Action, Device
from freecell.ui.menus.parts import grid, tabs
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.toast import Words
from freecell.ui.stage.ui import Ui


class BindingsScene(Scene):
    def __init__(self, ui: Ui, preferences: Preferences) -> None:
        super().__init__(ui)
        self._preferences = preferences
        self._is_gamepad = ui.device is Device.GAMEPAD
        self._waiting_for: Command | None = None
        self._seconds_left = 0.0
        self._news = ""

    @property
    def wants_any_press(self) -> bool:
        return self._waiting_for is not None

    @property
    def is_moving(self) -> bool:
        return self.wants_any_press

    @property
    def _bindings(self) -> Bindings:
        return self.ui.bindings(self._is_gamepad)

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(text.KEYS_AND_BUTTONS(), 560, 470)
        names = {False: text.KEYBOARD, True: text.GAMEPAD}
        room = yield from tabs(self.look, room, names, self._is_gamepad, self._show)
        foot, room = room.at_least(stacked(6, 44)).cut_bottom(ROW)
        reset, note = foot.cut_right(min(140, foot.w * 0.3))
        items = [
            Button(text.COMMANDS[command], partial(self._ask, command), "", self._name(bound))
            for command, bound in self._bindings.controls.items()
        ]
        for command, button in zip(self._bindings.controls, grid(room, items), strict=True):
            yield replace(button, kind="chosen" if command is self._waiting_for else "plain")
        yield Text(note.inset(GAP / 2, 0), text.CHOOSE_ONE(), ink="muted")
        yield Button(text.RESET, self._reset).at(reset)

    def handle(self, action: Action) -> None:
        if isinstance(action, Pressed) and (command := self._waiting_for):
            self._waiting_for, self._news = None, ""
            if action.is_gamepad == self._is_gamepad and action.name != "escape":
                self._bind(command, action.name)
        else:
            if isinstance(action, Command | Press):
                self._waiting_for, self._news = None, ""
            super().handle(action)

    def standing_words(self) -> Words | None:
        """Over the page, so that it shows however far that has scrolled."""
        return Words(self._news, "keys") if self._news else None

    def update(self, seconds: float) -> None:
        """A gamepad has no button to spare for Cancel, so the wait ends by itself."""
        self._seconds_left -= seconds
        if self._waiting_for and self._seconds_left <= 0:
            self._waiting_for, self._news = None, ""

    def _name(self, bound: str) -> str:
        return self.ui.name_of(bound, self._is_gamepad) or "–"

    def _show(self, is_gamepad: bool) -> None:
        self._is_gamepad, self._waiting_for, self._news = is_gamepad, None, ""

    def _ask(self, command: Command) -> None:
        self._waiting_for, self._seconds_left = command, timings.AWAITING_A_PRESS
        self._news = text.PRESS_FOR(command=text.COMMANDS[command]())

    def _bind(self, command: Command, name: str) -> None:
        other, control = self._bindings.command_of(name), self._name(name)
        if other is command:
            return
        bindings = self._bindings
        is_free = bindings.may_bind(command, name)
        if not is_free or (
            other and self._is_gamepad and not bindings.may_bind(other, bindings.controls[command])
        ):
            is_fixed = not (other and self._is_gamepad)
            self._news = text.FIXED(control=control) if is_fixed else text.NOT_ON_A_TRIGGER()
            self._waiting_for = command
            return
        self._store(self._bindings.bound(command, name))
        if other:
            now = self.ui.name_of(self._bindings.controls[other], self._is_gamepad)
            conflict = text.SWAPPED if now else text.TAKEN
            self._news = conflict(control=control, command=text.COMMANDS[other](), other=now)
        for rules in (each for each in Rules if replace(bindings, rules=each).is_taken(name)):
            shifted = self._name(f"shift+{name}")
            needed = text.NEEDS_SHIFT(game=rules.label, control=control, other=shifted)
            self._news = f"{self._news} {needed}".strip()

    def _reset(self) -> None:
        self._show(self._is_gamepad)
        self._store({})

    def _store(self, bindings: dict[str, str]) -> None:
        if self._is_gamepad:  # the swap of A and B is in them now
            self._preferences.change(buttons=bindings, swap_a_and_b=False)
        else:
            self._preferences.change(keys=bindings)
