"""Smooth shapes: vector art, rounded plates and soft shadows."""

import io
import math

import pygame
from pygame import Rect, Surface, Vector2

from freecell.actions import Point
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
    tail: Point, tip: Point, width: float, colour: str, is_broken: bool
) -> tuple[Surface, tuple[int, int]]:
    """A straight arrow, and where its picture goes."""
    area = Rect(tail, (1, 1)).union(Rect(tip, (1, 1))).inflate(5 * width, 5 * width)
    start, way = Vector2(tail) - area.topleft, Vector2(tip) - tail
    neck = way.length() - min(width * 2.6, way.length() * 0.7)
    dashes = f'stroke-dasharray="{width * 0.9} {width * 1.7}"' if is_broken else ""
    head = f"M{neck} {-1.5 * width}L{way.length()} 0L{neck} {1.5 * width}z"
    layers = "".join(
        f'<g stroke="{ink}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M0 0H{neck}" fill="none" stroke-width="{width + rim}" {dashes}/>'
        f'<path d="{head}" fill="{ink}" stroke-width="{rim + 1}"/></g>'
        for ink, rim in ((KEYLINE, max(2, width * 0.3)), (colour, 0))
    )
    placed = f'<g transform="translate({start.x} {start.y}) rotate({way.as_polar()[1]})">'
    return drawing(area.size, f"{placed}{layers}</g>"), area.topleft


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
