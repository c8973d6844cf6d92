"""The menu over the table."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.table.actions import Command
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import Item, card, grid
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.stage.routes import follow_shortcut
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow
    from freecell.ui.scenes.play.play import PlayScene


class PauseScene(Scene):
    is_overlay = True

    def __init__(self, flow: Flow, play: PlayScene) -> None:
        super().__init__(flow)
        self._play = play

    def compose(self) -> Iterator[Widget]:
        flow, table = self.flow, self._play.table
        is_today = table.slot.daily == flow.dealer.today
        items = [
            Item("Resume", self.back, "play"),
            Item("Restart", partial(flow.games.restart, table), "restart"),
            Item("Rewind", self._rewind, "rewind", enabled=table.game.can_undo),
            Item("New deal", flow.games.new_deal, "deal"),
            Item("Pick a deal", flow.games.choose_deal, "keypad"),
            *([Item("Free play", flow.games.free_play, "deal")] if table.slot.daily else []),
            *([] if is_today else [Item("Today's daily", flow.games.daily, "sun")]),
            flow.records()["statistics"],
            Item("Settings", flow.settings, "settings"),
            Item("How to play", flow.help, "question"),
            Item("Title screen", flow.title, "home"),
            *flow.ways_out(),
        ]
        rows = (len(items) + 1) // 2
        panel, room = card(self.look.screen, 400, 36 + GAP + stacked(rows, 44))
        title, room = room.cut_top(36)
        yield panel
        yield Text(title, "Paused", Type.HEADING)
        yield from grid(room, items)

    def handle(self, action: Action) -> None:
        if not follow_shortcut(self.flow, action):
            super().handle(Command.CANCEL if action is Command.MENU else action)

    def _rewind(self) -> None:
        self.back()
        self._play.ask_coach(self._play.coach.ask_rewind)
