"""A kiosk's own board for today's daily deal, and signing it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING

from freecell.profile.best_of_today import PLACES, BestOfToday
from freecell.profile.formats import Record
from freecell.text.statistics import clock_text
from freecell.text.table import plural
from freecell.ui.art.theme import Type
from freecell.ui.menus.parts import page, ranking
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.scenes.dialogs.entry import INITIALS, EntryScene
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow


class BestOfTodayScene(Scene):
    def __init__(self, flow: Flow, best: BestOfToday) -> None:
        super().__init__(flow)
        self._best = best

    def watched(self) -> Hashable:
        return self.flow.dealer.today, self._best.trouble

    def compose(self) -> Iterator[Widget]:
        frame, room = page(self.look.screen, "Best of today", self.back, 480, 440)
        yield from frame
        note, room = room.cut_bottom(18)
        yield Text(note, self._best.trouble or "Assisted wins rank last.", Type.CAPTION, "muted")
        rows = [
            (
                str(place),
                entry.initials + " (assisted)" * entry.assisted,
                f"{plural(entry.moves, 'move')} · {clock_text(entry.seconds)}",
            )
            for place, entry in enumerate(self._best.entries(self.flow.dealer.today), 1)
        ]
        if rows:
            yield from ranking(room, rows, PLACES)
        else:
            yield Text(room, "Nobody has won today's deal yet.", ink="muted", align="centre")


def ask_for_initials(flow: Flow, best: BestOfToday, win: Record) -> None:
    def accept(text: str) -> None:
        initials = text.strip().upper()[:3]
        if not initials.isalnum():
            raise ValueError("initials are up to three letters or digits")
        best.add(win, initials, flow.dealer.today)
        flow.stage.pop()
        flow.stage.push(BestOfTodayScene(flow, best))

    prompt = f"{plural(win.moves, 'move')} is among the best of today."
    flow.stage.push(EntryScene(flow, "Your initials", prompt, "Sign", accept, INITIALS, limit=3))
