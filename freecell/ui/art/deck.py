"""The 52 faces, drawn at exactly the size that they are shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

import pygame
from pygame import Rect, Surface

from freecell.asset_files import asset
from freecell.engine import Card, Suit
from freecell.ui.art.card_set import CardSet
from freecell.ui.art.fonts import FACES
from freecell.ui.art.lettering import Lettering, pip
from freecell.ui.art.own_picture import Unusable
from freecell.ui.art.shapes import blank, drawing, from_svg, glow, plate, put
from freecell.ui.geometry import Size

PAPER = "#fffdf7"
_EDGE = "#7f857d"
_FRAME = "#b9862c"
_PARCHMENT = "#f8edcf"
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
    headroom: int = 0
    """More paper above the index, where the table has height to spare."""

    @property
    def strip(self) -> int:
        """How much of a covered card must show for its rank and suit to be read."""
        air = max(2, self.index // 7) if self.large_index else round(self.index / 4)
        return self.index + air + self.headroom

    @property
    def radius(self) -> float:
        return self.size[0] * 0.07

    @property
    def margin(self) -> int:
        """The room for the shadow, on every side of a face."""
        return max(2, round(self.size[0] * 0.04))


class Deck:
    def __init__(
        self,
        style: CardStyle,
        lettering: Lettering,
        colours: str,
        ranks: Sequence[str],
        figures: dict[Card, Surface],
        card_set: CardSet | None,
    ) -> None:
        """`figures` keeps the largest drawing of each court's figure, for other decks to scale."""
        self._figures, self._card_set = figures, card_set
        self.has_met_damage = False

        self._rank_names = ranks
        self._is_banded = colours == "banded"
        self._inks = SUIT_COLOURS["four" if colours == "four" else "two"]
        self.style = style
        self._faces: dict[Card, Surface] = {}
        self._tilted = cache(_tilted)
        self._pips = cache(pip)
        self._rank = cache(partial(_rank, lettering, style.index))
        margin = style.margin
        self.blank_face = blank((style.size[0] + 2 * margin, style.size[1] + 2 * margin))
        # A shadow all round sets a card off from the one beneath; a second one falls on the cloth.
        self.blank_face.blit(glow(style.size, style.radius, margin, "#00000068"), (0, 0))
        drop = margin // 3
        self.blank_face.blit(
            glow(style.size, style.radius, margin - drop, "#00000070"), (drop, 2 * drop)
        )
        edge = max(1, style.size[0] // 150)
        self.blank_face.blit(plate(style.size, style.radius, PAPER, _EDGE, edge), (margin, margin))

    def has_drawn(self, card: Card) -> bool:
        return card in self._faces

    def face(self, card: Card) -> Surface:
        """A card on its shadow: `style.margin` larger than the card on every side."""
        if card not in self._faces:
            face = self.blank_face.copy()
            paper = face.subsurface(Rect((self.style.margin,) * 2, self.style.size))
            if not self._draw_from_the_set(paper, card):
                self._draw_ours(paper, card)
            self._faces[card] = face
        return self._faces[card]

    def tilted(self, card: Card, degrees: float, scale: float) -> Surface:
        return self._tilted(self.face(card), degrees, scale)

    def _draw_from_the_set(self, paper: Surface, card: Card) -> bool:
        """Says whether the player's set has a sound picture of it."""
        if not self._card_set:
            return False
        try:
            picture = pygame.transform.smoothscale(self._card_set.picture(card), paper.size)
        except Unusable:
            self.has_met_damage = True
            return False
        corners = plate(paper.size, self.style.radius, "#ffffff")
        picture.blit(corners, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        paper.blit(picture, (0, 0))
        return True

    def _draw_ours(self, paper: Surface, card: Card) -> None:
        style = self.style
        if self._is_banded and card.suit.is_red:
            band = plate(style.size, style.radius, self._inks[card.suit][0])
            paper.blit(band, (0, 0), (0, 0, band.width, style.strip + style.index // 5))
        (self._draw_large if style.large_index else self._draw_classic)(paper, card)

    def _draw_classic(self, paper: Surface, card: Card) -> None:
        (w, h), index = self.style.size, self._top_index(card)
        corner = (round(w * 0.06), self.style.strip - self.style.index - max(1, w // 160))
        body = paper.get_rect().inflate(0, -2 * (self.style.strip + round(w * 0.025)))
        if card.rank > 10:
            self._draw_court(paper, card, body, index.get_rect(topleft=corner))
        elif card.rank == 1:
            put(paper, self._ace(card, body.height), center=body.center)
        else:
            upright = self._pip(card.suit, round(body.height * (0.22 if card.rank > 8 else 0.26)))
            turned = _turned(upright)
            span = Rect(0, 0, w * 0.5, body.height * 0.98 - upright.height)
            span.center = body.center
            for x, y in _PIPS[card.rank]:
                at = (round(span.x + x * span.w), round(span.y + y * span.h))
                put(paper, turned if y > 0.5 else upright, center=at)
        paper.blit(index, corner)
        put(paper, _turned(self._index(card)), bottomright=(w - corner[0], h - corner[1]))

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

    def _draw_court(self, paper: Surface, card: Card, body: Rect, index: Rect) -> None:
        """Draw a court's panel, which reaches up beside the index unless the card has a band."""
        w, h = self.style.size
        top = body.top if self._is_banded else index.top + index.h // 3
        unit = max(1, (h - 2 * top) // 6)
        panel = Rect(0, 0, w - 2 * round(w * 0.055), 6 * unit)
        panel.center = body.center
        line = max(1, w // 130)
        x, y = index.right + w // 40 - panel.x, max(0, index.bottom + w // 30 - panel.y)
        right, bottom = panel.w + line, panel.h + line
        outline = f"M{x} 0H{right}V{bottom - y}H{right - x}V{bottom}H0V{y}H{x}z"
        ground = drawing(
            (right + line, bottom + line),
            f'<path d="{outline}" transform="translate({line / 2} {line / 2})" '
            f'fill="{_PARCHMENT}" stroke="{_FRAME}" stroke-width="{line}"/>',
        )
        put(paper, ground, center=panel.center)
        half = self._figure(card, 5 * unit)
        # A plume that reaches the index passes behind it.
        half.fill("#00000000", (0, 0, max(0, x - (panel.w - half.width) // 2), y))
        put(paper, half, midbottom=panel.center)
        put(paper, _turned(half), midtop=panel.center)

    def _draw_portrait(self, paper: Surface, card: Card, body: Rect) -> None:
        """The head and shoulders alone, which stay a face on a small card."""
        figure = self._figure(card, 5 * max(1, min(body.height // 3, body.width * 2 // 5)))
        crop = Rect(0, 0, body.width, figure.height)
        # A narrow crop shifts right, so that the object in the figure's hand stays in view.
        crop.right = max((figure.width + crop.w) // 2, round(figure.width * 0.84))
        line = max(1, body.width // 100)
        ground = plate(body.inflate(2 * line, 2 * line).size, 2 * line, _PARCHMENT, _FRAME, line)
        put(paper, ground, center=body.center)
        put(paper, figure.subsurface(crop.clip(figure.get_rect())), midbottom=body.midbottom)

    def _figure(self, card: Card, width: int) -> Surface:
        _, robe, shade = self._inks[card.suit]
        if not (kept := self._figures.get(card)) or kept.width < width:
            svg = asset(f"cards/courts/{card}.svg").read_text(encoding="utf-8")
            svg = svg.replace(_RED[1], robe).replace(_RED[2], shade)
            kept = self._figures[card] = from_svg(svg, (width, width))
        return pygame.transform.smoothscale(kept, (width, round(kept.height * width / kept.width)))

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
        rank = self._rank(self._rank_names[card.rank - 1], self._inks[card.suit][0])
        # The index's suit is smaller than a classic card's pips, so nobody counts it as one.
        sign = self._pip(card.suit, height if self.style.large_index else round(height * 0.9))
        index = blank((rank.width + max(2, height // 8) + sign.width, rank.height))
        index.blit(rank, (0, 0))
        put(index, sign, topright=(index.width, (height - sign.height) // 2))
        return index

    def _pip(self, suit: Suit, side: int) -> Surface:
        return self._pips(suit, side, self._inks[suit][0])


def _rank(lettering: Lettering, height: int, text: str, ink: str) -> Surface:
    """A rank cut to its ink and scaled, so that every rank is exactly as tall as the index."""
    big = lettering.font(FACES["serif"], 4 * height).render(text, True, ink)
    big = big.subsurface(big.get_bounding_rect(min_alpha=32))
    width = big.width / 2.7 * {"10": 0.88, "Q": 0.92}.get(text, 1.04)
    tail = {"Q": 1.16, "J": 1.06}.get(text, 1.0)
    return pygame.transform.smoothscale(big, (max(1, round(width)), round(height * tail)))


def _tilted(face: Surface, degrees: float, scale: float) -> Surface:
    turned = pygame.transform.rotozoom(face, -degrees, 1)
    return pygame.transform.smoothscale_by(turned, scale).convert_alpha()


def _turned(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, True)
