"""The menu over the table."""

import datetime as dt
from collections.abc import Iterator

from freecell.profile.formats import Record
from freecell.table.actions import Command
from freecell.text import menus, review
from freecell.ui.geometry import stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import grid
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.routes import Copy, GiveUp, Go, OpenReview, Pause, Restart
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class PauseScene(Scene):
    is_overlay = True
    follows_shortcuts = True

    def __init__(
        self, ui: Ui, pause: Pause, today: dt.date, came_from: Record | None = None
    ) -> None:
        super().__init__(ui)
        self._pause, self._today, self._came_from = pause, today, came_from
        self.game_to_copy = pause.table

    def compose(self) -> Iterator[Widget]:
        ui, table = self.ui, self._pause.table
        items = [
            Button(menus.RESUME, self.back, "play"),
            Button(menus.RESTART, ui.link(Restart(table)), "restart"),
            Button(menus.REWIND, self._rewind, "rewind", enabled=table.game.can_undo),
            *self._to_a_review(),
            *ui.ways_to(Go.CHOOSE_DEAL),
            *(ui.ways_to(Go.FREE_PLAY) if table.start.daily or table.start.is_practice else []),
            *(ui.ways_to(Go.DAILY) if table.start.daily != self._today else []),
            *ui.ways_to(
                Copy(table),
                Go.PASTE,
                Go.STATISTICS,
                Go.SETTINGS,
                Go.HELP,
                Go.TITLE,
                Go.QUIT,
                Go.HAND_OVER,
            ),
        ]
        room = yield from self.dialog(menus.PAUSED(), 400, stacked((len(items) + 1) // 2, 44))
        yield from grid(room, items)

    def _to_a_review(self) -> list[Button]:
        table, link = self._pause.table, self.ui.link
        if self._came_from:
            return [Button(review.BACK_TO_THE_REVIEW, link(OpenReview(self._came_from)), "review")]
        if table.start.daily:  # The review of a daily that is not won would have nothing to say.
            return []
        label = menus.REVIEW if table.start.is_practice else menus.GIVE_UP
        return [Button(label, link(GiveUp(table)), "review", enabled=table.facts.begun)]

    def handle(self, action: Action) -> None:
        super().handle(Command.CANCEL if action is Command.MENU else action)

    def _rewind(self) -> None:
        self.back()
        self._pause.rewind()
