"""The review's graph: bars for the moves that cost, hills of danger, and the part that was lost."""

from typing import NamedTuple

from pygame import Rect, Surface

from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, drawing, put
from freecell.ui.art.theme import LOSS, Type
from freecell.ui.geometry import Size

BADGE = 16
_DANGER = "#f0b429"


class GameGraph(NamedTuple):
    """Each move has a place, and the last place is the end of the game."""

    costs: tuple[int | None, ...]
    """None where it is not known."""
    danger: tuple[float, ...]
    """The share of the moves that lose, from each position that can be won."""
    cursor: int
    marked: tuple[int, ...] = ()
    """The turns that get a badge with their move's number."""
    lost_from: int | None = None
    lost_at: frozenset[int] = frozenset()
    """The turns at which a move lost the game, even if it was then rewound."""
    estimated: frozenset[int] = frozenset()
    """The turns whose cost is not proved. Their bars are hollow."""

    others: tuple[int | None, ...] = ()
    """The costs of a game that it is compared with."""

    @property
    def span(self) -> int:
        return max(1, len(self.costs), len(self.others))

    def middle(self, turn: int, width: float, margin: float) -> float:
        return margin + (width - 2 * margin) * turn / self.span

    def turn_at(self, x: float, width: float, margin: float) -> int:
        share = (x - margin) / (width - 2 * margin)
        return min(len(self.costs), round(max(0.0, share) * self.span))

    def paint(self, look: Look, size: Size) -> Surface:
        px, theme, picture = look.screen.px, look.theme, blank(size)
        badge, floor = px(BADGE), size[1] - px(7)
        places = [round(self.middle(i, size[0], badge)) for i in range(self.span + 1)]
        thick = max(1, min(px(12), round((places[-1] - places[0]) / len(places) * 0.72)))
        tallest = max(floor // 2, floor - badge - px(1))
        most = max([3, *filter(None, (*self.costs, *self.others))])
        thick = max(1, thick // 2) if self.others else thick
        if self.lost_from is not None:
            left = places[max(0, self.lost_from - 1)]
            picture.fill(LOSS + "48", (left, floor - tallest, places[-1] - left, tallest))
        if any(self.danger):
            half = (places[1] - places[0]) // 2
            ridge = [
                (x, floor - tallest * share) for x, share in zip(places, self.danger, strict=False)
            ]
            _hills(
                picture, [(places[0] - half, floor), *ridge, (ridge[-1][0] + half, floor)], px(1)
            )
        here = Rect(0, 0, max(px(3), thick + px(4)), size[1])
        here.centerx = places[self.cursor]
        picture.blit(look.plate(here.size, px(3), theme.text + "50"), here)
        picture.fill(theme.line, (places[0], floor, places[-1] - places[0], px(2)))
        for x, cost in zip(places, self.others, strict=False):
            height = tallest * (cost or 0) // most
            picture.fill(theme.target, (x + thick - thick // 2, floor - height, thick, height))
        tops = {}
        for turn, cost in enumerate((*self.costs, None)):
            loses = turn in self.lost_at
            tops[turn] = top = floor - (tallest if loses else tallest * (cost or 0) // most)
            if cost is not None or loses:
                colour = LOSS if loses or cost else theme.muted
                bar = Rect(places[turn] - thick // 2, top, thick, floor + px(2) - top)
                picture.fill(colour, bar)
                if turn in self.estimated and not loses:
                    picture.fill(colour + "50", bar.inflate(-2 * px(1), -2 * px(1) * bool(cost)))
        x, wide = -2 * badge, badge * 3 // 2
        for turn in sorted(self.marked):
            x = max(places[turn], x + wide)  # Over its bar, or beside its neighbour.
            disc = look.plate((wide, badge), badge // 2, theme.accent, theme.bar, px(0.7))
            place = put(picture, disc, midbottom=(x, max(badge, tops[turn] - px(1))))
            number = look.write(str(turn + 1), Type.SMALL_STRONG, "on_accent", (wide, badge))
            put(picture, number, center=place.center)
        knob = look.plate((px(12), px(12)), px(6), theme.text, theme.bar, px(1))
        put(picture, knob, center=(here.centerx, floor + px(1)))
        return picture


def _hills(picture: Surface, outline: list[tuple[float, float]], line: int) -> None:
    points = " ".join(f"{x},{y}" for x, y in outline)
    shape = (
        f'<polyline points="{points}" fill="{_DANGER}" fill-opacity="0.4" stroke="{_DANGER}" '
        f'stroke-width="{line}" stroke-linejoin="round"/>'
    )
    picture.blit(drawing(picture.size, shape), (0, 0))


def sample_of_danger(look: Look, size: Size) -> Surface:
    (w, h), picture = size, blank(size)
    _hills(picture, [(0, h * 0.8), (w / 2, h * 0.25), (w, h * 0.8)], look.screen.px(1))
    return picture


def sample_of_cost(look: Look, size: Size, is_the_others: bool = False) -> Surface:
    (w, h), picture = size, blank(size)
    colour = look.theme.target if is_the_others else LOSS
    picture.fill(colour, (w // 3, h // 4, max(2, w // 3), h * 0.55))
    return picture
