"""The menu over the table."""

import datetime as dt
from collections.abc import Iterator
from functools import partial

from freecell.actions import Command
from freecell.profile.formats import Record
from freecell.profile.preferences import Preferences
from freecell.text import menus, review, rivals
from freecell.text.greyed import NO_MOVE_YET
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import card, grid
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.routes import Copy, GiveUp, Go, OpenReview, Pause, Restart
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class PauseScene(Scene):
    is_overlay = True
    follows_shortcuts = True

    def __init__(
        self,
        ui: Ui,
        pause: Pause,
        today: dt.date,
        preferences: Preferences,
        came_from: Record | None = None,
    ) -> None:
        super().__init__(ui)
        self._pause, self._today, self._came_from = pause, today, came_from
        self.game_to_copy, self._preferences = pause.table, preferences
        self._shows_more = False

    def compose(self) -> Iterator[Widget]:
        if self._shows_more:
            items = self._rarer()
            room = yield from card(self.look.screen, 400, ROW + GAP + _height(items))
            room = yield from self.heading(room, menus.MORE())
        else:
            items = self._commoner()
            room = yield from self.dialog(menus.PAUSED(), 400, _height(items))
        yield from grid(room, items)

    def _commoner(self) -> list[Button]:
        ui = self.ui
        return [
            Button(menus.RESUME, self.back, "play"),
            *ui.ways_to(Go.CHOOSE_DEAL),
            Button(menus.RESTART, ui.link(Restart(self._pause.table)), "restart"),
            *self._way_out(),
            *ui.ways_to(Go.SETTINGS, Go.TITLE),
            Button(menus.MORE, self._turn, "more", menus.MORE_DETAIL()),
            *ui.ways_to(Go.QUIT, Go.HAND_OVER),
        ]

    def _rarer(self) -> list[Button]:
        ui, table = self.ui, self._pause.table
        return [
            *ui.ways_to(Go.HELP, Go.STATISTICS, *[Go.CALENDAR] * bool(table.start.daily)),
            Button(menus.REWIND, self._rewind, "rewind").needing(table.game.can_undo, NO_MOVE_YET),
            *ui.ways_to(Copy(table)),
            *[self._rival_switch()] * self._pause.has_a_rival,
            *(ui.ways_to(Go.FREE_PLAY) if table.start.is_practice else []),
            *(ui.ways_to(Go.DAILY) if table.start.daily != self._today else []),
        ]

    def _rival_switch(self) -> Button:
        is_shown = self.ui.settings.show_rival
        switch = partial(self._preferences.change, show_rival=not is_shown)
        label = rivals.HIDE_RIVAL if is_shown else rivals.SHOW_RIVAL
        return Button(label, switch, "podium", name=rivals.RIVALS)

    def _way_out(self) -> list[Button]:
        table, link = self._pause.table, self.ui.link
        if self._came_from:
            return [Button(review.BACK_TO_THE_REVIEW, link(OpenReview(self._came_from)), "review")]
        if table.start.daily:  # The review of a daily that is not won would have nothing to say.
            return self.ui.ways_to(Go.FREE_PLAY)
        label, icon = (
            (menus.REVIEW, "review") if table.start.is_practice else (menus.GIVE_UP, "flag")
        )
        return [Button(label, link(GiveUp(table)), icon).needing(table.facts.begun, NO_MOVE_YET)]

    def handle(self, action: Action) -> None:
        if action is Command.MENU:
            super().back()
        else:
            super().handle(action)

    def back(self) -> None:
        if self._shows_more:
            self._turn()
        else:
            super().back()

    def _turn(self) -> None:
        self._shows_more = not self._shows_more
        self.menu.focus = menus.HELP if self._shows_more else menus.MORE

    def _rewind(self) -> None:
        super().back()
        self._pause.rewind()


def _height(items: list[Button]) -> float:
    return stacked((len(items) + 1) // 2, 48)
