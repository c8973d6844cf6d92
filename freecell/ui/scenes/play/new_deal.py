"""The choice of a new deal."""

from collections.abc import Iterator
from functools import partial

from freecell.games.shuffler import Shuffler
from freecell.profile.preferences import Preferences
from freecell.solver import Difficulty
from freecell.text import difficulty as text
from freecell.text import menus
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.menus.parts import card, grid
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Go, PickDeal
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class NewDealScene(Scene):
    is_overlay = True
    follows_shortcuts = True

    def __init__(self, ui: Ui, shuffler: Shuffler, preferences: Preferences) -> None:
        super().__init__(ui)
        self._shuffler, self._preferences = shuffler, preferences

    def compose(self) -> Iterator[Widget]:
        shuffler = self._shuffler
        room = yield from card(self.look.screen, 400, 2 * ROW + stacked(3, 50) + 36 + 3 * GAP)
        room = yield from self.heading(room, menus.NEW_DEAL())
        others, room = room.cut_bottom(ROW)
        note, room = room.cut_bottom(36)
        whole, *halved = room.rows(3)
        boxes = [whole, *(box for row in halved for box in row.columns(2))]
        for box, (level, about) in zip(boxes, text.ABOUT.items(), strict=True):
            is_on_offer = level is None or level in shuffler.on_offer
            item = Button(text.NAMES[level], partial(self._deal, level), "", about(), is_on_offer)
            yield item.at(box, "primary" if level is shuffler.difficulty else "plain")
        yield Text(note, self._note(), Type.CAPTION, "muted", "centre")
        yield from grid(others, self.ui.ways_to(PickDeal(), Go.PASTE), "plain")

    def _note(self) -> str:
        if (cells := self.ui.settings.free_cells) < 4:
            return text.FEWER_CELLS(count=cells)
        return (text.FOR_A_BEGINNER if self._shuffler.is_for_a_beginner else text.REMEMBERED)()

    def _deal(self, level: Difficulty | None) -> None:
        # A beginner who takes what is offered has not chosen to stay with easy deals.
        if level is not self._shuffler.difficulty:
            self._preferences.change(difficulty=level.value if level else "any")
        self.back()
        self.ui.tell(Go.NEW_DEAL)
