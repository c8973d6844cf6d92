"""The choice of a new deal, and of the game."""

from collections.abc import Iterator
from functools import partial

from freecell.engine import Rules
from freecell.games.shuffler import Shuffler
from freecell.profile.preferences import Preferences
from freecell.solver import Difficulty
from freecell.table.table import Table
from freecell.text import difficulty as text
from freecell.text import menus, sisters
from freecell.text.greyed import TOO_FEW_CELLS
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.menus.parts import buttons, card, grid
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import DealAnother, Go, PickDeal, Play, Route
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class NewDealScene(Scene):
    is_overlay = True
    follows_shortcuts = True

    def __init__(
        self,
        ui: Ui,
        rules: Rules,
        shuffler: Shuffler,
        preferences: Preferences,
        practice: Table | None,
    ) -> None:
        super().__init__(ui)
        self._shuffler, self._preferences, self._practice = shuffler, preferences, practice
        self._pages: list[Rules | None] = [rules]
        """The way to the page on show. None is the list of games."""

    def compose(self) -> Iterator[Widget]:
        if (rules := self._pages[-1]) is None:
            return self._games()
        return self._difficulties() if rules is Rules.FREECELL else self._sister(rules)

    def back(self) -> None:
        if not self._pages[1:]:
            super().back()
        else:
            left = self._pages.pop()
            self.menu.focus = left.label if left else sisters.OTHER_GAMES

    def _ways(self, rules: Rules, *own: Route) -> list[Button]:
        ways = self.ui.ways_to(PickDeal(rules=rules), *own, Go.PASTE)
        ways.append(Button(sisters.OTHER_GAMES, partial(self._turn_to, None), "games"))
        if self._practice:
            resume = self.ui.link(Play(self._practice.start))
            ways.append(Button(menus.GO_ON_PRACTISING, resume, "play"))
        return ways

    def _games(self) -> Iterator[Widget]:
        items = [
            Button(rules.label, partial(self._turn_to, rules), "", about())
            for rules, about in sisters.IN_SHORT.items()
            if rules is not self._pages[-2]
        ]
        room = yield from card(self.look.screen, 400, ROW + GAP + stacked(len(items), 50))
        room = yield from self.heading(room, sisters.OTHER_GAMES())
        yield from buttons(room.rows(len(items)), items)

    def _sister(self, rules: Rules) -> Iterator[Widget]:
        ways, about = self._ways(rules), sisters.IN_SHORT[rules]()
        below = stacked((len(ways) + 1) // 2)
        room = yield from card(self.look.screen, 400, ROW + 50 + below + 3 * GAP)
        room = yield from self.heading(room, rules.label)
        first, others = room.cut_top(50, 2 * GAP)
        yield Button(sisters.RANDOM_DEAL, partial(self._deal, rules), "", about).at(
            first, "primary"
        )
        yield from grid(others, ways, "plain")

    def _difficulties(self) -> Iterator[Widget]:
        shuffler, ways = self._shuffler, self._ways(Rules.FREECELL, Go.CLASSICS)
        below = stacked((len(ways) + 1) // 2)
        room = yield from card(self.look.screen, 460, ROW + stacked(3, 50) + 36 + below + 3 * GAP)
        room = yield from self.heading(room, menus.NEW_DEAL())
        others, room = room.cut_bottom(below)
        note, room = room.cut_bottom(36)
        whole, *halved = room.rows(3)
        boxes = [whole, *(box for row in halved for box in row.columns(2))]
        for box, (level, about) in zip(boxes, text.ABOUT.items(), strict=True):
            is_on_offer = level is None or level in shuffler.on_offer
            item = Button(text.NAMES[level], partial(self._choose, level), "", about())
            item = item.needing(is_on_offer, TOO_FEW_CELLS)
            yield item.at(box, "primary" if level is shuffler.difficulty else "plain")
        yield Text(note, self._note(), Type.CAPTION, "muted", "centre")
        yield from grid(others, ways, "plain")

    def _note(self) -> str:
        if (cells := self.ui.settings.cells) < 4:
            return text.FEWER_CELLS(count=cells)
        return (text.FOR_A_BEGINNER if self._shuffler.is_for_a_beginner else text.REMEMBERED)()

    def _turn_to(self, page: Rules | None) -> None:
        self._pages.append(page)
        self.menu.focus = None

    def _choose(self, level: Difficulty | None) -> None:
        self._preferences.change(difficulty=level.value if level else "any")
        self._deal(Rules.FREECELL)

    def _deal(self, rules: Rules) -> None:
        super().back()
        self.ui.tell(DealAnother(rules=rules))
