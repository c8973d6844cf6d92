"""The way of a move's arrow: between columns, and never over a card's rank and suit."""

from collections.abc import Sequence
from itertools import groupby

from pygame import Rect

from freecell.table.actions import Point
from freecell.ui.board.layout import Layout


def arrow_route(
    layout: Layout, source: Rect, destination: Rect, indices: Sequence[Rect], width: int
) -> list[Point]:
    """The corners of an arrow `width` wide, from the source cards to the destination's last."""
    tail, head = _middle(layout, source), _middle(layout, destination)
    out, into = _gutter(layout, source, head[0]), _gutter(layout, destination, tail[0])
    if source.h > layout.style.size[1]:  # a run's arrow starts beside its first card's index
        tail = source.right - source.w // 6, source.top + layout.style.strip * 2 // 3
        out = _gutter(layout, source, source.right + source.w)
    top_lane = _middle(layout, Rect((0, layout.top), layout.style.size))[1]
    if source.top == layout.top or destination.top == layout.top:
        # The arrow needs no gutter in the top row, where it passes below the indices.
        lane = top_lane
        out = tail[0] if source.top == layout.top else out
        into = out if destination.top == layout.top else into
    else:
        left, right = sorted((out, into))
        lanes = sorted(
            (tail[1], head[1], top_lane, *range(layout.columns_top, layout.area.bottom - width, 2)),
            key=lambda y: abs(y - tail[1]) + abs(y - head[1]),
        )
        crossings = (Rect(left, y - width, right - left, 2 * width) for y in lanes)
        lane = next((way.centery for way in crossings if way.collidelist(indices) < 0), top_lane)
    corners = [tail, (out, tail[1]), (out, lane), (into, lane), (into, head[1]), head]
    return [corner for corner, _ in groupby(corners)]


def _middle(layout: Layout, cards: Rect) -> tuple[int, int]:
    """The middle of the last card, clear of its indices, and on screen if the card overhangs."""
    style = layout.style
    free = style.size[1] - (style.strip if style.large_index else 0)
    return cards.centerx, min(cards.bottom - free // 2, layout.area.bottom - style.strip * 2 // 3)


def _gutter(layout: Layout, cards: Rect, towards: int) -> int:
    """The middle of the gap beside a column. If the way is straight up or down, the inner gap."""
    pitch, width = layout.lefts[1] - layout.lefts[0], layout.style.size[0]
    if abs(towards - cards.centerx) < width / 2:
        towards = layout.area.centerx
    return cards.left + (width + pitch) // 2 - (0 if towards > cards.centerx else pitch)
