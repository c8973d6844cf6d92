"""Stands over a scene for the moment that the solver or the disk needs."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from freecell.coach.solver_queue import Request
from freecell.text import menus
from freecell.text.phrase import Phrase
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW
from freecell.ui.host.compositor import Stamp
from freecell.ui.menus.parts import card
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class Wait(NamedTuple):
    doing: Phrase
    is_over: Callable[[], bool]
    requests: Callable[[], Iterable[Request]] = tuple
    at_most: float = math.inf
    """In seconds."""


class WaitingScene(Scene):
    is_overlay = True

    def __init__(self, ui: Ui, wait: Wait, then: Callable[[], object]) -> None:
        super().__init__(ui)
        self._wait, self._then = wait, then
        self._waited = 0.0

    @property
    def is_moving(self) -> bool:
        return True

    def requests(self) -> Iterable[Request]:
        return self._wait.requests()

    def compose(self) -> Iterator[Widget]:
        room = yield from card(self.look.screen, 280, 2 * ROW + GAP)
        words, button = room.rows(2)
        yield Text(words, self._wait.doing(), Type.STRONG, align="centre")
        yield Button(menus.CANCEL, self.back).at(button)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._wait.is_over() or self._waited > self._wait.at_most:
            self.back()
            self._then()

    def stamps(self, ahead: float) -> list[Stamp]:
        return super().stamps(ahead) if self._waited > timings.UNNOTICED_WAIT else []
