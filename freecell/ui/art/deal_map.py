"""The pictures of the map: a page of a hundred deals, and all the pages at once."""

from enum import Enum

from pygame import Color, Rect, Surface

from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.art.theme import LOSS, Ink, Type
from freecell.ui.geometry import Size

SIDE = 10
PAGE = SIDE * SIDE
PAGES_ACROSS = 32
"""Each column of the overview is a thousand deals."""


class DealResult(Enum):
    """Its value is its icon."""

    UNTRIED = ""
    LOST = "flag"
    WON = "check"
    PAR = "star"


def page_of_deals(first: int, results: tuple[DealResult, ...], look: Look, size: Size) -> Surface:
    px, theme, picture = look.screen.px, look.theme, blank(size)
    icons = {
        each: look.icon(each.value, px(13), theme.on_accent) for each in {*results} if each.value
    }
    for index, result in enumerate(results):
        row, column = divmod(index, SIDE)
        cell = Rect(
            size[0] * column // SIDE, size[1] * row // SIDE, size[0] // SIDE, size[1] // SIDE
        )
        cell.inflate_ip(-px(2), -px(2))
        is_tried = result is not DealResult.UNTRIED
        fill = LOSS if result is DealResult.LOST else theme.accent if is_tried else theme.button
        picture.blit(look.plate(cell.size, px(4), fill), cell)
        ink: Ink = "on_accent" if is_tried else "muted"
        number = look.write(str(first + index), Type.CAPTION, ink, (cell.w, px(16)))
        put(picture, number, center=(cell.centerx, cell.centery + px(6) * is_tried))
        if is_tried:
            put(picture, icons[result], center=(cell.centerx, cell.centery - px(7)))
    return picture


def overview(
    won: tuple[int, ...], lost: frozenset[int], here: int, look: Look, size: Size
) -> Surface:
    """A block for each page, the brighter the more of it is won, with a dot for a loss."""
    theme, picture, line = look.theme, blank(size), look.screen.px(1)
    width, height = size[0] // PAGES_ACROSS, size[1] // SIDE
    left = (size[0] - width * PAGES_ACROSS) // 2

    def block(page: int) -> Rect:
        return Rect(left + page // SIDE * width, page % SIDE * height, width - line, height - line)

    for page, count in enumerate(won):
        share = 0.35 + 0.65 * min(1, count / PAGE) if count else 0
        picture.fill(Color(theme.button_lit).lerp(theme.accent, share), block(page))
        if page in lost:
            picture.fill(LOSS, block(page).scale_by(0.6))
    ring = block(here).inflate(4 * line, 4 * line).clamp(picture.get_rect())
    picture.blit(look.plate(ring.size, line, None, theme.text, 2 * line), ring)
    return picture
