"""The pointer and the screen saver, which a desktop manages as if there were no gamepads."""

import pygame

from freecell.ui import timings
from freecell.ui.host.display import has_desktop


class Attention:
    def __init__(self, owns_the_screen: bool) -> None:
        self._owns_the_screen = owns_the_screen
        self._awake_for = 0.0
        # With no desktop, SDL shows a pointer even if there is no mouse.
        pygame.mouse.set_visible(has_desktop() and not owns_the_screen)
        pygame.display.set_allow_screensaver(not owns_the_screen)

    def on_mouse(self) -> None:
        if not (self._owns_the_screen or pygame.mouse.get_visible()):
            pygame.mouse.set_visible(True)

    def on_gamepad(self) -> None:
        pygame.mouse.set_visible(False)
        pygame.display.set_allow_screensaver(False)
        self._awake_for = timings.ABSENT

    def update(self, seconds: float) -> None:
        was_awake, self._awake_for = self._awake_for > 0, self._awake_for - seconds
        if was_awake and self._awake_for <= 0:
            pygame.display.set_allow_screensaver(not self._owns_the_screen)
