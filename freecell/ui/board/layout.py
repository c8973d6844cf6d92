"""Where each card belongs: a pure function of the position and the room on the screen."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from pygame import Rect

from freecell.actions import Point
from freecell.engine import Card, Pile, Position, Rules, Suit
from freecell.engine.internal import signs_of
from freecell.ui.art.deck import CardStyle

# Below this height in pixels, a rank is hard to read.
_CLEAR_INDEX = 14
_GLANCED_INDEX = 18
"""At this height, rank and suit are told at a glance on a handheld."""
_HOME_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class Place(NamedTuple):
    x: int
    y: int
    pile: Pile
    depth: int


class Hit(NamedTuple):
    """The pile at a point, and how many cards a grab there takes. Home gives none."""

    pile: Pile
    cards: int


@dataclass(frozen=True)
class Layout:
    style: CardStyle
    area: Rect
    corners: dict[Pile | Suit, tuple[int, int]]
    """The top left of each cell, of each column's first card, and of each foundation."""
    pitch: int
    """From one column to the next."""
    top: int
    columns_top: int
    overhang: int = 0
    """How far the last card of a very long column may reach below the area."""

    def base(self, pile: Pile) -> Rect:
        """The place of a cell's card, or of a column's first."""
        return Rect(self.corners[pile], self.style.size)

    def foundation(self, suit: Suit) -> Rect:
        return Rect(self.corners[suit], self.style.size)

    @property
    def home(self) -> Rect:
        """The rectangle round all four foundations."""
        return self.foundation(Suit.CLUBS).unionall([self.foundation(suit) for suit in Suit])

    def spacing(self, cards: int) -> float:
        """How far each card of a column lies below the one it covers."""
        width, height = self.style.size
        spare = self.area.bottom - self.style.margin // 2 - self.columns_top - height
        airy = min(self.style.strip * 1.5, spare / 8)  # A fresh deal must leave room for prompts.
        roomy = min(max(spare / 11, airy, self.style.strip), width * 0.85)
        if self.area.h >= 1.2 * self.area.w:  # upright, the cards spread out to use the height
            roomy = max(roomy, min(spare / 8, height - self.style.strip * 1.3))
        gaps = max(1, cards - 1)
        tightest = min(self.style.strip, (spare + self.overhang) / gaps)
        return min(round(roomy), max(tightest, spare / gaps))

    def places(self, position: Position) -> dict[Card, Place]:
        places = {}
        for pile in position.piles:
            cards, base = position.cards(pile), self.base(pile)
            spacing = self.spacing(len(cards))
            for depth, card in enumerate(cards):
                places[card] = Place(base.x, base.y + int(depth * spacing), pile, depth)
        for suit in Suit:
            base = self.foundation(suit)
            for rank in range(1, position.foundations[suit] + 1):
                places[Card(rank, suit)] = Place(base.x, base.y, Pile.HOME, rank)
        return places

    def rect(self, position: Position, pile: Pile, count: int = 1) -> Rect:
        """The rectangle round the last cards of a pile, or round its empty place."""
        base, cards = self.base(pile), len(position.cards(pile))
        spacing = self.spacing(cards)
        first, last = (int(max(0, cards - n) * spacing) for n in (count, 1))
        return Rect(base.x, base.y + first, base.w, base.h + last - first)

    def around(self, position: Position, card: Card) -> Rect:
        """The rectangle round a card and those that lie on it, or round its foundation."""
        for pile in position.piles:
            if card in (cards := position.cards(pile)):
                return self.rect(position, pile, len(cards) - cards.index(card))
        return self.foundation(card.suit)

    def landing(self, position: Position, pile: Pile, card: Card) -> Rect:
        """What lights up to show that a card may go to a pile."""
        return self.foundation(card.suit) if pile is Pile.HOME else self.rect(position, pile)

    def zone(self, pile: Pile) -> Rect:
        """The area in which a tap or a drop means this pile. Zones leave no gaps between them."""
        return self._zones[pile]

    @cached_property
    def _zones(self) -> dict[Pile, Rect]:
        slack = self.pitch - self.style.size[0] + 1
        zones = {pile: self.base(pile) for pile in self.corners if isinstance(pile, Pile)}
        for pile, zone in zones.items():
            if pile.is_column:
                zone.height = self.area.bottom - self.columns_top
        zones[Pile.HOME] = self.home
        return {pile: zone.inflate(slack, 0) for pile, zone in zones.items()}

    def hit(self, position: Position, point: Point) -> Hit | None:
        if self.zone(Pile.HOME).collidepoint(point):
            return Hit(Pile.HOME, 0)
        for pile in position.piles:
            if self.zone(pile).collidepoint(point):
                cards = len(position.cards(pile))
                if point[1] > self.rect(position, pile).bottom + self.style.strip / 2:
                    return Hit(pile, 0)
                depth = int((point[1] - self.base(pile).y) / self.spacing(cards))
                return Hit(pile, max(min(1, cards), cards - depth))
        return None

    def overlapped(self, position: Position, card: Rect) -> list[Pile]:
        """The piles that a dragged card touches, the one that it overlaps most first."""
        shared = {p: self._zones[p].clip(card) for p in (*position.piles, Pile.HOME)}
        touched = [pile for pile, rect in shared.items() if rect]
        return sorted(touched, key=lambda pile: -shared[pile].w * shared[pile].h)


