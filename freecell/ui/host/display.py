"""The window."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from freecell.asset_files import asset
from freecell.defaults import SMALLEST_SIDE
from freecell.ui.geometry import Size

if TYPE_CHECKING:
    from freecell.ui.host.sdl import Sdl

_DEFAULT_SIZE = (1280, 800)
# pygame cannot tell how much of a desktop is free. This is enough for a dock at the side, and
# for a title bar and a panel above or below a window in the middle.
_DESKTOP_MARGINS = (80, 144)
# A screen this small is better filled, margins or not.
_COMFORTABLE_SIZE = (640, 480)
_DRIVERS_WITHOUT_DESKTOP = ("kmsdrm", "mali")
_WINDOW_MANAGER_SECONDS = 0.5


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Display:
    def __init__(self, size: Size | None, remembered: Size | None, fullscreen: bool) -> None:
        _start_video()
        self.window = pygame.Window(
            "FreeCell", size or _fitting_size(remembered), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = (SMALLEST_SIDE, SMALLEST_SIDE)
        self.window.get_surface()  # sets the pixel format that pictures are converted to
        self.window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (64, 64)))
        self.fullscreen = False
        self._place_before: pygame.Rect | None = None
        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point: more than 1 on a high-DPI screen."""
        return self.surface.width / self.window.size[0]

    @cached_property
    def sdl(self) -> "Sdl | None":
        """Without it the whole window is flipped, and input is polled for."""
        from freecell.ui.host.sdl import find  # late, since ctypes loads slowly

        return find(self.window)

    def show(self, areas: Sequence[pygame.Rect]) -> None:
        """Bring these areas of the surface to the screen."""
        if areas and self.sdl:
            self.sdl.show(areas)
        elif areas:
            self.window.flip()

    def for_input_method(self, area: pygame.Rect | pygame.FRect) -> pygame.Rect:
        """SDL takes a text field's place in points, except on Windows, where it takes pixels."""
        density = 1 if pygame.display.get_driver() == "windows" else self.density
        return pygame.Rect([round(side / density) for side in area])

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self.fullscreen = fullscreen
            if fullscreen:
                self._fill_screen()
            else:
                self._leave_screen()

    def _fill_screen(self) -> None:
        place = pygame.Rect(self.window.position, self.window.size)
        pygame.event.clear(pygame.VIDEOEXPOSE)
        self.window.set_fullscreen(desktop=True)
        # On X11 SDL only asks the window manager, and reports the new size even if there is none.
        if pygame.display.get_driver() == "x11" and place.size != _desktop_size() and not _grows():
            self._place_before = place
            self.window.set_windowed()
            self.window.size = _desktop_size()
            self.window.position = pygame.WINDOWPOS_CENTERED
            self.window.set_fullscreen(desktop=True)

    def _leave_screen(self) -> None:
        self.window.set_windowed()
        if place := self._place_before:
            self.window.size, self.window.position = place.size, place.topleft
            self._place_before = None

    def close(self) -> None:
        self.window.destroy()
        pygame.quit()


def has_desktop() -> bool:
    return pygame.display.get_driver().lower() not in _DRIVERS_WITHOUT_DESKTOP


def alert(words: str) -> None:
    """The system's own box, which needs no window of ours."""
    with suppress(pygame.error):
        pygame.display.message_box("FreeCell", words, "error")


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # sizes in points, as on a Mac
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux" and not {"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"} & set(os.environ):
        # Even trying Wayland would print a complaint of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", ",".join(("x11", *_DRIVERS_WITHOUT_DESKTOP)))
    os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")  # a field has keys of its own
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    # With no screen SDL falls back to a driver that shows nothing, and says nothing.
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay("no display to open a window on; 'freecell --help' lists what needs none")
    if driver == "x11":
        # Otherwise SDL may load software OpenGL: slow, and over 100 MB. Wayland needs it on.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def _grows() -> bool:
    """Whether more of the window is exposed in the time that a window manager may take."""
    until = time.monotonic() + _WINDOW_MANAGER_SECONDS
    while not (has_grown := pygame.event.peek(pygame.VIDEOEXPOSE)) and time.monotonic() < until:
        time.sleep(0.01)
    return has_grown


def _desktop_size() -> Size:
    """In points, as a window's size is."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() != "windows":
        return width, height
    # Windows gives pixels, and only a window can tell how many of them make a point.
    probe = pygame.Window(hidden=True)
    density = probe.get_surface().width / probe.size[0]
    probe.destroy()
    return round(width / density), round(height / density)


def _fitting_size(remembered: Size | None) -> Size:
    desktop = _desktop_size()
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered

    def side(axis: int) -> int:
        free = desktop[axis] - (_DESKTOP_MARGINS[axis] if has_desktop() else 0)
        wanted = (remembered or _DEFAULT_SIZE)[axis]
        return min(wanted, desktop[axis], max(free, _COMFORTABLE_SIZE[axis]))

    return side(0), side(1)
