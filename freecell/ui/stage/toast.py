"""A sentence that shows over the table without getting in the way."""

from typing import NamedTuple

from pygame import Rect

from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import Type
from freecell.ui.host.compositor import Stamp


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

    def stamps(self, look: Look, area: Rect, otherwise: Words | None = None) -> list[Stamp]:
        """At the bottom of an area."""
        words = self.words or otherwise
        if (wanted := words and (look, tuple(area), words)) != self._drawn[0]:
            self._drawn = wanted, [_draw(look, area, *words)] if words else []
        return self._drawn[1]


def _draw(look: Look, area: Rect, sentence: str, icon: str) -> Stamp:
    px, theme = look.screen.px, look.theme
    room = min(area.w - px(76), px(620)), px(80)
    words = look.write(sentence, Type.BODY, "text", room)
    size = words.width + px(58), words.height + px(18)
    colour = theme.warning if icon == "warning" else theme.accent
    picture = blank(size)
    picture.blit(look.plate(size, px(12), theme.panel + "f2", colour, px(1)), (0, 0))
    put(picture, look.icon(icon, px(20), colour), center=(px(23), size[1] // 2))
    put(picture, words, midleft=(px(42), size[1] // 2))
    return Stamp(picture, area.centerx - size[0] // 2, area.bottom - size[1] - px(10))
