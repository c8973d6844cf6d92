"""What a Rush draws over its table: the clock's bar, the last seconds and large words."""

from functools import lru_cache

from pygame import Surface

from freecell.ui.art.look import Look
from freecell.ui.art.shapes import put
from freecell.ui.art.theme import LOSS, Type
from freecell.ui.geometry import GAP, Box
from freecell.ui.host.compositor import Stamp


def clock_bar(look: Look, status: Box, share: float, is_urgent: bool) -> list[Stamp]:
    """Along the foot of the status bar."""
    bar = look.screen.rect(status.cut_bottom(3)[0])
    colour, width = LOSS if is_urgent else look.theme.accent, round(bar.w * share)
    return [Stamp(look.plate((width, bar.h), 0, colour), *bar.topleft)] if width else []


def rim(look: Look, cards: Box, left: float) -> list[Stamp]:
    """Four red edges that throb with each second."""
    alpha = 200 if look.style.is_calm else round(90 + 165 * left)
    edges = (
        cut(4)[0] for cut in (cards.cut_top, cards.cut_bottom, cards.cut_left, cards.cut_right)
    )
    rects = map(look.screen.rect, edges)
    return [Stamp(look.plate(each.size, 0, LOSS), *each.topleft, alpha) for each in rects]


def shout(look: Look, cards: Box, x: int, words: str, type_: Type, left: float) -> list[Stamp]:
    """Low on the table and near `x`, to hide no card. It rises and fades as its time runs out."""
    if not words:
        return []
    room, left = look.screen.rect(cards.inset(GAP / 2, 4 * GAP)), 1 if look.style.is_calm else left
    picture = _on_a_plate(look, words, type_, room.w)
    place = picture.get_rect(midbottom=(x, room.bottom + look.screen.px(24) * (left - 1))).clamp(
        room
    )
    return [Stamp(picture, *place.topleft, min(255, round(900 * left)))]


@lru_cache(maxsize=1)
def _on_a_plate(look: Look, words: str, type_: Type, width: int) -> Surface:
    px = look.screen.px
    written = look.write(words, type_, "accent", (width - px(40), px(type_.size * 1.4)))
    size = max(written.width + px(40), written.height), written.height + px(4)
    picture = look.plate(size, px(16), look.theme.panel + "e0", look.theme.accent, px(2)).copy()
    put(picture, written, center=picture.get_rect().center)
    return picture
