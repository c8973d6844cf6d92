"""The title's fan of cards, which opens, sways and comes to rest."""

import math

from pygame import Rect, Vector2

from freecell.engine import Card
from freecell.ui import timings
from freecell.ui.art.deck import CardStyle
from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp

_CARDS = ("TS", "JD", "QC", "KH", "AS")
_SPREAD = 13


class Fan:
    def __init__(self, look: Look, room: Rect, large_index: bool) -> None:
        self.drawn_for = (look, room)
        self._width = width = round(min(room.w / 3.3, room.h / 1.9))
        self._centre = Vector2(room.center)
        # Rotation blurs a small card, so small cards are drawn at twice their size.
        finer = 2 if width < 220 else 1
        size = finer * width, round(1.4 * finer * width)
        deck = look.deck(
            CardStyle(size, round(size[0] * (0.21 if large_index else 0.16)), large_index)
        )
        self._pictures = [
            deck.tilted(Card.parse(name), _angle(index), 1 / finer)
            for index, name in enumerate(_CARDS)
        ]

    def stamps(self, time: float) -> list[Stamp]:
        share, stamps = min(1.0, time / timings.TITLE), []
        opened = 1 - (1 - min(1.0, share * 3.5)) ** 3
        for index, picture in enumerate(self._pictures):
            sway = math.sin(share * 3 * math.tau - index * 0.9) * (1 - share) * 0.09
            arm = Vector2(0, -self._width * (2.15 + sway)).rotate(_angle(index) * opened)
            place = picture.get_rect(center=self._centre + Vector2(0, self._width * 2.05) + arm)
            stamps.append(Stamp(picture, place.x, place.y))
        return stamps


def _angle(index: int) -> float:
    return (index - len(_CARDS) // 2) * _SPREAD
