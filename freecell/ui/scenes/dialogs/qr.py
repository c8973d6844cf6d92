"""A text as a QR code, for a player with no clipboard to share it from."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import pygame
from pygame import Surface

from freecell.text import menus, rivals
from freecell.ui.art.look import Look
from freecell.ui.geometry import GAP, ROW, Size
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_SIDE_WIDTH = 110


class QrScene(Scene):
    is_overlay = True
    is_menu = False  # A gamepad's prompts would find no room beside the code.

    def __init__(self, ui: Ui, text: str) -> None:
        super().__init__(ui)
        self._text, self._modules = text, _modules_of(text)

    def compose(self) -> Iterator[Widget]:
        screen = self.look.screen
        yield Panel(
            panel := screen.box.inset(GAP).centred(*((660, 480) if screen.is_wide else (420, 540)))
        )
        room = panel.inset(GAP)
        side, room = (
            room.cut_right(max(_SIDE_WIDTH, room.w - room.h))
            if screen.is_wide
            else room.cut_bottom(100)
        )
        button, words = side.cut_bottom(ROW)
        yield Picture(room, partial(_paint, self._modules), self._text)
        yield Text(
            words, rivals.SCAN_IT(), align="centre", spoken=f"{rivals.SCAN_IT()} {self._text}"
        )
        yield Button(menus.OK, self.back).at(button, "primary")


def _modules_of(text: str) -> list[bytes]:
    """Rows of 0 for light and 1 for dark. A game too long for any QR code loses its last line."""
    import segno

    with suppress(segno.DataOverflowError):
        code = segno.make_qr(text, error="L", encoding="utf-8", eci=True, mask=0)
        return list(map(bytes, code.matrix_iter()))
    return _modules_of(text.rpartition("\n")[0])


def _paint(modules: list[bytes], look: Look, size: Size) -> Surface:
    """Each module is a whole number of pixels, or a camera could misread it."""
    side = len(modules)
    picture = pygame.image.frombytes(b"".join(modules), (side, side), "P")
    picture.set_palette([(255, 255, 255), (0, 0, 0)])
    return pygame.transform.scale_by(picture, max(1, min(size) // side)).convert()
