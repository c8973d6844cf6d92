"""What is drawn on the table besides the cards: empty places, rings and the last move's mark."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial

import pygame
from pygame import Rect, Surface

from freecell.coach.loss import Loss
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.engine import Card, Pile, Position, Suit
from freecell.solver import Obstacle
from freecell.ui.art.lettering import pip
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import KEYLINE, arrow, drawing, plate, put
from freecell.ui.art.theme import LOSS, Type
from freecell.ui.board.layout import Layout
from freecell.ui.geometry import Size
from freecell.ui.host.compositor import Stamp

_GILT = "#d99a1c"
_ARROW_ALPHA = 200


@dataclass(frozen=True)
class Pointed:
    source: Rect
    destination: Rect
    purpose: Purpose


@dataclass
class Emphasis:
    """What the table draws attention to."""

    last_moved: tuple[Card, ...] = ()
    selected: tuple[Card, ...] = ()
    targets: list[Rect] = field(default_factory=list)
    aimed_at: Rect | None = None
    """The target that letting go, or placing the cards, would choose."""
    pointed: tuple[Pointed, ...] = ()
    found: tuple[Card, ...] = ()
    lacking: tuple[Rect, ...] = ()
    """The places that a losing move left the needed one without."""
    cursor: Rect | None = None
    quick_move: tuple[Rect, str] | None = None
    """Where the cards at the cursor would go, and the control that sends them there."""
    names_empty_piles: bool = False
    """Whether an empty pile shows its key, which is of no use without a keyboard."""
    shows_keys: bool = False

    def point_at(self, layout: Layout, shown_move: ShownMove) -> None:
        position, move = shown_move.position, shown_move.move
        cards = position.moved(move)
        source = layout.rect(position, move.source, len(cards))
        destination = layout.landing(position, move.destination, cards[-1])
        self._add(Pointed(source, destination, shown_move.purpose))
        self.found += shown_move.cards_named
        if shown_move.loss:
            self.explain(layout, position, shown_move.loss)

    def explain(self, layout: Layout, position: Position, loss: Loss) -> None:
        """The first move of the way to win, the needed one, and what that lacks.

        They are drawn from wherever their cards lie in the position on show.
        """
        for before, move in dict.fromkeys((loss.way[0], loss.way[-1])):
            card, under = before.moved(move)[0], move.destination
            onto = before.cards(under)[-1:] if under.is_column else ()
            place = layout.around(position, onto[0]) if onto else None
            if not place:
                place = layout.foundation(card.suit) if under is Pile.HOME else layout.base(under)
            self._add(needed := Pointed(layout.around(position, card), place, Purpose.HINT))
        if loss.needed.reason in (Obstacle.NO_CELL, Obstacle.NO_ROOM) and position.cells:
            first, *others = map(layout.base, position.cell_piles)
            self.lacking = (first.unionall(others),)
        else:
            is_covered = loss.needed.reason is Obstacle.CARD_COVERED
            self.lacking = (needed.source if is_covered else needed.destination,)

    def _add(self, pointed: Pointed) -> None:
        if not any(replace(each, purpose=pointed.purpose) == pointed for each in self.pointed):
            self.pointed += (pointed,)


def due_cards(position: Position) -> tuple[Card, ...]:
    """The next card of each suit to go home."""
    return tuple(Card(position.foundations[suit] + 1, suit) for suit in Suit)


class Marks:
    def __init__(self, look: Look, layout: Layout) -> None:
        self._look = look
        self._layout = layout
        self._style = layout.style
        self._line = max(2, round(layout.style.size[0] / 36))
        self._pointing: tuple[tuple[Pointed, ...], list[list[Stamp]]] = ((), [])
        self._cursor: Surface | None = None
        self._places: dict[tuple[int, bool], list[Stamp]] = {}
        self.tag = lru_cache(maxsize=1)(self._draw_tag)
        self._rings = lru_cache(maxsize=16)(partial(_draw_ring, self._style.radius, self._line))

    def empty_places(self, position: Position, are_named: bool) -> list[Stamp]:
        if (wanted := (len(position.cells), are_named)) not in self._places:
            border = max(3, self._style.margin + self._line // 2)
            tray = self._layout.home.inflate(2 * border, 2 * border)
            gilt = self._look.theme.accent
            rim = self._look.plate(tray.size, self._style.radius * 1.6, "#00000020", gilt + "b0")
            places = (self._place(of, are_named) for of in (*position.piles, *Suit))
            for_kings = position.column_piles if position.rules.only_kings_fill else ()
            self._places[wanted] = [
                Stamp(rim, tray.x, tray.y),
                *map(self._crown, for_kings),
                *(stamp for place in places for stamp in place),
            ]
        return self._places[wanted]

    def _crown(self, column: Pile) -> Stamp:
        """At the head of a column that only a King may fill."""
        base = self._layout.base(column)
        crown = self._look.icon("crown", round(base.w * 0.34), self._look.theme.accent)
        return Stamp(crown, base.centerx - crown.width // 2, base.top + base.h // 20, 170)

    def target(self, rect: Rect) -> Stamp:
        """Mark a legal target with corners only, so its shape differs from a selection's."""
        return self._ring(rect, self._look.theme.target, "00", 1.5, is_open=True)

    def quick_move(self, rect: Rect, control: str) -> list[Stamp]:
        cap = self._look.cap(control)
        return [self.target(rect), Stamp(cap, *cap.get_rect(center=self._middle(rect)).topleft)]

    def destination(self, rect: Rect) -> list[Stamp]:
        """The target that would be chosen: bolder corners, and a sign that points into it."""
        ring = self._ring(rect, self._look.theme.target, "30", 2.2, is_open=True)
        sign = self._down_sign
        middle = rect.centerx, rect.centery + self._style.strip // 2
        return [ring, Stamp(sign, *sign.get_rect(center=middle).topleft)]

    @cached_property
    def _down_sign(self) -> Surface:
        side = round(self._style.size[0] * 0.5)
        return drawing(
            (side, side),
            f'<path transform="scale({side / 24})" d="M8.5 2h7v9H22L12 22 2 11h6.5z" '
            f'fill="{self._look.theme.target}" stroke="{KEYLINE}" stroke-width="2" '
            'stroke-linejoin="round"/>',
        )

    def _draw_tag(self, words: str) -> Stamp:
        """On the lower edge of the foundations, where it hides nothing that matters."""
        look, home, px = self._look, self._layout.home, self._look.screen.px
        written = look.write(words, Type.CAPTION, "text", (home.w - px(16), px(18)))
        size = written.width + px(14), written.height + px(2)
        tag = look.plate(size, px(8), look.theme.panel + "e8", look.theme.muted, px(0.7)).copy()
        put(tag, written, center=tag.get_rect().center)
        return Stamp(tag, *tag.get_rect(midbottom=home.midbottom).topleft)

    def lacking(self, rect: Rect) -> Stamp:
        return self._ring(rect.inflate(self._line, self._line), LOSS, "28", 2.2, is_open=True)

    def selection(self, rect: Rect) -> Stamp:
        return self._ring(rect, self._look.theme.accent, "28", 2)

    def found(self, rect: Rect) -> list[Stamp]:
        """A ring, and an eye beside the index if that leaves room."""
        ring = self._ring(rect, self._look.theme.target, "30", 1.6)
        if 4 * self._style.index > rect.w or self._look.card_set:
            return [ring]
        eye = self._look.icon("eye", self._style.strip - self._style.headroom, KEYLINE)
        corner = Stamp(eye, rect.right - eye.width - self._line, rect.top + self._line // 2)
        return [ring, corner]

    def cursor(self, rect: Rect) -> Stamp:
        """The cursor's ring, light between dark lines, so it stands out on cards and on cloth."""
        line = self._line
        outer = rect.inflate(6 * line, 6 * line)
        if self._cursor is None or self._cursor.size != outer.size:
            radius = self._style.radius + 3 * line
            self._cursor = self._look.plate(outer.size, radius, None, KEYLINE, 3.5 * line).copy()
            light = self._look.plate(
                outer.inflate(-2 * line, -2 * line).size, radius - line, None, "#ffe14a", 1.8 * line
            )
            self._cursor.blit(light, (line, line))
        return Stamp(self._cursor, outer.x, outer.y)

    def pile_keys(self, position: Position) -> list[Stamp]:
        """Show each occupied pile's key in a corner. An empty pile shows its key already."""
        stamps, layout = [], self._layout
        for pile in filter(position.cards, position.piles):
            cap, base = self._look.cap(str(pile)), layout.base(pile)
            if (zoom := self._look.screen.zoom) > 1:  # or it would cover the suit
                cap = pygame.transform.smoothscale_by(cap, 1 / zoom)
            rise = max(self._line, min(cap.height * 2 // 3, layout.top - layout.area.top))
            stamps.append(Stamp(cap, base.right - cap.width + self._line, base.top - rise))
        return stamps

    def pointing(self, moves: tuple[Pointed, ...]) -> list[list[Stamp]]:
        """For each move, the ring round its cards, then its arrow."""
        if moves != self._pointing[0]:
            self._pointing = moves, [self._point(move) for move in moves]
        return self._pointing[1]

    def _point(self, pointed: Pointed) -> list[Stamp]:
        colour, is_broken = arrow_style(self._look, pointed.purpose)
        tail, tip = self._middle(pointed.source), self._middle(pointed.destination)
        picture, at = arrow(tail, tip, self._style.size[0] * 0.1, colour, is_broken)
        return [self._ring(pointed.source, colour, "00", 1.6), Stamp(picture, *at, _ARROW_ALPHA)]

    def _middle(self, cards: Rect) -> tuple[int, int]:
        """The middle of the last card, below its index, and on screen if the card overhangs."""
        style = self._style
        free = style.size[1] - (style.strip if style.large_index else 0)
        lowest = self._layout.area.bottom - style.strip * 2 // 3
        return cards.centerx, min(cards.bottom - free // 2, lowest)

    @cached_property
    def last_move(self) -> Surface:
        """Mark the last move with a gilt edge and corner, which show on a covered card too."""
        (w, _), side, r = self._style.size, self._style.strip, self._style.radius
        mark = self._look.plate(self._style.size, r, None, _GILT, self._line).copy()
        corner = f'<path d="M{w - side} 0H{w - r}A{r} {r} 0 0 1 {w} {r}V{side}z" fill="{_GILT}"/>'
        mark.blit(drawing((w, side), corner), (0, 0))
        return mark

    def _ring(
        self, rect: Rect, colour: str, tint: str, weight: float, is_open: bool = False
    ) -> Stamp:
        width = round(self._line * weight * self._look.theme.ring_weight) + 1
        outer = rect.inflate(2 * width - 2, 2 * width - 2)
        return Stamp(self._rings(outer.size, colour, tint, width, is_open), outer.x, outer.y)

    def _place(self, of: Pile | Suit, is_named: bool) -> list[Stamp]:
        look, size = self._look, self._style.size
        ink, edge = look.theme.muted, max(1, self._line // 2)
        well = look.plate(size, self._style.radius, "#00000028", ink + "58", edge)
        rect = self._layout.foundation(of) if isinstance(of, Suit) else self._layout.base(of)
        if isinstance(of, Suit):
            sign = pip(of, round(size[0] * 0.44), look.theme.accent)
        elif is_named:
            sign = look.lettering.write(str(of), "serif", round(size[0] * 0.34), ink, size)
        else:
            return [Stamp(well, *rect.topleft)]
        middle = sign.get_rect(center=rect.center)
        return [Stamp(well, *rect.topleft), Stamp(sign, *middle.topleft, 150)]


def arrow_style(look: Look, purpose: Purpose) -> tuple[str, bool]:
    """Its colour, and whether it is broken, as it is for a bad move."""
    solid = {Purpose.HINT: look.theme.target, Purpose.PLAYED: look.theme.accent}
    return solid.get(purpose, LOSS), purpose not in solid


def _draw_ring(
    corner: float, line: int, size: Size, colour: str, tint: str, width: int, is_open: bool
) -> Surface:
    """Draw a ring between dark lines, so that it shows on a card without tinting the face."""
    radius, rim = corner + width, max(1, line // 3)
    ring = plate(size, radius, colour + tint, KEYLINE, width + rim)
    inner = size[0] - 2 * rim, size[1] - 2 * rim
    ring.blit(plate(inner, radius - rim, None, colour, width - rim), (rim, rim))
    if is_open:
        whole, arms = ring.get_rect(), 2 * round(size[0] * 0.3)
        for gap in (whole.inflate(-arms, 0), whole.inflate(0, -arms)):
            ring.fill("#00000000", gap)
            ring.fill(colour + tint, gap.clip(whole.inflate(-2 * width, -2 * width)))
    return ring
