"""Two calls of SDL's that save the battery, and that pygame does not offer."""

import ctypes
import sys
from collections.abc import Sequence

import pygame
from pygame import Rect, Window


class Sdl:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p

    def show(self, window: Window, areas: Sequence[Rect]) -> None:
        """Copy only these areas of a window's surface to the screen."""
        sides = [side for area in areas for side in area]
        handle = ctypes.c_void_p(self._library.SDL_GetWindowFromID(window.id))
        rects = (ctypes.c_int * len(sides))(*sides)
        self._library.SDL_UpdateWindowSurfaceRects(handle, rects, len(areas))

    def wait_for_event(self, seconds: float) -> None:
        """The event stays in the queue."""
        self._library.SDL_WaitEventTimeout(None, max(1, round(1000 * seconds)))


def find() -> Sdl | None:
    """The SDL that pygame runs on. Linux lets it be reached through a module that links to it."""
    return Sdl(ctypes.CDLL(pygame.window.__file__)) if sys.platform == "linux" else None
