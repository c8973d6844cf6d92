"""Boxes in design units, and the screen that turns them into pixels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from freecell.defaults import SMALLEST_SIDE

Size = tuple[int, int]

# The one spacing, and the height of anything that can be pressed.
GAP = 8
ROW = 40


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def centred(self, w: float | None = None, h: float | None = None) -> Box:
        """A box in the middle of this one, and no larger."""
        return self.inset(max(0, self.w - (w or self.w)) / 2, max(0, self.h - (h or self.h)) / 2)

    def at_least(self, h: float) -> Box:
        """Made this tall, if it is less. A page that reaches past the window scrolls."""
        return self._replace(h=max(self.h, h))

    def cut_top(self, h: float, gap: float = GAP) -> tuple[Box, Box]:
        """The piece cut off, and the rest."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_bottom(self, h: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(y=self.y + self.h - h, h=h), self._replace(h=self.h - h - gap)

    def cut_right(self, w: float, gap: float = GAP) -> tuple[Box, Box]:
        return self._replace(x=self.x + self.w - w, w=w), self._replace(w=self.w - w - gap)

    def rows(self, count: int, gap: float = GAP) -> list[Box]:
        step = (self.h + gap) / count
        return [self._replace(y=self.y + i * step, h=step - gap) for i in range(count)]

    def columns(self, count: int, gap: float = GAP) -> list[Box]:
        step = (self.w + gap) / count
        return [self._replace(x=self.x + i * step, w=step - gap) for i in range(count)]

    def shares(self, weights: Sequence[float], gap: float = GAP) -> list[Box]:
        """Columns whose widths are in these proportions."""
        unit, rest, boxes = (self.w - gap * (len(weights) - 1)) / sum(weights), self, []
        for weight in weights:
            box, rest = rest.cut_left(weight * unit, gap)
            boxes.append(box)
        return boxes


def stacked(count: int, h: float = ROW, gap: float = GAP) -> float:
    """The height of so many rows."""
    return count * (h + gap) - gap


def _is_tall(size: Size) -> bool:
    return size[1] >= 1.2 * size[0]


@dataclass(frozen=True)
class Screen:
    """A window's pixels. Unless it is zoomed, it has at least 640×480 or 480×640 design units."""

    size: Size
    zoom: float = 1.0
    """For larger text."""
    above: int = 0
    """The pixels of the window that lie above it, out of a visitor's reach."""

    @classmethod
    def of(cls, window: Size, text_size: int, keeps_low: bool) -> Screen:
        """A tall window that `keeps_low` is played on in its lower three fifths."""
        width, height = window
        above = math.ceil(height * 2 / 5) if keeps_low and _is_tall(window) else 0
        return cls((width, height - above), text_size / 100, above)

    def __post_init__(self) -> None:
        # A tiling desktop ignores the minimum size. Such a window shows a corner of the picture.
        width, height = (max(SMALLEST_SIDE, side) for side in self.size)
        object.__setattr__(self, "size", (width, height))

    @cached_property
    def scale(self) -> float:
        return self.usual_scale * self.zoom

    @property
    def usual_scale(self) -> float:
        fits = min(max(self.size) / 640, min(self.size) / 480)
        if self.above or _is_tall(self.size):  # an upright screen is for fingers
            return fits
        # A larger screen gets more room as well as larger things.
        return max(min(1.0, fits), 0.8 * fits)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    @property
    def is_wide(self) -> bool:
        return _is_tall(self.size[::-1])

    @property
    def is_roomy(self) -> bool:
        """Whether a menu can have two parts side by side."""
        return self.is_wide and self.box.w >= 620

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def rect(self, box: Box) -> Rect:
        scale = self.scale
        left, top = round(box.x * scale), round(box.y * scale)
        right, bottom = round((box.x + box.w) * scale), round((box.y + box.h) * scale)
        return Rect(left, top, right - left, bottom - top)
