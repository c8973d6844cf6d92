"""The picture of the last scene, fading over the next."""

from pygame import Surface

from freecell.ui import timings
from freecell.ui.host.compositor import Stamp


class Fade:
    def __init__(self) -> None:
        self._scene: object = None
        self._picture = Surface((0, 0))
        self._ends = 0.0
        self.is_moving = False

    def stamps(self, scene: object, window: Surface, time: float, is_wanted: bool) -> list[Stamp]:
        """`window` still holds the frame before this one."""
        if scene is not self._scene and self._scene is not None and is_wanted:
            if self._picture.size != window.size:
                self._picture = Surface(window.size, 0, window)
            self._picture.blit(window, (0, 0))
            self._ends = time + timings.FADE
        self._scene, left = scene, (self._ends - time) / timings.FADE
        self.is_moving = left > 0 and self._picture.size == window.size
        return [Stamp(self._picture, 0, 0, round(220 * left))] if self.is_moving else []
