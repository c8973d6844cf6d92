"""The 52 faces, drawn at exactly the size that they are shown."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from freecell.engine import Card, Suit
from freecell.ui.art.lettering import Lettering, pip
from freecell.ui.art.shapes import blank, from_svg, glow, plate, put
from freecell.ui.assets import asset
from freecell.ui.geometry import Size

PAPER = "#fffdf7"
_EDGE = "#7f857d"
_FRAME = "#b9862c"
# A suit's ink, and its court's robe in light and shade.
_RED = ("#c4202b", "#c0392b", "#8e2a20")
_BLACK = ("#171b24", "#2f4a73", "#203352")
# Four colours stay warm and cool, since a column is still built by red and black.
SUIT_COLOURS = {
    "two": (_BLACK, _RED, _RED, _BLACK),
    "four": (("#12509e", "#2468b8", "#174883"), ("#b85200", "#d9741a", "#a35410"), _RED, _BLACK),
}

_CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
_SIXES = (*_CORNERS, (0, 0.5), (1, 0.5))
_EIGHTS = (*_CORNERS, (0, 1 / 3), (1, 1 / 3), (0, 2 / 3), (1, 2 / 3))
_PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0.5, 0), (0.5, 1)),
    3: ((0.5, 0), (0.5, 0.5), (0.5, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0.5, 0.5)),
    6: _SIXES,
    7: (*_SIXES, (0.5, 0.25)),
    8: (*_SIXES, (0.5, 0.25), (0.5, 0.75)),
    9: (*_EIGHTS, (0.5, 0.5)),
    10: (*_EIGHTS, (0.5, 1 / 6), (0.5, 5 / 6)),
}


@dataclass(frozen=True)
class CardStyle:
    size: Size
    index: int
    """The height of a rank's letter, in pixels."""
    large_index: bool = False

    @property
    def strip(self) -> int:
        """How much of a covered card must show for its rank and suit to be read."""
        return self.index + (max(2, self.index // 7) if self.large_index else self.index // 3)

    @property
    def radius(self) -> float:
        return self.size[0] * 0.07

    @property
    def margin(self) -> int:
        """The room for the shadow, on every side of a face."""
        return max(2, round(self.size[0] * 0.04))


class Deck:
    def __init__(self, style: CardStyle, lettering: Lettering, colours: str) -> None:
        self._is_banded = colours == "banded"
        self._inks = SUIT_COLOURS["four" if colours == "four" else "two"]
        self.style = style
        self._lettering = lettering
        self._faces: dict[Card, Surface] = {}
        self._pips: dict[tuple[Suit, int], Surface] = {}
        self._ranks: dict[tuple[int, str], Surface] = {}
        margin = style.margin
        self._paper = blank((style.size[0] + 2 * margin, style.size[1] + 2 * margin))
        drop = margin // 3
        shadow = glow(style.size, style.radius, margin - drop, "#00000060")
        self._paper.blit(shadow, (drop, 2 * drop))
        edge = max(1, style.size[0] // 150)
        self._paper.blit(plate(style.size, style.radius, PAPER, _EDGE, edge), (margin, margin))

    def face(self, card: Card) -> Surface:
        """A card on its shadow: `style.margin` larger than the card on every side."""
        if card not in self._faces:
            face = self._paper.copy()
            paper = face.subsurface(Rect((self.style.margin,) * 2, self.style.size))
            if self._is_banded and card.suit.is_red:
                band = plate(self.style.size, self.style.radius, self.colours(card.suit)[0])
                paper.blit(
                    band, (0, 0), (0, 0, band.width, self.style.strip + self.style.index // 5)
                )
            (self._draw_large if self.style.large_index else self._draw_classic)(paper, card)
            self._faces[card] = face
        return self._faces[card]

    def colours(self, suit: Suit) -> tuple[str, str, str]:
        return self._inks[suit]

    def _draw_classic(self, paper: Surface, card: Card) -> None:
        (w, h), index = self.style.size, self._top_index(card)
        corner = (round(w * 0.06), self.style.strip - self.style.index - max(1, w // 90))
        paper.blit(index, corner)
        put(paper, _turned(self._index(card)), bottomright=(w - corner[0], h - corner[1]))
        body = paper.get_rect().inflate(0, -2 * (self.style.strip + round(w * 0.025)))
        if card.rank > 10:
            self._draw_court(paper, card, body)
        elif card.rank == 1:
            put(paper, self._ace(card, body.height), center=body.center)
        else:
            upright = self._pip(card.suit, round(body.height * 0.2))
            turned = _turned(upright)
            span = Rect(0, 0, w * 0.49, body.height * 0.98 - upright.height)
            span.center = body.center
            for x, y in _PIPS[card.rank]:
                at = (round(span.x + x * span.w), round(span.y + y * span.h))
                put(paper, turned if y > 0.5 else upright, center=at)

    def _draw_large(self, paper: Surface, card: Card) -> None:
        w, h = self.style.size
        paper.blit(self._top_index(card), (round(w * 0.07), self.style.strip - self.style.index))
        body = Rect(0, self.style.strip, w, h - self.style.strip).inflate(-w * 0.12, -w * 0.14)
        if card.rank > 10:
            self._draw_portrait(paper, card, body)
        elif card.rank == 1:
            put(paper, self._ace(card, body.height, 0.8), center=body.center)
        else:
            put(paper, self._pip(card.suit, round(min(body.size) * 0.72)), center=body.center)

    def _draw_court(self, paper: Surface, card: Card, body: Rect) -> None:
        unit = max(1, min(body.height // 6, round(body.width * 0.86) // 5))
        half = self._figure(card, 5 * unit)
        put(half, self._pip(card.suit, round(unit * 0.8)), center=(unit * 0.58, unit * 0.58))
        panel = put(paper, half, midbottom=body.center)
        panel.union_ip(put(paper, _turned(half), midtop=body.center))
        line = max(1, unit // 28)
        frame = plate(panel.inflate(2 * line, 2 * line).size, unit * 0.15, None, _FRAME, line)
        put(paper, frame, center=panel.center)

    def _draw_portrait(self, paper: Surface, card: Card, body: Rect) -> None:
        """The head and shoulders alone, which stay a face on a small card."""
        figure = self._figure(card, 5 * max(1, min(body.height // 3, body.width * 3 // 10)))
        crop = Rect(0, 0, body.width, figure.height).move((figure.width - body.width) // 2, 0)
        shown = put(paper, figure.subsurface(crop.clip(figure.get_rect())), center=body.center)
        line = max(1, body.width // 100)
        frame = plate(shown.inflate(2 * line, 2 * line).size, 2 * line, None, _FRAME, line)
        put(paper, frame, center=shown.center)

    def _figure(self, card: Card, width: int) -> Surface:
        _, robe, shade = self.colours(card.suit)
        svg = asset(f"cards/courts/{card}.svg").read_text(encoding="utf-8")
        return from_svg(svg.replace(_RED[1], robe).replace(_RED[2], shade), (width, width))

    def _ace(self, card: Card, height: int, share: float = 0.55) -> Surface:
        if card.suit is Suit.SPADES:
            svg = asset("cards/ace-of-spades.svg").read_text(encoding="utf-8")
            return from_svg(svg, (self.style.size[0], height))
        return self._pip(card.suit, round(min(height, self.style.size[0]) * share))

    def _top_index(self, card: Card) -> Surface:
        index = self._index(card)
        if self._is_banded and card.suit.is_red:
            index.fill(PAPER + "00", special_flags=pygame.BLEND_RGBA_MAX)
        return index

    def _index(self, card: Card) -> Surface:
        height = self.style.index
        rank = self._rank(card)
        sign = self._pip(card.suit, height)
        index = blank((rank.width + max(2, height // 5) + sign.width, rank.height))
        index.blit(rank, (0, 0))
        put(index, sign, topright=(index.width, 0))
        return index

    def _rank(self, card: Card) -> Surface:
        """A rank cut to its ink and scaled, so that every rank is exactly as tall as the index."""
        ink, height = self.colours(card.suit)[0], self.style.index
        if (card.rank, ink) not in self._ranks:
            text = card.label[:-1]
            big = self._lettering.font("serif", 4 * height).render(text, True, ink)
            big = big.subsurface(big.get_bounding_rect(min_alpha=32))
            width = big.width / 2.7 * {"10": 0.88, "Q": 0.92}.get(text, 1.04)
            tail = {"Q": 1.16, "J": 1.06}.get(text, 1.0)
            size = max(1, round(width)), round(height * tail)
            self._ranks[card.rank, ink] = pygame.transform.smoothscale(big, size)
        return self._ranks[card.rank, ink]

    def _pip(self, suit: Suit, side: int) -> Surface:
        if (suit, side) not in self._pips:
            self._pips[suit, side] = pip(suit, side, self.colours(suit)[0])
        return self._pips[suit, side]


def _turned(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, True)
