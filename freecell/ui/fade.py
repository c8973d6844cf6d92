"""The picture of the last scene, fading over the next."""

from pygame import Surface

from freecell.ui import timings
from freecell.ui.compositor import Stamp


class Fade:
    def __init__(self) -> None:
        self._scene: object = None
        self._picture: Surface | None = None
        self._began = 0.0

    @property
    def is_moving(self) -> bool:
        return self._picture is not None

    def stamps(self, scene: object, window: Surface, time: float, is_calm: bool) -> list[Stamp]:
        """`window` still holds the frame before this one."""
        if scene is not self._scene:
            self._picture = None if is_calm or self._scene is None else window.copy()
            self._scene, self._began = scene, time
        left = 1 - (time - self._began) / timings.FADE
        if left <= 0 or (self._picture and self._picture.size != window.size):
            self._picture = None
        return [Stamp(self._picture, 0, 0, round(220 * left))] if self._picture else []
