"""Smooth shapes: vector art, rounded plates and soft shadows."""

import io
import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from freecell.table.actions import Point
from freecell.ui.geometry import Size

KEYLINE = "#10181c"
"""The dark rim that lets a mark show on paper and on cloth alike."""


def blank(size: Size, colour: str = "#000000") -> Surface:
    """A transparent picture. Scaling blends its invisible colour into any edges drawn on it."""
    picture = Surface(size, pygame.SRCALPHA)
    if not colour.startswith("#000000"):
        picture.fill(colour[:7] + "00")
    return picture


def from_svg(svg: str, size: Size) -> Surface:
    """Vector art, as large as fits in `size`."""
    size = max(1, size[0]), max(1, size[1])
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


def drawing(size: Size, elements: str) -> Surface:
    """SVG elements whose units are pixels."""
    return from_svg(f'<svg width="{size[0]}" height="{size[1]}">{elements}</svg>', size)


def _svg_paint(kind: str, colour: str | None) -> str:
    """SDL reads no `#rrggbbaa`, so the opacity goes in an attribute of its own."""
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def plate(
    size: Size, radius: float, fill: str | None, edge: str | None = None, width: float = 1
) -> Surface:
    """A rounded rectangle. Only its corners are rasterised, so a large one costs little."""
    radius = min(radius, min(size) / 2)
    small = corners(size, max(radius, width) + 1)
    inset = width / 2 if edge else 0
    rounded = drawing(
        small,
        f'<rect x="{inset}" y="{inset}" width="{small[0] - 2 * inset}" '
        f'height="{small[1] - 2 * inset}" rx="{max(0, radius - inset)}" '
        f'{_svg_paint("fill", fill)} {_svg_paint("stroke", edge)} stroke-width="{width}"/>',
    )
    return stretched(rounded, size)


def glow(size: Size, radius: float, blur: int, colour: str) -> Surface:
    """A blurred plate, `blur` larger than `size` on every side."""
    small = corners(size, radius + blur)
    soft = blank((small[0] + 2 * blur, small[1] + 2 * blur), colour)
    pygame.draw.rect(soft, colour, Rect((blur, blur), small), border_radius=round(radius))
    for _ in range(2):
        soft = pygame.transform.box_blur(soft, max(1, blur // 2))
    return stretched(soft, (size[0] + 2 * blur, size[1] + 2 * blur))


def arrow(
    route: Sequence[Point], width: float, colour: str, is_broken: bool
) -> tuple[Surface, tuple[int, int]]:
    """An arrow that rounds each corner of a route, and where its picture goes."""
    area = Rect(route[0], (1, 1)).unionall([Rect(point, (1, 1)) for point in route])
    area.inflate_ip(6 * width, 6 * width)
    *points, tip = (Vector2(point) - area.topleft for point in route)
    back = (points[-1] - tip).normalize() * width * 3
    points.append(tip + back * 0.9)

    def at(point: Vector2) -> str:
        return f"{point.x:.1f} {point.y:.1f}"

    shaft = f"M{at(points[0])}"
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        radius = min(width * 2.5, corner.distance_to(before) / 2, corner.distance_to(after) / 2)
        start, end = (corner.move_towards(other, radius) for other in (before, after))
        shaft += f"L{at(start)}Q{at(corner)} {at(end)}"
    shaft += f"L{at(points[-1])}"
    left, right = (at(tip + back + back.rotate(side) * 0.6) for side in (90, -90))
    dashes = f'stroke-dasharray="{width * 1.2} {width * 2.2}"' if is_broken else ""
    layers = (
        f'<g stroke="{ink}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{shaft}" fill="none" stroke-width="{width + rim}" {dashes}/>'
        f'<path d="M{at(tip)}L{left}L{right}z" fill="{ink}" stroke-width="{rim + 1}"/></g>'
        for ink, rim in ((KEYLINE, width * 0.6), (colour, 0))
    )
    return drawing(area.size, "".join(layers)), area.topleft


def corners(size: Size, corner: float) -> Size:
    """The smallest size that holds a shape's four corners. `stretched` grows it to full size."""
    side = 2 * math.ceil(corner) + 1
    return max(1, min(size[0], side)), max(1, min(size[1], side))


def stretched(small: Surface, size: Size) -> Surface:
    """Grow a picture by repeating its middle row and column."""
    picture = blank(size)
    for x, w, to_x, to_w in _slices(small.width, size[0]):
        for y, h, to_y, to_h in _slices(small.height, size[1]):
            piece = picture.subsurface(to_x, to_y, to_w, to_h)
            pygame.transform.scale(small.subsurface(x, y, w, h), piece.size, piece)
    return picture


def _slices(small: int, large: int) -> list[tuple[int, int, int, int]]:
    if large <= small:
        return [(0, small, 0, small)]
    side = small // 2
    return [
        (0, side, 0, side),
        (side, 1, side, large - 2 * side),
        (small - side, side, large - side, side),
    ]


def put(target: Surface, picture: Surface, **place: object) -> Rect:
    """Blit by any of a rectangle's anchors, such as `center=`."""
    return target.blit(picture, picture.get_rect(**place))
