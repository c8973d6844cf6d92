"""What each key means."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

import pygame
from pygame import Event

from freecell.actions import Command, Read, ReadOut, Sign
from freecell.engine import Pile, Rules
from freecell.engine.internal import signs_of
from freecell.ui.input.bindings import Bindings

_COMMANDS = {
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_HOME: Command.FIRST,
    pygame.K_END: Command.LAST,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_ESCAPE: Command.ESCAPE,
    pygame.K_F1: Command.HELP,
    pygame.K_F3: Command.PICK_DEAL,
    pygame.K_F4: Command.STATISTICS,
    pygame.K_F5: Command.SETTINGS,
    pygame.K_F8: Command.SPEECH,
    pygame.K_F11: Command.FULLSCREEN,
}
_TABLE_COMMANDS = {pygame.K_F10: Command.UNDO, pygame.K_BACKSPACE: Command.UNDO}
_CTRL_COMMANDS = {
    pygame.K_z: Command.UNDO,
    pygame.K_y: Command.REDO,
    pygame.K_n: Command.NEW_DEAL,
    pygame.K_q: Command.QUIT,
    pygame.K_v: Command.PASTE,
}
_READ_OUTS = {
    "e": Read.CELLS,
    "g": Read.FOUNDATIONS,
    "0": Read.CELLS,
    "9": Read.FOUNDATIONS,
    "t": Read.TABLE,
    "s": Read.STATUS,
    "f": Read.RANK,
    "r": Read.AGAIN,
}
# Digits go by their place on the keyboard, since a French one needs Shift for them.
_DIGITS = {
    first + offset: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset, digit in enumerate("1234567890")
}
_CARET_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END, pygame.K_SPACE)
_REPEATING_EDITS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE, pygame.K_DELETE)
_CTRL_OR_CMD = pygame.KMOD_CTRL | pygame.KMOD_GUI
_US_LETTERS = {pygame.KSCAN_A + i: ord(letter) for i, letter in enumerate(ascii_lowercase)}
_OTHER_SCRIPTS = range(0x370, 0x1E00)  # from Greek up to the next Latin block of Unicode
_SCANCODES = 512


class Context(NamedTuple):
    """The little that the mapper must know of the scene."""

    has_field: bool
    is_in_field: bool
    is_at_table: bool
    is_holding_cards: bool
    wants_any_press: bool
    rules: Rules


@dataclass(frozen=True)
class Edit:
    """Typing, for the text field if there is one."""

    event: Event

    @property
    def is_shortcut(self) -> bool:
        """Whether this is a shortcut like Ctrl+A. Ctrl+Alt is not: Windows sends it for AltGr."""
        mods = getattr(self.event, "mod", 0)
        return bool(mods & _CTRL_OR_CMD) and not mods & pygame.KMOD_ALT

    @property
    def repeats(self) -> bool:
        """Whether the mapper repeats this key. The system repeats text, but not editing keys."""
        return self.event.type == pygame.KEYDOWN and self.event.key in _REPEATING_EDITS


def key_name(event: Event) -> str:
    return _DIGITS.get(getattr(event, "scancode", 0)) or pygame.key.name(_latin_key(event))


def meaning(
    event: Event, context: Context, bindings: Bindings
) -> Command | Sign | ReadOut | Edit | None:
    """What a KEYDOWN asks for."""
    key, name, mods = _latin_key(event), key_name(event), getattr(event, "mod", 0)
    edit = Edit(Event(pygame.KEYDOWN, key=key, mod=mods))
    if mods & pygame.KMOD_ALT:  # Alt belongs to the desktop (Alt+F4), or is AltGr typing a sign
        return edit if context.has_field else None
    if mods & _CTRL_OR_CMD and name.isdecimal() and name in signs_of(context.rules):
        return ReadOut(Pile(name))
    if mods & _CTRL_OR_CMD and name in _READ_OUTS:
        return ReadOut(_READ_OUTS[name])
    is_typing = context.is_in_field or (context.has_field and len(name) == 1)
    # H is also the key of home, so the table decides what it means.
    is_a_sign = name == "h" or (bindings.is_taken(name) and not mods & pygame.KMOD_SHIFT)
    if not (is_typing or mods & _CTRL_OR_CMD or is_a_sign) and (own := bindings.command_of(name)):
        return own
    if command := _command(key, mods, context):
        return command
    if context.has_field or mods & _CTRL_OR_CMD or key == pygame.K_BACKSPACE:
        return edit
    return Sign(name) if len(name) == 1 and name.isascii() else None


def _command(key: int, mods: int, context: Context) -> Command | None:
    shift = mods & pygame.KMOD_SHIFT
    if key == pygame.K_TAB:
        return Command.PREVIOUS if shift else Command.NEXT
    if mods & _CTRL_OR_CMD and key in _CTRL_COMMANDS:
        return Command.REDO if key == pygame.K_z and shift else _CTRL_COMMANDS[key]
    if mods & _CTRL_OR_CMD and key == pygame.K_c and not context.has_field:
        return Command.COPY
    if context.is_at_table and key in _TABLE_COMMANDS:
        return _TABLE_COMMANDS[key]
    return None if context.is_in_field and key in _CARET_KEYS else _COMMANDS.get(key)


def _latin_key(event: Event) -> int:
    """The event's key, or with a layout such as Russian the US keyboard's letter in its place."""
    key: int = event.key
    letter = _US_LETTERS.get(getattr(event, "scancode", 0))
    # The key alone cannot always tell: Greek has ";" for Q, and Dvorak has ";" for Z.
    return letter if letter and (key in _OTHER_SCRIPTS or not _layout_is_latin()) else key


def _layout_is_latin() -> bool:
    """Whether the layout has Latin letters. pygame gives scancode 0 for a key that it lacks."""
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    return bool(scancodes[pygame.K_a])
