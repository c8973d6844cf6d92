"""What each key means."""

from dataclasses import dataclass

import pygame
from pygame import Event

from freecell.table.actions import Command, Sign

_COMMANDS = {
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_ESCAPE: Command.ESCAPE,
    pygame.K_F1: Command.HELP,
    pygame.K_F2: Command.NEW_DEAL,
    pygame.K_F11: Command.FULLSCREEN,
}
_LETTER_COMMANDS = {"u": Command.UNDO, "w": Command.VERDICT, "f": Command.FIND}
# Digits go by their place on the keyboard, since a French one needs Shift for them.
_DIGITS = {
    first + offset: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset, digit in enumerate("1234567890")
}
_CARET_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE)


@dataclass(frozen=True)
class Edit:
    """Typing, for the text field if there is one."""

    event: Event


def meaning(event: Event, is_typing: bool) -> Command | Sign | Edit | None:
    """What a KEYDOWN asks for."""
    key, mods = event.key, getattr(event, "mod", 0)
    shift = mods & pygame.KMOD_SHIFT
    if key == pygame.K_TAB:
        return None if mods & pygame.KMOD_ALT else Command.PREVIOUS if shift else Command.NEXT
    if key in _COMMANDS and not (is_typing and key in _CARET_KEYS):
        return _COMMANDS[key]
    if is_typing or key == pygame.K_BACKSPACE:
        return Edit(event)
    if mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        if key == pygame.K_y or (key == pygame.K_z and shift):
            return Command.REDO
        return Command.UNDO if key == pygame.K_z else Edit(event)
    sign = _DIGITS.get(getattr(event, "scancode", 0)) or (chr(key) if 32 < key < 127 else "")
    if not sign or mods & pygame.KMOD_ALT:
        return None
    return _LETTER_COMMANDS.get(sign) or Sign(sign)
