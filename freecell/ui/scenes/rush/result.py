"""How a Rush ended, with one press to go again."""

from collections.abc import Iterator

from freecell.games.rush import Rush
from freecell.text import rush as text
from freecell.text.figures import dotted
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import card, grid, medal
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Go, ShareText, StartRush
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class RushResultScene(Scene):
    is_overlay = True

    def __init__(self, ui: Ui, rush: Rush, place: int | None) -> None:
        """`place` is its place on a kiosk's board."""
        super().__init__(ui)
        self._rush, self._place, self._age = rush, place, 0.0
        self._is_best = rush.score.rank < rush.to_beat.rank
        ui.tell(Sound("win") if self._is_best else Sound("cleared"))

    @property
    def is_moving(self) -> bool:
        return self._age < timings.LATE_PRESS

    def compose(self) -> Iterator[Widget]:
        rush, ui, place = self._rush, self.ui, self._place
        again = Button(text.AGAIN, ui.link(StartRush(rush.is_timed)), "restart")
        share = ShareText(text.shared(rush.score, rush.is_timed))
        board = [Go.SIGN] if ui.has_unsigned_result else [Go.BEST_OF_TODAY] * bool(place)
        items = [again, *ui.ways_to(*board, share, Go.TITLE)]
        height = 40 + 56 + 24 + GAP + stacked(2, 48)
        room = yield from card(self.look.screen, 420, height, self._is_best)
        title, room = room.cut_top(40, 0)
        figure, room = room.cut_top(56, 0)
        note, room = room.cut_top(24)
        left, title, right = title.shares([1, 7, 1], GAP / 2)
        yield from (medal(side, "bolt", self._is_best) for side in (left, right))
        ending = text.ALL_DONE if rush.seconds_left else text.TIME_IS_UP
        yield Text(
            title, (text.NEW_BEST if self._is_best else ending)(), Type.HEADING, align="centre"
        )
        yield Text(figure, text.score(rush.score), Type.FIGURE, "accent", "centre")
        best = "" if self._is_best else text.best(rush.to_beat)
        standing = dotted([best, text.PLACE_TODAY(place=place) if place else ""])
        yield Text(note, standing, ink="muted", align="centre")
        yield from grid(room, items)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def handle(self, action: Action) -> None:
        if not self.is_moving:  # A press that was meant for the cards must not close the result.
            super().handle(action)

    def back(self) -> None:
        self.ui.tell(Go.TITLE)
