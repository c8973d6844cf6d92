"""The victory scene."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.engine import LAST_DEAL
from freecell.profile.statistics import clock_text
from freecell.table.actions import Command
from freecell.table.sentences import against_par
from freecell.table.table import Table
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.scenes.parts import Item, card, deal_name, figures, grid
from freecell.ui.stage import Scene

if TYPE_CHECKING:
    from freecell.ui.scenes.flow import Flow


class VictoryScene(Scene):
    is_overlay = True

    def __init__(self, flow: Flow, table: Table) -> None:
        super().__init__(flow)
        self._table = table

    def compose(self) -> Iterator[Widget]:
        flow, slot = self.flow, self._table.slot
        par = flow.dealer.adviser.par(self._table.game.start)
        moves, following = self._table.game.length, slot.deal % LAST_DEAL + 1
        items = [
            Item("Next deal", partial(flow.deal, following), "play", f"Deal {following}"),
            Item("New deal", flow.new_deal, "deal", "At random"),
            Item("Review", partial(flow.review, self._table.record), "review"),
            Item("Play again", partial(flow.deal, slot.deal, slot.cells), "restart"),
            Item("Title screen", flow.title, "home"),
        ]
        panel, room = card(self.look.screen, 400, 48 + 22 + 84 + 24 + stacked(3, 44) + 5 * GAP)
        title, room = room.cut_top(48, 0)
        name, room = room.cut_top(22, 2 * GAP)
        numbers, room = room.cut_top(84)
        comparison, room = room.cut_top(24, 2 * GAP)
        yield panel
        yield Text(title, "You won!", Type.FIGURE, "accent", "centre")
        about = deal_name(slot.deal, slot.cells) + (" · assisted" if slot.assisted else "")
        yield Text(name, about, ink="muted", align="centre")
        time = clock_text(slot.seconds)
        yield from figures(numbers, (str(moves), "Moves"), (str(par or "–"), "Par"), (time, "Time"))
        yield Text(comparison, against_par(moves, par) if par else "", Type.STRONG, align="centre")
        yield from grid(room, items)

    def handle(self, action: Action) -> None:
        if action is Command.NEW_DEAL:
            self.flow.new_deal()
        else:
            super().handle(action)

    def back(self) -> None:
        self.flow.title()
