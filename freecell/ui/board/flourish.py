"""Sparks and flying cards. Each is a function of time, so none depends on the frame rate."""

import math
from dataclasses import dataclass
from random import Random

from pygame import Rect, Surface, Vector2

from freecell.actions import Point
from freecell.engine import Card, Suit
from freecell.ui import timings
from freecell.ui.art.deck import Deck
from freecell.ui.art.lettering import pip
from freecell.ui.art.look import Look
from freecell.ui.board.layout import Layout, Place
from freecell.ui.host.compositor import Stamp

_BOUNCE = 0.72
_JOINING, _OPENING = 0.5, 0.7
"""Seconds for a card to reach the ring of a special win, and for the ring to open out."""
_SPARK_COLOURS = ("#ffd873", "#fff6dc", "#ff8f7a", "#8fe3ff")


@dataclass(frozen=True, slots=True)
class _Thrown:
    picture: Surface
    start: Point
    speed: Point
    born: float
    dies: float
    floor: float | None = None
    """The height at which a card bounces. A spark has no floor, and fades instead."""


@dataclass(frozen=True, slots=True)
class _Circling:
    picture: Surface
    start: Point
    angle: float
    """Its place in the ring."""
    born: float
    dies: float


@dataclass(frozen=True, slots=True)
class _Homing:
    picture: Surface
    start: Point
    home: Point
    born: float
    dies: float

    def stamp(self, time: float) -> Stamp:
        """It lies still until its flight begins."""
        share = max(0.0, 1 - (self.dies - time) / timings.MOVE) ** 2
        place = self.picture.get_rect(center=Vector2(self.start).lerp(self.home, min(1.0, share)))
        return Stamp(self.picture, place.x, place.y)


