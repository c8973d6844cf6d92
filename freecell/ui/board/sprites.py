"""Cards that tween toward their places. Time is the only thing that moves them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from freecell.actions import Point
from freecell.engine import Card
from freecell.ui import timings
from freecell.ui.board.layout import Place


@dataclass(slots=True)
class Sprite:
    card: Card
    place: Place
    start: Point
    leaves: float = 0.0
    arrives: float = 0.0
    flies: bool = False
    """Whether the card travels above the others, or only shifts within its own pile."""
    shakes_from: float = -timings.SHAKE
    shake_width: float = 0.0

    def at(self, time: float) -> Point:
        if 0 <= (share := (time - self.shakes_from) / timings.SHAKE) < 1 and time >= self.arrives:
            swing = math.sin(share * 3 * math.tau) * (1 - share)
            return self.place.x + swing * self.shake_width, self.place.y
        if time >= self.arrives:
            return self.place.x, self.place.y
        share = max(0.0, (time - self.leaves) / (self.arrives - self.leaves))
        eased = 1 - (1 - share) ** 3
        x, y = self.start
        return x + (self.place.x - x) * eased, y + (self.place.y - y) * eased

    def is_aloft(self, time: float) -> bool:
        return self.flies and time < self.arrives


class Sprites:
    def __init__(self, places: dict[Card, Place]) -> None:
        self.time = 0.0
        self.rests_at = 0.0
        self.by_card = {card: Sprite(card, p, (p.x, p.y)) for card, p in places.items()}

    def follow(self, places: dict[Card, Place]) -> None:
        """Send every card that is not where it belongs on its way."""
        for card, place in places.items():
            sprite = self.by_card[card]
            if place != sprite.place:
                flies = place.pile is not sprite.place.pile or sprite.is_aloft(self.time)
                sprite.start, sprite.place = sprite.at(self.time), place
                self._send(sprite, 0, timings.MOVE, flies)

    def release(self, card: Card, at: Point) -> None:
        """Let a card go from the player's hand."""
        sprite = self.by_card[card]
        sprite.start = at
        self._send(sprite, 0, timings.MOVE, flies=True)

    def shake(self, cards: Iterable[Card], width: float) -> None:
        """Shake these cards once they are back in their place."""
        for card in cards:
            sprite = self.by_card[card]
            sprite.shakes_from, sprite.shake_width = max(self.time, sprite.arrives), width
            self.rests_at = max(self.rests_at, sprite.shakes_from + timings.SHAKE)

    def deal(self, places: dict[Card, Place], deck_at: Point) -> None:
        for card, place in places.items():
            sprite = self.by_card[card] = Sprite(card, place, deck_at)
            order = place.depth * 8 + place.pile.index
            self._send(sprite, order * timings.DEAL_EACH, timings.DEAL_FLIGHT, flies=True)

    def _send(self, sprite: Sprite, delay: float, duration: float, flies: bool) -> None:
        sprite.leaves = self.time + delay
        sprite.arrives = sprite.leaves + duration
        sprite.flies = flies
        self.rests_at = max(self.rests_at, sprite.arrives)
