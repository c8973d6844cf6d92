"""Fingers, followed by id. One at a time has the pointer, and a resting one never keeps it."""

from collections.abc import Hashable
from dataclasses import dataclass

from freecell.actions import Gesture, Hold, Point
from freecell.ui import timings
from freecell.ui.input.pointer import Pointer


@dataclass
class _Finger:
    origin: Point
    since: float
    is_resting: bool = False
    """Whether the finger is ignored: it has been down too long, or while another one acted."""


class Touch:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._fingers: dict[Hashable, _Finger] = {}
        self._owner: Hashable = None
        self._hold_at: float | None = None

    @property
    def is_busy(self) -> bool:
        return self._hold_at is not None

    @property
    def has_pointer(self) -> bool:
        return self._owner is not None

    def down(
        self, finger: Hashable, at: Point, now: float, is_holding_cards: bool
    ) -> list[Gesture]:
        is_beside_a_drag = self._is_dragging(is_holding_cards) and finger != self._owner
        self._fingers[finger] = _Finger(at, now, is_resting=is_beside_a_drag)
        if is_beside_a_drag:
            return []
        self._owner = finger
        self._hold_at = None if self._pointer.is_patient else now + timings.HOLD
        return self._pointer.down(at, now)

    def move(
        self, finger: Hashable, at: Point, now: float, is_holding_cards: bool
    ) -> list[Gesture]:
        state = self._fingers.get(finger)
        has_strayed = state is not None and not self._pointer.is_near(at, state.origin)
        taken = self._take_back(finger, now, is_holding_cards) if has_strayed else []
        if finger != self._owner:
            return []
        if has_strayed:
            self._hold_at = None
        elif self._hold_at is None and not self._pointer.has_strayed:
            return []  # a held finger trembles
        return [*taken, *self._pointer.move(at)]

    def up(self, finger: Hashable, at: Point, now: float, is_holding_cards: bool) -> list[Gesture]:
        taken = self._take_back(finger, now, is_holding_cards)
        state = self._fingers.pop(finger, None)
        if state is None or finger != self._owner:
            return []
        is_palm = now - state.since > timings.RESTING and not self._pointer.is_patient
        if is_palm and not self._is_dragging(is_holding_cards):
            self._owner = self._hold_at = None
            return self._pointer.cancel()
        self.forget()
        return [*taken, *self._pointer.up(at, now)]

    def due(self, now: float) -> list[Gesture]:
        if self._hold_at is None or now < self._hold_at:
            return []
        self._hold_at = None
        return [Hold(self._fingers[self._owner].origin)]

    def forget(self) -> None:
        """Ignore every finger now on the screen until it lifts and lands again."""
        self._fingers.clear()
        self._owner = self._hold_at = None

    def _is_dragging(self, is_holding_cards: bool) -> bool:
        """Whether cards are being dragged. A palm lifts a card too, but does not move it."""
        return is_holding_cards and self._pointer.has_strayed

    def _take_back(self, finger: Hashable, now: float, is_holding_cards: bool) -> list[Gesture]:
        """Give the pointer back to a finger that acts, if a palm took it just after it landed."""
        state = self._fingers.get(finger)
        if state is None or finger == self._owner:
            return []
        state.is_resting |= (
            self._is_dragging(is_holding_cards) or now - state.since > timings.RESTING
        )
        if state.is_resting:
            return []
        if self._owner is not None:
            self._fingers[self._owner].is_resting = True
        self._owner, self._hold_at = finger, None
        return self._pointer.down(state.origin, state.since)
