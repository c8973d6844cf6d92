"""The choice of a new deal."""

from collections.abc import Iterator
from functools import partial

from freecell.games.shuffler import Shuffler
from freecell.profile.preferences import Preferences
from freecell.solver import Difficulty
from freecell.table.table import Table
from freecell.text import difficulty as text
from freecell.text import menus
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.menus.parts import card, grid
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Go, PickDeal, Play
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class NewDealScene(Scene):
    is_overlay = True
    follows_shortcuts = True

    def __init__(
        self, ui: Ui, shuffler: Shuffler, preferences: Preferences, practice: Table | None
    ) -> None:
        super().__init__(ui)
        self._shuffler, self._preferences, self._practice = shuffler, preferences, practice

    def compose(self) -> Iterator[Widget]:
        shuffler, ways = self._shuffler, self.ui.ways_to(PickDeal(), Go.CLASSICS, Go.PASTE)
        if self._practice:
            ways.append(
                Button(menus.GO_ON_PRACTISING, self.ui.link(Play(self._practice.start)), "play")
            )
        below = stacked((len(ways) + 1) // 2)
        room = yield from card(self.look.screen, 400, ROW + stacked(3, 50) + 36 + below + 3 * GAP)
        room = yield from self.heading(room, menus.NEW_DEAL())
        others, room = room.cut_bottom(below)
        note, room = room.cut_bottom(36)
        whole, *halved = room.rows(3)
        boxes = [whole, *(box for row in halved for box in row.columns(2))]
        for box, (level, about) in zip(boxes, text.ABOUT.items(), strict=True):
            is_on_offer = level is None or level in shuffler.on_offer
            item = Button(text.NAMES[level], partial(self._deal, level), "", about(), is_on_offer)
            yield item.at(box, "primary" if level is shuffler.difficulty else "plain")
        yield Text(note, self._note(), Type.CAPTION, "muted", "centre")
        yield from grid(others, ways, "plain")

    def _note(self) -> str:
        if (cells := self.ui.settings.free_cells) < 4:
            return text.FEWER_CELLS(count=cells)
        return (text.FOR_A_BEGINNER if self._shuffler.is_for_a_beginner else text.REMEMBERED)()

    def _deal(self, level: Difficulty | None) -> None:
        self._preferences.change(difficulty=level.value if level else "any")
        self.back()
        self.ui.tell(Go.NEW_DEAL)
