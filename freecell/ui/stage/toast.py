"""A sentence that shows over the table without getting in the way."""

from collections.abc import Callable, Sequence
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from pygame import Rect

from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type
from freecell.ui.geometry import Size
from freecell.ui.host.compositor import Stamp

INSTRUCTION = "cap"
"""The icon of words that stand beside the cards that they are about."""
_NARROWEST = 150
_LEAST_SHARE = 0.72
"""Of the usual size, below which the words would sooner cover something."""


class Words(NamedTuple):
    sentence: str
    icon: str = "warning"


class Toast:
    def __init__(self) -> None:
        self.words: Words | None = None
        self._seconds_left = 0.0
        self._drawn: tuple[object, list[Stamp]] = (None, [])

    def say(self, sentence: str, icon: str = "warning", seconds: float | None = None) -> None:
        self.words = Words(sentence, icon)
        self._seconds_left = seconds or timings.NOTICE + len(sentence) * timings.NOTICE_PER_LETTER

    def clear(self) -> None:
        self.words = None

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.clear()

    def stamps(
        self, look: Look, keep_clear: Callable[[], list[list[Rect]]], otherwise: Words | None = None
    ) -> list[Stamp]:
        """In a place that `keep_clear` leaves free, which is asked only if there are words."""
        words = self.words or otherwise
        if (wanted := words and (look, words, keep_clear())) != self._drawn[0]:
            self._drawn = wanted, [_draw(*wanted)] if wanted else []
        return self._drawn[1]


def _draw(look: Look, words: Words, keep_clear: list[list[Rect]]) -> Stamp:
    px, theme = look.screen.px, look.theme
    room = _best_room(look, words.sentence, keep_clear)
    written = look.write(words.sentence, Type.BODY, "text", _for_words(look, room))
    size = min(room.w, written.width + px(58)), min(room.h, written.height + px(18))
    colour = theme.warning if words.icon == "warning" else theme.accent
    picture = blank(size)
    picture.blit(look.plate(size, px(12), theme.panel + "f2", colour, px(1)), (0, 0))
    put(picture, look.icon(words.icon, px(20), colour), center=(px(21), size[1] // 2))
    put(picture, written, midleft=(px(38), size[1] // 2))
    place = picture.get_rect(midbottom=(room.centerx, room.bottom - px(8)))
    if words.icon == INSTRUCTION:  # The room begins where the cards end.
        place.top = room.top + px(16)
    place = place.clamp(room)
    return Stamp(picture, *place.topleft)


def _best_room(look: Look, sentence: str, keep_clear: list[list[Rect]]) -> Rect:
    """Rather than shrink much, the words cover what matters less."""
    screen = look.screen
    window, full = Rect((0, 0), screen.size), screen.px(Type.BODY.size)

    def size_in(room: Rect) -> int:
        setting = look.lettering.fit(sentence, Type.BODY.family, full, _for_words(look, room))
        return 0 if setting.is_cut or setting.is_parted else setting.size

    found = []
    for taken in keep_clear:
        rooms = _free_rooms(window, taken, (screen.px(_NARROWEST), screen.px(22)))
        for room in (each.inflate(-screen.px(4), 0) for each in rooms):
            found.append((size_in(room), room))
            if found[-1][0] == full:
                return room
        size, room = max(found, key=itemgetter(0), default=(0, window))
        if size >= _LEAST_SHARE * full:
            break
    return room


def _for_words(look: Look, room: Rect) -> Size:
    px = look.screen.px
    return min(room.w - px(46), px(620)), min(room.h - px(4), px(120))


def _free_rooms(window: Rect, taken: Sequence[Rect], least: tuple[int, int]) -> list[Rect]:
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
