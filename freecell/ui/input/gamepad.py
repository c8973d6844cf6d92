"""Gamepads, by SDL's controller mappings."""

import os
import re
from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from freecell.actions import Command, Pressed, Read, ReadOut
from freecell.text.controls import PadKind
from freecell.ui import timings
from freecell.ui.input.bindings import Bindings

_DIRECTIONS = {
    "dpad_up": Command.UP,
    "dpad_down": Command.DOWN,
    "dpad_left": Command.LEFT,
    "dpad_right": Command.RIGHT,
}
_READ_OUTS = {
    "leftstick": ReadOut(Read.CELLS),
    "rightstick": ReadOut(Read.AGAIN),
    "rightstick_up": ReadOut(Read.STATUS),
    "rightstick_down": ReadOut(Read.TABLE),
    "rightstick_left": ReadOut(Read.LOWER_RANK),
    "rightstick_right": ReadOut(Read.HIGHER_RANK),
}
_NAMES = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start")
_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"): name
    for name in (*_NAMES, *_DIRECTIONS, "leftstick", "rightstick")
}
# The left stick stands for the D-pad.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("dpad_left", "dpad_right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("dpad_up", "dpad_down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("rightstick_left", "rightstick_right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("rightstick_up", "rightstick_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "triggerleft"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "triggerright"),
}
_STICKS = (
    (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
)
# An axis engages further out than it lets go, so a trembling thumb does not stutter.
_ENGAGES, _LETS_GO = 18000, 11000


def button_name(event: Event) -> str:
    return _BUTTONS.get(event.button, "")


def kind_of(name: str) -> PadKind:
    """Steam shows a Deck's own controls as an Xbox pad, and says so only in the environment."""
    if re.search("x-?box|xinput", name, re.IGNORECASE) and os.environ.get("SteamDeck") != "1":  # noqa: SIM112
        return PadKind.XBOX
    is_nintendo = re.search("nintendo|switch|joy-?con", name, re.IGNORECASE)
    return PadKind.NINTENDO if is_nintendo else PadKind.NUMBERED


def pad_meaning(name: str, bindings: Bindings) -> Command | ReadOut | None:
    return _DIRECTIONS.get(name) or _READ_OUTS.get(name) or bindings.command_of(name)


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._kinds: dict[int | None, PadKind] = {}
        self._engaged: dict[tuple[int, int], str] = {}
        self.last_used: int | None = None
        self._down: set[tuple[int, str]] = set()
        self._latest: dict[str, tuple[int, float]] = {}
        """For each control, the pad on which a press of it last counted, and when."""

    @property
    def kind(self) -> PadKind:
        """Of the pad that was last used."""
        return self._kinds.get(self.last_used, PadKind.NUMBERED)

    def start(self) -> None:
        """Start SDL's controllers. SDL then announces the pads already plugged in as if new."""
        os.environ.setdefault("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD", "1")
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            pygame.register_quit(self._stop)

    def _stop(self) -> None:
        """Stop SDL's controllers, or after a few more starts in one process they send no events."""
        self._open.clear()
        controller.quit()

    def plug(self, index: int) -> None:
        with suppress(pygame.error):  # the pad may already be unplugged again
            pad = controller.Controller(index)
            stick = pad.as_joystick()
            self._open[stick.get_instance_id()] = pad
            self._kinds[stick.get_instance_id()] = kind_of(stick.get_name())

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._down = {each for each in self._down if each[0] != pad}
        self._engaged = {axis: held for axis, held in self._engaged.items() if axis[0] != pad}

    def button(self, event: Event) -> str:
        self.last_used = event.instance_id
        self._down.add((event.instance_id, button_name(event)))
        return button_name(event)

    def button_up(self, event: Event) -> str:
        self._down.discard((event.instance_id, button_name(event)))
        return button_name(event)

    def is_an_echo(self, pad: int, name: str, now: float) -> bool:
        """Whether another pad has just made this press. A Steam Deck's desktop shows two."""
        first, when = self._latest.get(name, (pad, now))
        held = self._down | {(each, control) for (each, _), control in self._engaged.items()}
        if first != pad and ((first, name) in held or now - when < timings.ONE_PRESS):
            return True
        self._latest[name] = pad, now
        return False

    def axis(self, event: Event) -> tuple[str, bool]:
        """The control that the axis has just engaged, if any, and whether it has just let go."""
        if event.axis not in _AXES:
            return "", False
        pad, key = event.instance_id, (event.instance_id, event.axis)
        name, held = _AXES[event.axis][event.value > 0], self._engaged.get(key)
        if held == name and abs(event.value) > _LETS_GO:
            return "", False
        self._engaged.pop(key, None)
        stick = next((axes for axes in _STICKS if event.axis in axes), ())
        is_diagonal = any((pad, axis) in self._engaged for axis in stick)
        if not name or abs(event.value) < _ENGAGES or is_diagonal:
            return "", held is not None
        self._engaged[key], self.last_used = name, pad
        return name, held is not None

    def rumble(self) -> None:
        if self.last_used in self._open:
            with suppress(pygame.error):
                self._open[self.last_used].rumble(0.25, 0.1, round(1000 * timings.RUMBLE))


PadAction = Command | ReadOut | Pressed
_START, _SELECT = "start", "back"


class QuitChord:
    """Start and Select quit. Select acts when it is let go, so that it asks for no hint first."""

    def __init__(self) -> None:
        self._down: set[str] = set()
        self._held_back: PadAction | None = None

    def down(self, button: str, action: PadAction | None) -> PadAction | None:
        """What a press does now, given what it means alone."""
        self._down.add(button)
        self._held_back = None  # with any other button, Select is a firmware's hotkey
        if self._down >= {_START, _SELECT}:
            return Command.QUIT
        if button == _SELECT:
            self._held_back, action = action, None
        return action

    def up(self, button: str) -> PadAction | None:
        self._down.discard(button)
        if button != _SELECT:
            return None
        action, self._held_back = self._held_back, None
        return action


class Trigger:
    """A trigger's press waits a moment, since a Steam Deck's desktop makes it a click too."""

    def __init__(self) -> None:
        self.waiting: tuple[Hashable, PadAction | None] | None = None
        """The press that has not acted yet, with its source."""
        self._due = 0.0
        self._is_mouse_down = False
        self._clicked_at = -1.0

    def on_mouse_button(self, is_down: bool, now: float) -> None:
        self.waiting, self._is_mouse_down, self._clicked_at = None, is_down, now

    def pull(self, source: Hashable, action: PadAction | None, now: float) -> None:
        if not self._is_mouse_down and now - self._clicked_at > timings.ONE_PRESS:
            self.waiting, self._due = (source, action), now + timings.TRIGGER_WAIT

    def take(self, now: float, let_go: Hashable = None) -> tuple[Hashable, PadAction | None] | None:
        """The waiting press, once its time is up or it is let go."""
        if not self.waiting or (now < self._due and self.waiting[0] != let_go):
            return None
        press, self.waiting = self.waiting, None
        return press
