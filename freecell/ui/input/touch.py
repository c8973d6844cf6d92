"""Fingers, followed by id. One at a time has the pointer, and a resting one never keeps it."""

from collections.abc import Hashable
from dataclasses import dataclass

from freecell.table.actions import Gesture, Hold, Point
from freecell.ui import timings
from freecell.ui.input.pointer import Pointer


@dataclass
class _Finger:
    origin: Point
    since: float
    is_resting: bool = False
    """Whether it has been down too long, or beside a drag, to mean anything new."""


class Touch:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._fingers: dict[Hashable, _Finger] = {}
        self._owner: Hashable = None
        self._hold_at: float | None = None

    @property
    def is_busy(self) -> bool:
        return self._hold_at is not None

    def down(self, finger: Hashable, at: Point, now: float, has_cards: bool) -> list[Gesture]:
        is_beside_a_drag = has_cards and self._owner is not None
        self._fingers[finger] = _Finger(at, now, is_resting=is_beside_a_drag)
        if is_beside_a_drag:
            return []
        self._owner, self._hold_at = finger, now + timings.HOLD
        return self._pointer.down(at)

    def move(self, finger: Hashable, at: Point, now: float, has_cards: bool) -> list[Gesture]:
        state = self._fingers.get(finger)
        has_strayed = state is not None and not self._pointer.is_near(at, state.origin)
        taken = self._take_back(finger, now, has_cards) if has_strayed else []
        if finger != self._owner:
            return []
        if has_strayed:
            self._hold_at = None
        return [*taken, *self._pointer.move(at)]

    def up(self, finger: Hashable, at: Point, now: float, has_cards: bool) -> list[Gesture]:
        taken = self._take_back(finger, now, has_cards)
        state = self._fingers.pop(finger, None)
        if state is None or finger != self._owner:
            return []
        self._owner = self._hold_at = None
        if now - state.since > timings.RESTING and not has_cards:
            return self._pointer.cancel()
        return [*taken, *self._pointer.up(at, now)]

    def due(self, now: float) -> list[Gesture]:
        if self._hold_at is None or now < self._hold_at:
            return []
        self._hold_at = None
        return [Hold(self._fingers[self._owner].origin)]

    def _take_back(self, finger: Hashable, now: float, has_cards: bool) -> list[Gesture]:
        """A palm that landed just after a finger had the pointer; now the finger acts."""
        state = self._fingers.get(finger)
        if state is None or finger == self._owner:
            return []
        state.is_resting |= has_cards or now - state.since > timings.RESTING
        if state.is_resting:
            return []
        if self._owner is not None:
            self._fingers[self._owner].is_resting = True
        self._owner, self._hold_at = finger, None
        return self._pointer.down(state.origin)
