"""Gamepads, by SDL's controller mappings."""

import os
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from freecell.table.actions import Command
from freecell.ui import timings

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.CANCEL,
    pygame.CONTROLLER_BUTTON_X: Command.QUICK_MOVE,
    pygame.CONTROLLER_BUTTON_Y: Command.TO_CELL,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.REDO,
    pygame.CONTROLLER_BUTTON_BACK: Command.HINT,
    pygame.CONTROLLER_BUTTON_START: Command.MENU,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
}
SWAPPED = {Command.CONFIRM: Command.CANCEL, Command.CANCEL: Command.CONFIRM}
_AXES: dict[int, tuple[Command | None, Command]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Command.FIND),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Command.VERDICT),
}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
# An axis engages further out than it lets go, so a trembling thumb does not stutter.
_ENGAGES, _LETS_GO = 18000, 11000


class Gamepads:
    def __init__(self) -> None:
        self.swap_a_and_b = False
        self._open: dict[int, controller.Controller] = {}
        self._engaged: dict[tuple[int, int], Command] = {}
        self.last_used: int | None = None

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
            self._open[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._engaged = {axis: held for axis, held in self._engaged.items() if axis[0] != pad}

    def button(self, event: Event) -> Command | None:
        self.last_used, command = event.instance_id, _BUTTONS.get(event.button)
        return SWAPPED.get(command, command) if command and self.swap_a_and_b else command

    def axis(self, event: Event) -> tuple[Command | None, bool]:
        """The command that the axis has just engaged, if any, and whether it has just let go."""
        if event.axis not in _AXES:
            return None, False
        pad, key = event.instance_id, (event.instance_id, event.axis)
        command, held = _AXES[event.axis][event.value > 0], self._engaged.get(key)
        if held and held is command and abs(event.value) > _LETS_GO:
            return None, False
        self._engaged.pop(key, None)
        is_diagonal = event.axis in _STICK and any((pad, a) in self._engaged for a in _STICK)
        if command is None or abs(event.value) < _ENGAGES or is_diagonal:
            return None, held is not None
        self._engaged[key], self.last_used = command, pad
        return command, held is not None

    def rumble(self) -> None:
        if self.last_used in self._open:
            with suppress(pygame.error):
                self._open[self.last_used].rumble(0.25, 0.1, round(1000 * timings.RUMBLE))
