"""Two calls of SDL's that save the battery, and that pygame does not offer."""

import ctypes
import sys
from collections.abc import Sequence

import pygame
from pygame import Rect, Window


class Sdl:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._window_from_id = library.SDL_GetWindowFromID
        self._window_from_id.restype = ctypes.c_void_p
        self._update_rects = library.SDL_UpdateWindowSurfaceRects
        self._wait = library.SDL_WaitEventTimeout

    def knows(self, window: Window) -> bool:
        return bool(self._window_from_id(window.id))

    def show(self, window: Window, areas: Sequence[Rect]) -> None:
        """Copy only these areas of a window's surface to the screen."""
        sides = [side for area in areas for side in area]
        handle = ctypes.c_void_p(self._window_from_id(window.id))
        rects = (ctypes.c_int * len(sides))(*sides)
        self._update_rects(handle, rects, len(areas))

    def wait_for_event(self, seconds: float) -> None:
        """Wait for an event or the timeout, and leave the event in the queue."""
        self._wait(None, max(1, round(1000 * seconds)))


def find(window: Window) -> Sdl | None:
    """The SDL that pygame runs on. Linux lets it be reached through a module that links to it."""
    if sys.platform != "linux":
        return None
    try:
        sdl = Sdl(ctypes.CDLL(pygame.window.__file__))
    except (OSError, AttributeError):  # a pygame that is built in, or that hides its SDL
        return None
    return sdl if sdl.knows(window) else None  # a second copy of SDL would have no window
