"""A trigger's press, which waits a moment since a Steam Deck's desktop makes it a click too."""

from collections.abc import Hashable

from freecell.ui import timings
from freecell.ui.input.quit_chord import PadAction


class Trigger:
    def __init__(self) -> None:
        self.waiting: tuple[Hashable, PadAction | None] | None = None
        """The press that has not acted yet, with its source."""
        self._due = 0.0
        self._is_mouse_down = False
        self._clicked_at = -1.0

    def on_mouse_button(self, is_down: bool, now: float) -> None:
        self.waiting, self._is_mouse_down, self._clicked_at = None, is_down, now

    def pull(self, source: Hashable, action: PadAction | None, now: float) -> None:
        if not self._is_mouse_down and now - self._clicked_at > timings.ONE_PRESS:
            self.waiting, self._due = (source, action), now + timings.TRIGGER_WAIT

    def take(self, now: float, let_go: Hashable = None) -> tuple[Hashable, PadAction | None] | None:
        """The waiting press, once its time is up or it is let go."""
        if not self.waiting or (now < self._due and self.waiting[0] != let_go):
            return None
        press, self.waiting = self.waiting, None
        return press
