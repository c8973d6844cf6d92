"""What is drawn on the table besides the cards: empty places, rings and the last move's mark."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial

from pygame import BLEND_RGBA_MULT, Rect, Surface

from freecell.engine import Card, Pile, Position, Suit
from freecell.table.coach import Pointer
from freecell.ui.art.lettering import pip
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import KEYLINE, arrow, drawing, plate
from freecell.ui.board.layout import Layout
from freecell.ui.compositor import Stamp
from freecell.ui.geometry import Size

_GILT = "#d99a1c"
_LOSS = "#ff7a5c"


@dataclass(frozen=True)
class Pointed:
    source: Rect
    destination: Rect
    is_hint: bool
    indices: tuple[Rect, ...] = ()
    """The ranks and suits on the table, which the arrow passes behind."""


@dataclass
class Emphasis:
    """What the table draws attention to."""

    last_moved: tuple[Card, ...] = ()
    selected: tuple[Card, ...] = ()
    targets: list[Rect] = field(default_factory=list)
    aimed_at: Rect | None = None
    """The target that letting go would choose."""
    pointed: Pointed | None = None
    found: tuple[Card, ...] = ()
    cursor: Rect | None = None
    shows_keys: bool = False

    def point_at(self, layout: Layout, position: Position, pointer: Pointer) -> None:
        move, cards = pointer.move, position.moved(pointer.move)
        source = layout.rect(position, move.source, len(cards))
        destination = layout.landing(position, move.destination, cards[-1])
        style = layout.style
        size = style.size[0] * 0.06 + style.index * 2.4, style.strip + 1
        places = layout.places(position).values()
        indices = tuple(Rect((p.x, p.y), size) for p in places if p.pile is not Pile.HOME)
        self.pointed = Pointed(source, destination, pointer.is_hint, indices)


class Marks:
    def __init__(self, look: Look, layout: Layout) -> None:
        self._look = look
        self._layout = layout
        self._style = layout.style
        self._line = max(2, round(layout.style.size[0] / 36))
        self._pointing: tuple[Pointed | None, list[Stamp]] = (None, [])
        self._cursor: Surface | None = None
        self._places: dict[int, list[Stamp]] = {}
        self._rings = lru_cache(maxsize=16)(partial(_draw_ring, self._style.radius, self._line))

    def empty_places(self, position: Position) -> list[Stamp]:
        if (cells := len(position.cells)) not in self._places:
            layout = self._layout
            tray = layout.foundation(Suit.CLUBS).unionall([layout.foundation(s) for s in Suit])
            tray.inflate_ip((2 * max(3, self._style.margin + self._line // 2),) * 2)
            gilt = self._look.theme.accent
            rim = self._look.plate(tray.size, self._style.radius * 1.6, "#00000020", gilt + "b0")
            self._places[cells] = [
                Stamp(rim, tray.x, tray.y),
                *(stamp for of in (*position.piles, *Suit) for stamp in self._place(of)),
            ]
        return self._places[cells]

    def target(self, rect: Rect, is_aimed_at: bool) -> Stamp:
        colour = self._look.theme.target
        return self._ring(rect, colour, "30" if is_aimed_at else "00", 2 if is_aimed_at else 1.2)

    def selection(self, rect: Rect) -> Stamp:
        return self._ring(rect, self._look.theme.accent, "14", 1.6)

    def found(self, rect: Rect) -> list[Stamp]:
        """A ring and an eye, on the strip that shows of a covered card."""
        eye = self._eye
        corner = Stamp(eye, rect.right - eye.width - self._line, rect.top + self._line // 2)
        return [self._ring(rect, self._look.theme.target, "30", 1.6), corner]

    @cached_property
    def _eye(self) -> Surface:
        return self._look.icon("eye", self._style.strip - self._style.headroom, KEYLINE)

    def cursor(self, rect: Rect) -> Stamp:
        """Dark and light by turns, so that it stands out on cards and on cloth alike."""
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
        """An empty pile shows its key already; the others get it in a corner."""
        stamps, layout = [], self._layout
        for pile in filter(position.cards, position.piles):
            cap, base = self._look.cap(str(pile)), layout.base(pile)
            rise = max(self._line, min(cap.height * 2 // 3, layout.top - layout.area.top))
            stamps.append(Stamp(cap, base.right - cap.width + self._line, base.top - rise))
        return stamps

    def pointing(self, pointed: Pointed) -> list[Stamp]:
        """Both ends of a move, joined by an arrow: solid for a hint, broken for a losing move."""
        if pointed != self._pointing[0]:
            colour = self._look.theme.target if pointed.is_hint else _LOSS
            ends = (pointed.source, pointed.destination)
            rings = [self._ring(rect, colour, "00", 1.6) for rect in ends]
            # From the lower half of each card, so that no rank is hidden.
            tail, head = ((r.centerx, r.bottom - self._style.size[1] * 0.42) for r in ends)
            if pointed.source.h > self._style.size[1]:  # a run is taken by its first card
                source = pointed.source
                tail = source.right - source.w // 4, source.top + self._style.strip * 0.6
            picture, (x, y) = arrow(tail, head, self._line * 1.9, colour, not pointed.is_hint)
            for index in pointed.indices:
                if hidden := index.move(-x, -y).clip(picture.get_rect()):
                    picture.fill("#ffffff38", hidden, BLEND_RGBA_MULT)
            self._pointing = pointed, [*rings, Stamp(picture, x, y)]
        return self._pointing[1]

    @cached_property
    def last_move(self) -> Surface:
        """A gilt edge and corner, which show on a covered card too."""
        (w, _), side, r = self._style.size, self._style.strip, self._style.radius
        mark = self._look.plate(self._style.size, r, None, _GILT, self._line).copy()
        corner = f'<path d="M{w - side} 0H{w - r}A{r} {r} 0 0 1 {w} {r}V{side}z" fill="{_GILT}"/>'
        mark.blit(drawing((w, side), corner), (0, 0))
        return mark

    def _ring(self, rect: Rect, colour: str, tint: str, weight: float) -> Stamp:
        width = round(self._line * weight) + 1
        outer = rect.inflate(2 * width - 2, 2 * width - 2)
        return Stamp(self._rings(outer.size, colour, tint, width), outer.x, outer.y)

    def _place(self, of: Pile | Suit) -> tuple[Stamp, Stamp]:
        look, size = self._look, self._style.size
        ink, edge = look.theme.muted, max(1, self._line // 2)
        well = look.plate(size, self._style.radius, "#00000028", ink + "58", edge)
        if isinstance(of, Suit):
            rect, sign = (
                self._layout.foundation(of),
                pip(of, round(size[0] * 0.44), look.theme.accent),
            )
        else:  # a pile shows the key that names it
            rect = self._layout.base(of)
            sign = look.lettering.write(str(of), "serif", round(size[0] * 0.34), ink, size)
        return Stamp(well, *rect.topleft), Stamp(
            sign, *sign.get_rect(center=rect.center).topleft, 150
        )


def _draw_ring(corner: float, line: int, size: Size, colour: str, tint: str, width: int) -> Surface:
    """Between dark lines, so that it shows against paper and needs no wash over the ink."""
    radius, rim = corner + width, max(1, line // 3)
    ring = plate(size, radius, colour + tint, KEYLINE, width + rim)
    inner = size[0] - 2 * rim, size[1] - 2 * rim
    ring.blit(plate(inner, radius - rim, None, colour, width - rim), (rim, rim))
    return ring
