"""The event mapper: SDL's events in, the game's few actions out."""

from collections.abc import Sequence

import pygame
from pygame import Event

from freecell.table.actions import Command, Gesture, Point, Sign
from freecell.ui.geometry import Screen
from freecell.ui.input.keyboard import Edit, meaning
from freecell.ui.input.pointer import Pointer
from freecell.ui.input.repeat import Repeat

Action = Command | Sign | Gesture | Edit

_REPEATING = frozenset(
    Command[name] for name in ("UP", "DOWN", "LEFT", "RIGHT", "NEXT", "PREVIOUS", "UNDO", "REDO")
)


class EventMapper:
    def __init__(self) -> None:
        self._pointer = Pointer()
        self._repeat: Repeat[Action] = Repeat()
        self._density = 1.0
        self._key_was_command = False

    @property
    def is_busy(self) -> bool:
        """Whether time alone may bring an action."""
        return self._repeat.is_held

    def fit(self, screen: Screen, density: float) -> None:
        self._pointer.scale, self._density = screen.scale, density

    def map(self, event: Event, now: float, is_typing: bool) -> Sequence[Action]:
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event, now, is_typing)
            case pygame.KEYUP:
                self._repeat.release(event.key)
            case pygame.TEXTINPUT if not self._key_was_command or event.text != " ":
                return [Edit(event)]
            case pygame.MOUSEMOTION:
                return self._pointer.move(self._pixel(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._pointer.down(self._pixel(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                at = self._pixel(event)
                return [*self._pointer.up(at, now), *self._pointer.move(at)]
            case pygame.WINDOWFOCUSLOST:
                self._repeat.release()
                return self._pointer.cancel()
        return []

    def due(self, now: float) -> Sequence[Action]:
        """The actions that come of holding something down."""
        return self._repeat.due(now)

    def _key_down(self, event: Event, now: float, is_typing: bool) -> list[Action]:
        action = meaning(event, is_typing)
        self._key_was_command = isinstance(action, Command)
        self._repeat.release()
        if action is None:
            return []
        if event.key == pygame.K_BACKSPACE or (
            isinstance(action, Command) and action in _REPEATING
        ):
            self._repeat.hold(event.key, action, now)
        return [action]

    def _pixel(self, event: Event) -> Point:
        return event.pos[0] * self._density, event.pos[1] * self._density
