"""The cloth of the table."""

from random import Random

import pygame
from pygame import Surface

from freecell.ui.art.shapes import drawing
from freecell.ui.art.theme import Theme
from freecell.ui.geometry import Size

_WEAVE = 128


def felt(size: Size, theme: Theme) -> Surface:
    light = drawing(
        (64, 64),
        '<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="32" cy="26" r="52">'
        f'<stop offset="0.1" stop-color="{theme.table}"/>'
        f'<stop offset="1" stop-color="{theme.table_edge}"/></radialGradient>'
        '<rect width="64" height="64" fill="url(#light)"/>',
    )
    # Smoothing is slow, so it is done at a quarter of the size; the grain hides the difference.
    rough = pygame.transform.smoothscale(light.convert(), (size[0] // 4 + 1, size[1] // 4 + 1))
    cloth = pygame.transform.scale(rough, size)
    if theme.table != theme.table_edge:
        # The grain also hides the bands of the gradient.
        grain = pygame.image.frombytes(Random(0).randbytes(_WEAVE**2), (_WEAVE, _WEAVE), "P")
        grain.set_palette([(shade % 6,) * 3 for shade in range(256)])
        grain = grain.convert()
        across, down = range(0, size[0], _WEAVE), range(0, size[1], _WEAVE)
        cloth.fblits([(grain, (x, y)) for x in across for y in down], pygame.BLEND_RGB_SUB)
    return cloth
