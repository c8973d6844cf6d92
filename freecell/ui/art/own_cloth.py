"""A player's picture as the cloth."""

import io
from pathlib import Path

import pygame
from pygame import Rect, Surface

from freecell.profile.disk import replace_file
from freecell.ui.art.own_picture import Limits, read_picture
from freecell.ui.geometry import Size

CLOTH = "cloth.jpg"
LIMITS = Limits(mebibytes=32, side=8192)
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".ppm")
_KEPT_SIDE = 2560
_BRIGHTEST = 82
"""On a grey no lighter, the faintest text has a contrast of 4.5."""


def keep_as_cloth(path: Path, saves: Path) -> None:
    """Stores it dimmed, and no larger than a screen needs."""
    picture = read_picture(path, LIMITS)
    picture = pygame.transform.smoothscale_by(picture, min(1, _KEPT_SIDE / max(picture.size)))
    cloth = Surface([max(1, side) for side in picture.size])
    cloth.blit(picture, (0, 0))
    brightest = max(pygame.image.tobytes(pygame.transform.smoothscale(cloth, (32, 32)), "RGB"))
    share = round(255 * _BRIGHTEST / max(_BRIGHTEST, brightest))
    cloth.fill((share,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    pygame.image.save(cloth, data := io.BytesIO(), "jpg")
    replace_file(saves / CLOTH, data.getvalue())


def own_cloth(saves: Path, size: Size) -> Surface:
    """The middle of it, filling a screen. Raises `Unusable`."""
    picture = read_picture(saves / CLOTH, LIMITS).convert()
    picture.fill((_BRIGHTEST,) * 3, special_flags=pygame.BLEND_RGB_MIN)  # small highlights
    middle = Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(middle) if middle else picture, size)
