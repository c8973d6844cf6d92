"""One press of a mouse button or a finger, told apart as a tap or a drag."""

import math

from freecell.actions import (
    Drag,
    Drop,
    Gesture,
    Hold,
    Hover,
    LetGo,
    Point,
    Press,
    RightClick,
    Tap,
)
from freecell.ui import timings

# How far a tap may slide, in design units.
_SLOP, _PATIENT_SLOP = 12, 28


class Pointer:
    def __init__(self) -> None:
        self.scale, self.is_patient = 1.0, False
        self._origin: Point | None = None
        self._has_strayed = self._is_tremor = False
        self._last_tap: tuple[float, Point] | None = None
        self._right_origin: Point | None = None

    @property
    def is_down(self) -> bool:
        return self._origin is not None

    @property
    def has_strayed(self) -> bool:
        """Whether a press is under way that can no longer be a tap."""
        return self.is_down and self._has_strayed

    def down(self, at: Point, now: float) -> list[Gesture]:
        when, where = self._last_tap or (-math.inf, at)
        is_repeat = now - when <= timings.PATIENT_REPEAT and self.is_near(at, where)
        self._is_tremor = self.is_patient and is_repeat
        ended = self.cancel()
        self._origin, self._has_strayed = at, False
        return [*ended, Press(at)]

    def move(self, at: Point) -> list[Gesture]:
        if self._origin is None:
            return [Hover(at)]
        self._has_strayed |= not self.is_near(at, self._origin)
        return [Drag(self._origin, at)]

    def up(self, at: Point, now: float, with_shift: bool = False) -> list[Gesture]:
        origin, self._origin = self._origin, None
        last, self._last_tap = self._last_tap, None
        if origin is None:
            return []
        if self._has_strayed or not self.is_near(at, origin):
            return [Drop(origin, at)]
        if self._is_tremor:
            self._last_tap = last
            return [LetGo()]
        if last and now - last[0] <= timings.DOUBLE_TAP and self.is_near(origin, last[1]):
            return [Tap(origin, double=True, with_shift=with_shift)]
        self._last_tap = now, origin
        return [Tap(origin, with_shift=with_shift)]

    def right_down(self, at: Point) -> list[Gesture]:
        """During a drag the right button only puts the cards back."""
        ended = self.cancel()
        self._right_origin = None if ended else at
        return [*ended, Hold(at)]

    def right_up(self, at: Point) -> list[Gesture]:
        origin, self._right_origin = self._right_origin, None
        return [LetGo(), RightClick(origin)] if origin and self.is_near(at, origin) else [LetGo()]

    def cancel(self) -> list[Gesture]:
        self._right_origin = None
        was_down, self._origin = self.is_down, None
        return [LetGo()] if was_down else []

    def is_near(self, a: Point, b: Point) -> bool:
        return math.dist(a, b) <= (_PATIENT_SLOP if self.is_patient else _SLOP) * max(
            1.0, self.scale
        )
