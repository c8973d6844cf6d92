"""The places in a window that nothing important takes up."""

from collections.abc import Sequence
from itertools import product

from pygame import Rect


def free_rooms(window: Rect, taken: Sequence[Rect], least: tuple[int, int]) -> list[Rect]:
    """The largest empty rectangles of at least this size, the lowest and widest first."""
    lefts = {window.left, *(each.right for each in taken)}
    rights = {window.right, *(each.left for each in taken)}
    rooms = []
    for left, right in product(lefts, rights):
        if right - left < least[0]:
            continue
        between = sorted((r.top, r.bottom) for r in taken if r.left < right and r.right > left)
        top = window.top
        for bottom, beneath in [*between, (window.bottom, window.bottom)]:
            if (height := min(bottom, window.bottom) - top) >= least[1]:
                rooms.append(Rect(left, top, right - left, height))
            top = max(top, beneath)
    largest: list[Rect] = []
    for room in sorted(rooms, key=lambda each: -each.w * each.h):
        if not any(other.contains(room) for other in largest):
            largest.append(room)
    return sorted(largest, key=lambda each: (-each.bottom, -each.w))