class Flourish:
    def __init__(self, look: Look, layout: Layout, deck: Deck) -> None:
        self._look, self._layout, self._deck = look, layout, deck
        self._gravity = layout.area.h * 2.4
        self._random = Random(0)
        self._thrown: list[_Thrown | _Circling | _Homing] = []
        self._leaves: dict[Card, float] = {}
        self._sparks: dict[Suit, list[Surface]] = {}
        self.ends_at = 0.0

    def stop(self) -> None:
        self._thrown, self._leaves, self.ends_at = [], {}, 0.0

    def burst(self, at: Point, suit: Suit, time: float, count: int = 20) -> None:
        if suit not in self._sparks:
            sides = [self._layout.style.size[0] // share for share in (3, 5, 8)]
            self._sparks[suit] = [pip(suit, side, ink) for side in sides for ink in _SPARK_COLOURS]
        for _ in range(count):
            angle = self._random.uniform(0, math.tau)
            speed = self._random.uniform(0.15, 0.6) * self._layout.area.h
            throw = (speed * math.cos(angle), speed * math.sin(angle) - self._gravity * 0.08)
            dies = time + timings.SPARK * self._random.uniform(0.6, 1)
            self._throw(_Thrown(self._random.choice(self._sparks[suit]), at, throw, time, dies))

    def celebrate(self, time: float, is_grand: bool) -> None:
        """The whole deck leaves the foundations, from the Kings down."""
        area, random = self._layout.area, self._random
        cards = [Card(rank, suit) for rank in range(13, 0, -1) for suit in Suit]
        for index, card in enumerate(cards):
            born = time + index / len(cards) * timings.VICTORY * 0.5
            self._leaves[card] = born
            ends = time + timings.VICTORY
            self._throw(
                self._circling(card, born, ends) if is_grand else self._bouncing(card, index, born)
            )
        bursts = 20 if is_grand else 4
        for index in range(bursts):
            at = (
                area.x + area.w * random.uniform(0.1, 0.9),
                area.y + area.h * random.uniform(0.2, 0.7),
            )
            born = time + index / bursts * (timings.VICTORY - timings.SPARK)
            self.burst(at, Suit(index % 4), born, 32 if is_grand else 24)

    def sweep(self, places: dict[Card, Place], order: list[Card], time: float) -> None:
        """Cards that are not this table's fly home in this order, with sparks."""
        layout = self._layout
        for card in sorted(set(order), key=lambda each: places[each].depth):
            start = Rect(places[card][:2], layout.style.size).center
            lands = time + timings.MOVE + timings.SWEEP * order.index(card) / len(order)
            home = layout.foundation(card.suit).center
            self._throw(_Homing(self._deck.face(card), start, home, time, lands))
        for suit in Suit:
            self.burst(layout.foundation(suit).center, suit, time + timings.SWEEP, 12)

    def flown(self, time: float) -> frozenset[Card]:
        """The cards that have left the foundations."""
        return frozenset(card for card, leaves in self._leaves.items() if leaves <= time)

    def _bouncing(self, card: Card, index: int, born: float) -> _Thrown:
        area, random = self._layout.area, self._random
        face, home = self._deck.face(card), self._layout.foundation(card.suit)
        flight = timings.VICTORY * random.uniform(0.38, 0.5)
        is_leftward = (home.centerx > area.centerx) == bool(index % 5)
        edge = -face.width if is_leftward else self._look.screen.size[0] + face.width
        speed = (edge - home.centerx) / flight, -area.h * random.uniform(0, 0.4)
        return _Thrown(face, home.center, speed, born, born + flight, area.bottom - home.h / 2)

    def _circling(self, card: Card, born: float, dies: float) -> _Circling:
        home = self._layout.foundation(card.suit).center
        angle = math.tau * (card.suit / 4 - card.rank / 52)
        return _Circling(self._deck.face(card), home, angle, born, dies)

    def stamps(self, time: float) -> list[Stamp]:
        if time >= self.ends_at:
            self._thrown = []
        return [self._stamp(each, time) for each in self._thrown if each.born <= time < each.dies]

    def _in_the_ring(self, card: _Circling, time: float) -> Stamp:
        """It joins a turning ring, which at the end opens out beyond the window."""
        area, left = self._layout.area, card.dies - time
        opened = 1 + 3 * max(0.0, 1 - left / _OPENING) ** 2
        angle, (width, height) = card.angle - 1.6 * left, card.picture.size
        across, down = (area.w - width) * 0.46, (area.h - height) * 0.46
        ring = Vector2(across * math.cos(angle), down * math.sin(angle)) * opened + area.center
        joined = 1 - (1 - min(1.0, (time - card.born) / _JOINING)) ** 3
        place = card.picture.get_rect(center=Vector2(card.start).lerp(ring, joined))
        return Stamp(card.picture, place.x, place.y)

    def _throw(self, thrown: _Thrown | _Circling | _Homing) -> None:
        self._thrown.append(thrown)
        self.ends_at = max(self.ends_at, thrown.dies)

    def _stamp(self, thrown: _Thrown | _Circling | _Homing, time: float) -> Stamp:
        if isinstance(thrown, _Homing):
            return thrown.stamp(time)
        if isinstance(thrown, _Circling):
            return self._in_the_ring(thrown, time)
        age, place = time - thrown.born, Rect((0, 0), thrown.picture.size)
        x, y, fall = thrown.start[0] + thrown.speed[0] * age, thrown.start[1], thrown.speed[1]
        gravity = self._gravity if thrown.floor else self._gravity * 0.3
        for _ in range(8 if thrown.floor else 0):
            impact = math.sqrt(fall**2 + 2 * gravity * max(0.0, (thrown.floor or 0) - y))
            if age < (lands_after := (impact - fall) / gravity):
                break
            age, y, fall = age - lands_after, thrown.floor or 0, -impact * _BOUNCE
        place.center = round(x), round(y + fall * age + gravity * age**2 / 2)
        left = (thrown.dies - time) / (thrown.dies - thrown.born)
        alpha = 255 if thrown.floor else min(255, round(640 * left))
        return Stamp(thrown.picture, place.x, place.y, alpha)
