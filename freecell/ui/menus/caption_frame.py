"""The bars round a table that the coach comments on, with the comments below the cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple, Self

from pygame import Surface

from freecell.coach.shown_move import Purpose, ShownMove
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import arrow
from freecell.ui.art.theme import Type
from freecell.ui.board.marks import arrow_style
from freecell.ui.geometry import GAP, Box, Screen, Size
from freecell.ui.menus.table_frame import TableFrame
from freecell.ui.menus.widgets import Panel, Picture, Text, Widget

_SAMPLE = 26
"""The width of the small arrow before a caption."""


class Caption(NamedTuple):
    words: str
    about: ShownMove | None = None


@dataclass(frozen=True)
class CaptionFrame(TableFrame):
    foot: Box
    heights: ClassVar = 104, 168
    """Of the foot, on a wide screen and on a narrow one."""

    @classmethod
    def of(cls, screen: Screen, left_handed: bool = False) -> Self:
        """The foot keeps its height in pixels, so that larger text does not shrink the cards."""
        usual = TableFrame.of(screen, left_handed)
        height = usual.status.h if screen.zoom == 1 else 24 if screen.box.h < 400 else 28
        status, room = usual.status._replace(h=usual.status.h + usual.cards.h).cut_top(height, 0)
        foot, cards = room.cut_bottom(cls.heights[not screen.is_wide] / screen.zoom, 0)
        return cls(status, usual.tools, cards, left_handed, foot)

    def captions(self, look: Look, room: Box, *captions: Caption) -> Iterator[Widget]:
        """Each after a sample of the arrow that it is about. They share the room by their needs."""
        yield Panel(self.foot, "bar")
        room, shown = room.inset(GAP, 2), [each for each in captions if each.words]
        indent = _SAMPLE + GAP / 2 if room.w > 400 else 0
        needs = [look.height_of(each.words, Type.BODY, room.w - indent) for each in shown]
        share = min(1.15, room.h / max(1, sum(needs)))
        room = room.centred(h=share * sum(needs))
        for (words, about), need in zip(shown, needs, strict=True):
            row, room = room.cut_top(share * need, 0)
            sign, rest = row.cut_left(indent, 0)
            if about and indent:
                sign = sign._replace(w=_SAMPLE)
                yield Picture(sign, partial(_sample, about.purpose), about.purpose)
            is_bad = about and about.purpose not in (Purpose.HINT, Purpose.PLAYED)
            yield Text(rest, words, ink="warning" if is_bad else "text")


class ShortCaptionFrame(CaptionFrame):
    heights = 68, 120


def _sample(purpose: Purpose, look: Look, size: Size) -> Surface:
    px = look.screen.px
    picture, _ = arrow((0, 0), (px(20), 0), px(3), *arrow_style(look, purpose))
    return picture.subsurface(picture.get_bounding_rect())
