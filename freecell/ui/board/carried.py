"""Cards in the hand: lifted off the table, tilting as they swing, each trailing the one above."""

import math
from functools import cache

import pygame
from pygame import Surface

from freecell.actions import Point
from freecell.engine import Card
from freecell.ui import timings
from freecell.ui.art.deck import Deck
from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp

_RESTING_TILT, _MOST_TILT = 2, 10
# Rotating a picture is the slow part of a drag, so there are few angles and each is cached.
_TILT_STEP = 2


class Carried:
    def __init__(self, look: Look, deck: Deck) -> None:
        self._look, self._deck = look, deck
        self._trail: list[float] = []
        """The x of points that chase the hand, each behind the one before."""
        self._turned = cache(_turned)

    def is_swinging(self, held: dict[Card, Point]) -> bool:
        return any(abs(x - self._trail[-1]) > 0.5 for x, _ in held.values() if self._trail)

    def update(self, held: dict[Card, Point], seconds: float) -> None:
        if not held or self._look.style.is_calm:
            self._trail = []
            self._turned.cache_clear()
            return
        ahead = next(iter(held.values()))[0]
        self._trail = self._trail[: len(held)] + [ahead] * (len(held) - len(self._trail))
        pull = 1 - math.exp(-seconds / timings.TRAIL)
        for index, x in enumerate(self._trail):
            ahead = self._trail[index] = x + (ahead - x) * pull

    def places(self, held: dict[Card, Point]) -> dict[Card, Point]:
        """Where each carried card is. The first card is always exactly under the hand."""
        behind = iter([None, *self._trail])
        return {card: (next(behind, None) or x, y) for card, (x, y) in held.items()}

    def stamps(self, held: dict[Card, Point]) -> list[Stamp]:
        style, stamps = self._deck.style, []
        (width, height), lift, places = style.size, style.size[0] // 12, self.places(held)
        for x, y in list(places.values())[-1:]:
            shadow = self._look.glow(style.size, style.radius, lift, "#00000050")
            stamps.append(Stamp(shadow, round(x - lift / 2), round(y)))
        for index, (card, (x, y)) in enumerate(places.items()):
            swing = (x - self._trail[index]) / width * 22 if index < len(self._trail) else 0
            tilt = max(-_MOST_TILT, min(_MOST_TILT, swing + _RESTING_TILT * bool(self._trail)))
            face = self._turned(self._deck.face(card), _TILT_STEP * round(tilt / _TILT_STEP))
            place = face.get_rect(center=(round(x + width / 2), round(y + height / 2)))
            stamps.append(Stamp(face, place.x, place.y))
        return stamps


def _turned(face: Surface, tilt: int) -> Surface:
    return pygame.transform.rotozoom(face, -tilt, 1).convert_alpha() if tilt else face
