"""The victory scene."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from freecell.profile.formats import Record
from freecell.profile.statistics import Statistics
from freecell.text import daily as daily_words
from freecell.text.statistics import clock_text
from freecell.text.table import against_par
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import Item, card, figures, game_name, grid, medal
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.scenes.daily.leaderboard import everyone
from freecell.ui.stage.routes import follow_shortcut
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow


class VictoryScene(Scene):
    is_overlay = True

    def __init__(self, flow: Flow, record: Record) -> None:
        super().__init__(flow)
        self._record = record

    @property
    def board_date(self) -> dt.date | None:
        return self._record.daily if self.flow.is_online else None

    def compose(self) -> Iterator[Widget]:
        dealer, record = self.flow.dealer, self._record
        par, about = dealer.par(record), [game_name(record), *daily_words.marks(dealer, record)]
        if record.daily:
            about.append(daily_words.streak(dealer).lower())
        screen, height = self.look.screen, 48 + 22 + 84 + 24 + stacked(3, 44) + 5 * GAP
        if not self.board_date:
            panel, room = card(screen, 400, height)
        elif screen.box.w >= 640:
            panel, room = card(screen, 740, height + 60)
            others, room = room.cut_right(room.w * 0.44, 2 * GAP)
            room = room.centred(h=height)
        else:
            panel, room = card(screen, 420, 2 * height + 80)
            room, others = room.cut_top(height, 2 * GAP)
        title, room = room.cut_top(48, 0)
        name, room = room.cut_top(22, 2 * GAP)
        numbers, room = room.cut_top(84)
        comparison, room = room.cut_top(24, 2 * GAP)
        yield panel
        left, title, right = title.centred(300).shares([1, 4.5, 1])
        yield medal(left, "trophy")
        yield medal(right, "star" if par and record.moves <= par else "trophy")
        yield Text(title, "You won!", Type.FIGURE, "accent", "centre")
        yield Text(name, " · ".join(about), ink="muted", align="centre")
        yield from figures(
            numbers,
            (str(record.moves), "Moves"),
            (str(par or "–"), "Par"),
            (clock_text(record.seconds), "Time"),
        )
        words = against_par(record.moves, par) if par else ""
        yield Text(comparison, words, Type.STRONG, align="centre")
        yield from grid(room, self._items())
        if self.board_date:
            yield from everyone(self.flow, self.board_date, others, with_top=others.h > 300)

    def _items(self) -> list[Item]:
        flow, games, record = self.flow, self.flow.games, self._record
        following = (flow.dealer.ledger.statistics or Statistics()).next_deal(
            record.deal, record.cells
        )
        if record.daily:
            onward = [
                *([] if flow.kiosk else [Item("Share", partial(flow.share, record), "share")]),
                Item("Free play", games.free_play, "play"),
                flow.records()["calendar"],
            ]
        else:
            onward = [
                Item(
                    "Next deal",
                    partial(games.deal, following, record.cells),
                    "play",
                    f"Deal {following}",
                ),
                Item("New deal", games.new_deal, "deal", "At random"),
                flow.records()["statistics"],
            ]
        return [
            *onward,
            Item("Review", partial(flow.review, record), "review"),
            Item("Play again", partial(games.again, record), "restart"),
            Item("Title screen", flow.title, "home"),
        ]

    def handle(self, action: Action) -> None:
        if not follow_shortcut(self.flow, action):
            super().handle(action)

    def back(self) -> None:
        self.flow.title()
