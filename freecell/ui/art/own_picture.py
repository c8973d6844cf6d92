"""Reads a picture that a player brings, within limits."""

import io
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from freecell.text import own_art as text
from freecell.text_files import one_line

_TURNS = {3: 180, 6: -90, 8: 90}
"""Degrees, by the orientation that a camera notes in a photo."""


class Unusable(Exception):
    """Its text is a sentence for the player, which names the file."""


class Limits(NamedTuple):
    mebibytes: int
    side: int


def name_of(path: Path) -> str:
    return one_line(path.name)[:60]


def read_picture(path: Path, limits: Limits, name: str = "") -> Surface:
    """Upright, with 32 bits a pixel. Its size is checked before any of it is unpacked."""
    import imagesize  # type: ignore[import-untyped]

    name = name or name_of(path)
    try:
        if not path.is_file():
            raise Unusable(text.MISSING(name=name))
        is_heavy = path.stat().st_size > limits.mebibytes * 2**20
        if is_heavy or max(sides := imagesize.get(path)) > limits.side:
            raise Unusable(text.TOO_LARGE(name=name, size=limits.mebibytes, side=limits.side))
        if min(sides) < 1:
            raise Unusable(text.DAMAGED(name=name))
        picture = pygame.image.load(io.BytesIO(path.read_bytes())).convert_alpha()
        degrees = _TURNS.get(imagesize.get_info(path).rotation)
    except (OSError, ValueError, pygame.error):
        raise Unusable(text.DAMAGED(name=name)) from None
    return pygame.transform.rotate(picture, degrees) if degrees else picture
