"""The system's clipboard."""

import unicodedata

import pygame


def is_shared() -> bool:
    """With no desktop, as on a handheld, SDL keeps the clipboard for the game alone."""
    return pygame.display.get_driver().lower() in ("x11", "wayland", "windows", "cocoa")


def copy(text: str) -> bool:
    """Says whether there is a clipboard to take it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def pasted_line() -> str:
    """The clipboard as one line for a field: lines joined by spaces, control characters removed."""
    line = " ".join(filter(None, pasted_text().splitlines()))
    return "".join(sign for sign in line if unicodedata.category(sign) != "Cc")
