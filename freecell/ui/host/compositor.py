"""Draws only what differs from the last frame."""

import operator
from itertools import takewhile, zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

# Past this many changes, one large repaint is cheaper than working out the small ones.
_MANY = 40
# Past this many stamps, such as sparks, it is not worth asking which of them changed.
_A_SHOWER = 100


class Stamp(NamedTuple):
    """A picture at a place. A picture is never changed once it has been stamped."""

    picture: Surface
    x: int
    y: int
    alpha: int = 255
    blend: int = 0

    @property
    def rect(self) -> Rect:
        return self.picture.get_rect(topleft=(self.x, self.y))


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] = []
        self._rects: list[Rect] = []

    def forget(self) -> None:
        """Make the next frame repaint everything, because the window has lost its pixels."""
        self._shown, self._rects = [], []

    def draw(self, target: Surface, stamps: list[Stamp]) -> list[Rect]:
        """Bring the target up to date. Returns the areas that were repainted."""
        if stamps == self._shown:
            return []
        # Most frames change a few stamps in a row, so those below and above are passed over.
        below = _in_common(stamps, self._shown)
        above = _in_common(stamps[below:][::-1], self._shown[below:][::-1])
        gone, come = (slice(below, len(each) - above) for each in (self._shown, stamps))
        before, now = self._rects[gone], [stamp.rect for stamp in stamps[come]]
        self._rects[gone] = now
        if len(now) > _A_SHOWER:
            changed = before + now
        else:
            changed = [stamp.rect for stamp in _changed(self._shown[gone], stamps[come])]
        areas = list(filter(None, map(target.get_rect().clip, _merged(changed))))
        for area in areas:
            target.set_clip(area)
            paint(target, [stamps[index] for index in area.collidelistall(self._rects)])
        target.set_clip(None)
        self._shown = stamps
        return areas


def _in_common(these: list[Stamp], those: list[Stamp]) -> int:
    """How many stamps the two lists begin with alike."""
    return sum(takewhile(bool, map(operator.eq, these, those)))


def _changed(before: list[Stamp], now: list[Stamp]) -> set[Stamp]:
    """The stamps that came, went, or changed places in the order."""
    changed = set(now).symmetric_difference(before)
    kept_before = [stamp for stamp in before if stamp not in changed]
    kept_now = [stamp for stamp in now if stamp not in changed]
    for pair in zip_longest(kept_before, kept_now):
        if pair[0] != pair[1]:
            changed.update(filter(None, pair))
    return changed


def paint(target: Surface, stamps: list[Stamp]) -> None:
    for picture, x, y, alpha, blend in stamps:
        if alpha == 255:
            target.blit(picture, (x, y), None, blend)
        else:
            picture.set_alpha(alpha)
            target.blit(picture, (x, y))
            picture.set_alpha(255)


def _merged(rects: list[Rect]) -> list[Rect]:
    if len(rects) > _MANY:
        return [rects[0].unionall(rects)]
    areas: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(areas)) >= 0:
            rect = rect.union(areas.pop(index))
        areas.append(rect)
    return areas
