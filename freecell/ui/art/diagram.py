"""The help's diagrams, laid out from real cards. `text.help.Topic` gives the notation."""

from pygame import Rect, Surface

from freecell.engine import Card
from freecell.ui.art.deck import CardStyle
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.geometry import Size

_FAN = 0.32


def diagram(notation: str, look: Look, size: Size, large_index: bool = False) -> Surface:
    piles, theme = [pile.split() for pile in notation.split("|")], look.theme
    widths = [0.7 if pile == [">"] else 1.16 for pile in piles]
    tall = 1.4 + _FAN * (max(map(len, piles)) - 1)
    width = int(min((size[0] * 0.94) / sum(widths), size[1] * 0.9 / tall, look.screen.px(104)))
    index = round(width * (0.23 if large_index else 0.18))
    style = CardStyle((width, round(width * 1.4)), index, large_index)
    picture, line = blank(size), look.screen.px(1)
    picture.blit(look.plate(size, look.screen.px(12), theme.table, theme.line, line), (0, 0))
    x, top = (size[0] - width * sum(widths)) / 2, round((size[1] - width * tall) / 2)
    for pile, share in zip(piles, widths, strict=True):
        place = Rect((0, top), style.size)
        place.centerx, x = round(x + width * share / 2), x + width * share
        for depth, word in enumerate(pile):
            if word == ">":
                shown = look.icon("arrow", width // 2, theme.accent)
            elif word == "_":
                shown = look.plate(style.size, style.radius, "#00000028", theme.muted + "90", line)
            else:
                shown = look.deck(style).face(Card.parse(word))
            put(picture, shown, center=place.move(0, round(depth * width * _FAN)).center)
    return picture
