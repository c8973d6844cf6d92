"""Scrolls a menu that is taller than the window."""

from collections.abc import Iterable

from msgspec.structs import replace

from freecell.actions import Drag, Drop, Hover, Point, Press, Tap
from freecell.ui.art.look import Look
from freecell.ui.geometry import Box, Screen
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action

_STEP = 0.6
"""Of the window. One press scrolls no further, so that nothing passes unseen."""
_FOOT = 26
"""Kept free under the focus, and at the end, for a gamepad's prompts."""


class Scroll:
    def __init__(self) -> None:
        self.offset = self._most = self._grabbed_at = 0
        """In pixels."""
        self._screen = Screen((0, 0))

    def fit(self, screen: Screen, boxes: Iterable[Box]) -> None:
        bottom = max((box.y + box.h for box in boxes), default=0)
        self._screen = screen
        self._most = max(0, screen.px(bottom + _FOOT) - screen.size[1]) * (
            bottom > screen.box.h + 1
        )
        self.by(0)

    @property
    def can_move(self) -> bool:
        return bool(self._most)

    def by(self, pixels: float) -> bool:
        """Says whether it moved."""
        before, self.offset = self.offset, round(min(self._most, max(0, self.offset + pixels)))
        return self.offset != before

    def page(self, direction: int) -> bool:
        return self.by(direction * _STEP * self._screen.size[1])

    def distance_to(self, box: Box) -> int:
        """How far to scroll for all of it to show."""
        rect = self._screen.rect(box.inset(-_FOOT)).move(0, -self.offset)
        wanted = min(rect.top, 0) or max(rect.bottom - self._screen.size[1], 0)
        return min(self._most - self.offset, max(-self.offset, wanted))

    def is_within_a_page(self, box: Box) -> bool:
        return abs(self.distance_to(box)) <= _STEP * self._screen.size[1]

    def follow(self, action: Action) -> Action:
        """A drag scrolls. Returns the action with its places as they are on the menu."""
        if not self._most:
            return action
        match action:
            case Press(at):
                self._grabbed_at = self.offset
                return Press(self._on_the_menu(at))
            case Drag(origin, at):
                self.by(self._grabbed_at + origin[1] - at[1] - self.offset)
                return Drag(self._on_the_menu(origin), self._on_the_menu(at))
            case Drop(origin, at) if self.offset != self._grabbed_at:
                return Drop(origin, (-1, -1))  # so that the button under the finger is not pressed
            case Tap(at) | Hover(at) | Drop(_, at):
                return replace(action, at=self._on_the_menu(at))
        return action

    def moved(self, stamps: list[Stamp]) -> list[Stamp]:
        return [each._replace(y=each.y - self.offset) for each in stamps] if self.offset else stamps

    def bar(self, look: Look) -> list[Stamp]:
        if not self._most:
            return []
        (width, height), thick = look.screen.size, look.screen.px(4)
        share = height / (height + self._most)
        picture = look.plate((thick, round(height * share)), thick, look.theme.accent)
        return [Stamp(picture, width - thick - 1, round(self.offset * share))]

    def _on_the_menu(self, at: Point) -> Point:
        return at[0], at[1] + self.offset
