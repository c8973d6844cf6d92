"""Arrangements that several scenes share."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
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
_MARGIN = 1.5 * GAP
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


def shared_row(look: Look, row: Box, items: Sequence[Button], gap: float = GAP) -> list[Box]:
    """Boxes side by side. Each is as wide as its button's label needs, and they share the rest."""
    needs = widths_needed(look, items)
    spare = max(0, row.w - sum(needs) - gap * (len(items) - 1)) / len(items)
    return row.shares([need + spare for need in needs], gap)


def widths_needed(look: Look, items: Sequence[Button]) -> list[float]:
    labels = (item.at(look.screen.box).label for item in items)
    return [max(ROW, look.width_of(label, Type.STRONG) + 1.5 * GAP) for label in labels]


def card(screen: Screen, width: float, height: float, is_gilt: bool = False) -> WithRoom:
    """A panel in the middle of the screen, with room of this size on it."""
    room = screen.box.inset(GAP)
    above = PADDING if height + 2 * PADDING <= room.h else _MARGIN
    box = room.at_least(height + 2 * above).centred(width + 2 * PADDING, height + 2 * above)
    yield Panel(box, is_gilt=is_gilt)
    return box.inset(PADDING if room.w > 360 else GAP, above)


def with_room_for_all(widgets: Iterable[Widget]) -> list[Widget]:
    """The same widgets, with the panel that they stand on made long enough for them."""
    widgets = list(widgets)
    if not (widgets and isinstance(panel := widgets[0], Panel) and panel.kind == "card"):
        return widgets
    bottom = max((each.box.y + each.box.h for each in widgets[1:]), default=0)
    return [replace(panel, box=panel.box.at_least(bottom + _MARGIN - panel.box.y)), *widgets[1:]]


def tabs(
    look: Look,
    room: Box,
    names: Mapping[_Tab, Phrase],
    chosen: _Tab,
    choose: Callable[[_Tab], object],
) -> WithRoom:
    bar, room = room.cut_top(ROW)
    yield Panel(bar, "well")
    items = [Button(name, partial(choose, tab)) for tab, name in names.items()]
    for box, item, tab in zip(shared_row(look, bar, items, 0), items, names, strict=True):
        yield item.at(box, "open tab" if tab == chosen else "tab")
    return room


def between_arrows(
    row: Box, title: str, earlier: Button, later: Button, *, badge: str = ""
) -> Iterator[Widget]:
    left, rest = row.cut_left(ROW + GAP)
    right, rest = rest.cut_right(ROW + GAP)
    if badge:
        place, rest = rest.cut_right(ROW, 0)
        yield medal(place, badge)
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


def ranking(
    room: Box, rows: Sequence[tuple[str, str, str]], places: int, own: int | None = None
) -> Iterator[Widget]:
    """A leaderboard: each row is a place, a name and a result."""
    for index, (box, row) in enumerate(zip(room.rows(places, 0), rows, strict=False)):
        if index % 2 == 0:
            yield Panel(box, "well")
        place, rest = box.inset(GAP, 0).cut_left(30, GAP / 2)
        result, name = rest.cut_right(min(9 * len(row[2]) + GAP, rest.w * 0.55))
        yield Text(place, row[0], Type.STRONG, "accent")
        yield Text(name, row[1], Type.STRONG, "accent") if index == own else Text(name, row[1])
        yield Text(result, row[2], Type.STRONG, align="right")