class _Needs(NamedTuple):
    """What must fit on the table."""

    across: int
    """How many cards lie side by side."""
    longest: int
    is_home_beside: bool
    """Whether the cells fill the top row, so that the foundations stand in a column."""

    def widest(self, area: Rect) -> int:
        return int(area.w / (self.across * 1.075))

    def height(self, style: CardStyle) -> int:
        row = _gap(style) + style.size[1]
        column = 2 * row + (self.longest - 1) * style.strip
        return max(column, 4 * row * self.is_home_beside + _gap(style)) + style.margin // 2


def lay_out(
    area: Rect,
    longest: int,
    left_handed: bool = False,
    large_index: bool = False,
    may_overhang: bool = False,
    rules: Rules = Rules.FREECELL,
) -> Layout:
    """The largest cards with which the longest column still shows every rank and suit."""
    is_home_beside = rules.cells + len(Suit) > rules.columns
    needs = _Needs(rules.columns + is_home_beside, longest, is_home_beside)
    style = _style(area, needs, large_index)
    if needs.height(tall := _taller(style)) <= area.h:
        style = tall
    elif may_overhang and style.index <= _CLEAR_INDEX:
        style = _wider(style, area, needs)
    width, height = style.size
    pitch = int(min(area.w / (needs.across + 0.08 + 0.12 * is_home_beside), width * 1.24))
    spare = area.h - needs.height(style)
    breath = min(max(0, spare) // 2, width // 6)
    top = area.y + _gap(style) + breath
    columns_top = top + height + _gap(style) + breath
    first = area.centerx - ((needs.across - 1) * pitch + width) // 2
    lefts = [first + place * pitch for place in range(needs.across)]
    if is_home_beside:
        apart = (pitch // 16 + 1) * (-1 if left_handed else 1)
        side, lefts = lefts.pop(0 if left_handed else -1) + apart, [x - apart for x in lefts]
        cells, homes = lefts, [(side, top + n * (height + _gap(style))) for n in range(4)]
    else:
        # The cells and the foundations each draw together, which opens a gap between them.
        closer = max(0, (pitch - width) * 2 // 3 - 1) if style.large_index else (pitch - width) // 3
        left = [x - closer * n for n, x in enumerate(lefts[:4])]
        right = [x + closer * (3 - n) for n, x in enumerate(lefts[-4:])]
        cells, homes = (
            (right if left_handed else left),
            [(x, top) for x in (left if left_handed else right)],
        )
    places = [*((x, columns_top) for x in lefts), *((x, top) for x in cells), *homes]
    piles: list[Pile | Suit] = [*map(Pile, signs_of(rules)), *_HOME_ORDER]
    corners = dict(zip(piles, places, strict=True))
    return Layout(style, area, corners, pitch, top, columns_top, max(0, -spare) * may_overhang)


def with_larger_index(
    layout: Layout, longest: int, zoom: float, may_overhang: bool = False
) -> Layout:
    """The same cards, with as large an index as their width and a column this long allow."""
    style, (width, height) = layout.style, layout.style.size
    wanted = round(max(_GLANCED_INDEX, style.index) * zoom)
    overhang = max(layout.overhang, height * 2 // 3 * may_overhang)
    room = layout.area.bottom - style.margin // 2 - layout.columns_top - height + overhang
    for index in range(
        min(wanted, int(width * (0.37 if style.large_index else 0.25))), style.index, -1
    ):
        if (longest - 1) * (larger := replace(style, index=index)).strip <= room:
            return replace(layout, style=larger, overhang=overhang)
    return layout


def _style(area: Rect, needs: _Needs, large_index: bool) -> CardStyle:
    # Small cards may get squat before they get narrow.
    squattest, index_share = (1.15, 0.21) if large_index else (1.36, 0.172)
    for width in range(max(9, needs.widest(area)), 8, -1):
        index = round(width * index_share)
        if large_index:
            index = max(index, min(_CLEAR_INDEX, round(width * 0.27)))
        style = CardStyle((width, int(width * squattest)), index, large_index)
        if (spare := area.h - needs.height(style)) >= 0:
            # A card's height counts in the top row and in the column, or in each foundation.
            height = style.size[1] + spare // (4 if needs.is_home_beside else 2)
            return replace(style, size=(width, min(round(width * 1.4), height)))
    return style


def _taller(style: CardStyle) -> CardStyle:
    """Make the cards taller on an upright screen, where only their width is limited."""
    width = style.size[0]
    index = max(style.index, round(width * (0.28 if style.large_index else 0.21)))
    return replace(style, size=(width, round(width * 1.56)), index=index, headroom=index // 6)


def _wider(style: CardStyle, area: Rect, needs: _Needs) -> CardStyle:
    """Enlarge the cards on a low screen, by showing only the index of a long column's last card."""
    # With the foundations beside them they are as wide as can be, but may still be taller.
    for width in range(needs.widest(area), style.size[0] - needs.is_home_beside, -1):
        wider = replace(style, size=(width, round(width * (1.25 if style.large_index else 1.36))))
        if needs.height(wider) - wider.size[1] + wider.strip + 2 <= area.h:
            return max(wider, style, key=attrgetter("size"))
    return style


def _gap(style: CardStyle) -> int:
    return round(style.size[0] * (0.06 if style.large_index else 0.09))
