"""Two calls of SDL's that save the battery, and that pygame does not offer."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect, Window

# Linux reaches it through a module that links to it, or as a handheld's own, which is preloaded.
_WHERE_SDL_IS: dict[str, tuple[str | None, ...]] = {
    "linux": (getattr(pygame.window, "__file__", None), None),
    "win32": ("SDL2.dll",),
}


class Sdl:
    def __init__(self, library: ctypes.CDLL, window: Window) -> None:
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        self.window = ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))
        self._update_rects = library.SDL_UpdateWindowSurfaceRects
        self._wait = library.SDL_WaitEventTimeout

    def show(self, areas: Sequence[Rect]) -> None:
        """Copy only these areas of the window's surface to the screen."""
        sides = [side for area in areas for side in area]
        rects = (ctypes.c_int * len(sides))(*sides)
        self._update_rects(self.window, rects, len(areas))

    def wait_for_event(self, seconds: float) -> None:
        """Wait for an event or the timeout, and leave the event in the queue."""
        self._wait(None, max(1, round(1000 * seconds)))


def find(window: Window) -> Sdl | None:
    """The SDL that pygame runs on."""
    for name in _WHERE_SDL_IS.get(sys.platform, ()):
        with suppress(OSError, AttributeError):
            if (sdl := Sdl(ctypes.CDLL(name), window)).window:  # another copy has no window
                return sdl
    return None
