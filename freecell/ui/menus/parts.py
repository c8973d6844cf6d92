"""Arrangements that several scenes share."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import Surface

from freecell.text.phrase import Phrase
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import drawing, put
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box, Screen, Size
from freecell.ui.menus.widgets import Button, Kind, Panel, Picture, Text, Widget

PADDING = 2.5 * GAP
_Tab = TypeVar("_Tab")
WithRoom = Generator[Widget, None, Box]
"""Yields widgets, and returns the room that is left for more."""


def buttons(
    boxes: Iterable[Box], items: Sequence[Button], first: Kind = "primary"
) -> Iterator[Button]:
    for index, (box, item) in enumerate(zip(boxes, items, strict=False)):
        yield item.at(box, "plain" if index else first)


def grid(room: Box, items: Sequence[Button], first: Kind = "primary") -> Iterator[Button]:
    """Two to a row. An odd one out has the last row to itself."""
    boxes: list[Box] = []
    for row in room.rows((len(items) + 1) // 2):
        boxes += row.columns(min(2, len(items) - len(boxes)))
    return buttons(boxes, items, first)


def shared_row(row: Box, items: Sequence[Button], padding: int) -> list[Box]:
    """Boxes side by side, each as wide as its button's label needs."""
    return row.shares([len(item.at(row).label) + padding for item in items])


def card(screen: Screen, width: float, height: float) -> WithRoom:
    """A panel in the middle of the screen, with room of this size on it."""
    room, height = screen.box.inset(GAP), height + 2 * PADDING
    if screen.zoom > 1:  # it may scroll
        room = room._replace(h=max(room.h, height))
    box = room.centred(width + 2 * PADDING, height)
    yield Panel(box)
    return box.inset(PADDING if room.w > 360 else GAP, PADDING)


def tabs(
    room: Box, names: Mapping[_Tab, Phrase], chosen: _Tab, choose: Callable[[_Tab], object]
) -> WithRoom:
    bar, room = room.cut_top(ROW)
    yield Panel(bar, "well")
    for box, (tab, name) in zip(bar.columns(len(names), 0), names.items(), strict=True):
        yield Button(name, partial(choose, tab)).at(box, "open tab" if tab == chosen else "tab")
    return room


def between_arrows(row: Box, title: str, earlier: Button, later: Button) -> Iterator[Widget]:
    left, rest = row.cut_left(ROW + GAP)
    right, rest = rest.cut_right(ROW + GAP)
    yield from (earlier.at(left), Text(rest, title, Type.STRONG, align="centre"), later.at(right))


def figures(box: Box, *pairs: tuple[str, str]) -> Iterator[Widget]:
    """Large numbers side by side, each over its caption."""
    for well, (figure, caption) in zip(box.columns(len(pairs)), pairs, strict=True):
        under, over = well.inset(GAP / 2, 0.75 * GAP).cut_bottom(16, 0)
        yield Panel(well, "well")
        yield Text(
            over, figure, Type.FIGURE if over.h >= 44 else Type.HEADING, align="centre", spoken=""
        )
        yield Text(under, caption, Type.CAPTION, "muted", "centre", spoken=f"{caption} {figure}")


def medal(box: Box, icon: str, is_earned: bool = True) -> Picture:
    """An icon on a beaded disc, which is gilt once it is earned."""

    def paint(look: Look, size: Size) -> Surface:
        theme, side = look.theme, min(size)
        fill, ink = (theme.accent, theme.on_accent) if is_earned else (theme.button, theme.accent)
        picture = drawing(
            (side, side),
            f'<g transform="scale({side / 100})"><circle cx="50" cy="50" r="49" fill="{fill}"/>'
            f'<circle cx="50" cy="50" r="42" fill="none" stroke="{ink}" stroke-width="2.4" '
            'stroke-linecap="round" stroke-dasharray="0.3 7.03"/></g>',
        )
        put(picture, look.icon(icon, round(side * 0.56), ink), center=picture.get_rect().center)
        return picture

    return Picture(box, paint, (icon, is_earned))


def ranking(room: Box, rows: Sequence[tuple[str, str, str]], places: int) -> Iterator[Widget]:
    """A leaderboard: each row is a place, a name and a result."""
    for index, (box, row) in enumerate(zip(room.rows(places, 0), rows, strict=False)):
        if index % 2 == 0:
            yield Panel(box, "well")
        place, rest = box.inset(GAP, 0).cut_left(30, GAP / 2)
        result, name = rest.cut_right(min(9 * len(row[2]) + GAP, rest.w * 0.55))
        yield Text(place, row[0], Type.STRONG, "accent")
        yield Text(name, row[1])
        yield Text(result, row[2], Type.STRONG, align="right")
