"""Stands over a scene for the moment that the solver or the disk needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from freecell.coach.answers import Question
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW
from freecell.ui.host.compositor import Stamp
from freecell.ui.menus.parts import card
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow


class WaitingScene(Scene):
    is_overlay = True

    def __init__(
        self,
        flow: Flow,
        doing: str,
        awaited: Callable[[], Question | bool | None],
        then: Callable[[], object],
    ) -> None:
        super().__init__(flow)
        self._doing, self._awaited, self._then = doing, awaited, then
        self._waited = 0.0

    @property
    def is_moving(self) -> bool:
        return True

    def questions(self) -> Iterable[Question]:
        return [awaited] if isinstance(awaited := self._awaited(), Question) else []

    def compose(self) -> Iterator[Widget]:
        panel, room = card(self.look.screen, 280, 2 * ROW + GAP)
        words, button = room.rows(2)
        yield panel
        yield Text(words, self._doing, Type.STRONG, align="centre")
        yield Button(button, "Cancel", self.back)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if not self._awaited():
            self.stage.pop()
            self._then()

    def stamps(self, ahead: float) -> list[Stamp]:
        return super().stamps(ahead) if self._waited > timings.UNNOTICED_WAIT else []
