"""SDL's text input. While it is on, an input method (Japanese, Chinese) takes the game's keys."""

import pygame
from pygame import Rect


class TextInput:
    def __init__(self) -> None:
        self._field: Rect | None = None
        pygame.key.stop_text_input()  # SDL starts with it on

    @property
    def is_on(self) -> bool:
        return self._field is not None

    def follow(self, field: Rect | None) -> None:
        """Keep text input on while a field shows. An input method lists candidates beside it."""
        if field == self._field:
            return
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        self._field = field
