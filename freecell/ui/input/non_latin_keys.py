"""Letter keys on a keyboard whose layout has no Latin letters, such as Russian or Greek."""

from string import ascii_lowercase

import pygame
from pygame import Event

_US_LETTERS = {pygame.KSCAN_A + i: ord(letter) for i, letter in enumerate(ascii_lowercase)}
_OTHER_SCRIPTS = range(0x370, 0x1E00)  # from Greek up to the next Latin block of Unicode
_SCANCODES = 512


def latin_key(event: Event) -> int:
    """The event's key, or on such a layout the letter in its place on a US keyboard."""
    key: int = event.key
    letter = _US_LETTERS.get(getattr(event, "scancode", 0))
    # The key alone cannot always tell: Greek has ";" for Q, and Dvorak has ";" for Z.
    return letter if letter and (key in _OTHER_SCRIPTS or not _layout_is_latin()) else key


def _layout_is_latin() -> bool:
    """Whether the layout has Latin letters. pygame gives scancode 0 for a key that it lacks."""
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    return bool(scancodes[pygame.K_a])
