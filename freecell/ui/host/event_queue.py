"""SDL's events, and waiting for them at the least cost."""

import time
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from freecell.ui import timings

if TYPE_CHECKING:
    from freecell.ui.host.sdl import Sdl

_CAN_SLEEP = ("x11", "wayland", "windows")
_DROPS = (pygame.DROPFILE, pygame.DROPTEXT)


class EventQueue:
    def __init__(self, sdl: "Sdl | None") -> None:
        self._sdl = sdl if pygame.display.get_driver() in _CAN_SLEEP else None
        self._events: list[Event] = []

    def take(self) -> list[Event]:
        events, self._events = self._events + pygame.event.get(exclude=_DROPS) + _dropped(), []
        return events

    def wait(self, seconds: float) -> None:
        """Until there is an event, or the time is up."""
        # With no desktop, or with a gamepad, SDL's wait polls every millisecond, as pygame's does.
        if self._sdl and not (pygame.joystick.get_init() and pygame.joystick.get_count()):
            self._sdl.wait_for_event(seconds)
            return
        until = time.perf_counter() + seconds
        self._events = self.take()
        while not self._events and time.perf_counter() < until:
            time.sleep(timings.LISTEN)
            self._events = self.take()


def _dropped() -> list[Event]:
    """The first file or the text that was dropped. The text is None if pygame cannot decode it."""
    try:
        drops = pygame.event.get(_DROPS, pump=False)
    except (SystemError, UnicodeDecodeError):  # which is why no other events are fetched with these
        return [Event(pygame.DROPTEXT, text=None)]
    lines = [drop.text for drop in drops if drop.type == pygame.DROPTEXT]  # SDL sends each alone
    return [Event(pygame.DROPTEXT, text="\n".join(lines))] if lines else drops[:1]
