"""A held key that acts again and again."""

from collections.abc import Hashable

from freecell.actions import Command
from freecell.ui import timings
from freecell.ui.input.keyboard import Edit


class Repeat:
    def __init__(self) -> None:
        self._held: tuple[Hashable, Command | Edit] | None = None
        self._due = self._until = 0.0

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def hold(self, source: Hashable, action: Command | Edit, now: float) -> None:
        self._held, self._due = (source, action), now + timings.REPEAT_AFTER
        self._until = now + timings.LONGEST_REPEAT

    def release(self, source: Hashable = None) -> None:
        """Let go of one source, or of whatever is held."""
        if self._held and source in (None, self._held[0]):
            self._held = None

    def due(self, now: float) -> list[Command | Edit]:
        if now > self._until:
            self.release()
        if self._held is None or now < self._due:
            return []
        self._due = now + timings.REPEAT_EVERY
        return [self._held[1]]
