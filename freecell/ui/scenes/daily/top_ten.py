"""A daily deal's leaderboard on a page of its own."""

import datetime as dt
from collections.abc import Iterator

from freecell.games.dailies import Dailies
from freecell.text import daily
from freecell.text.figures import day_name
from freecell.ui.menus.leaderboard import Results, leaderboard
from freecell.ui.menus.widgets import Widget
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class TopTenScene(Scene):
    def __init__(self, ui: Ui, date: dt.date, dailies: Dailies, results: Results) -> None:
        super().__init__(ui)
        self._date, self._dailies, self._results = date, dailies, results

    def compose(self) -> Iterator[Widget]:
        title = daily.LEADERBOARD_TITLE(day=day_name(self._date))
        room = yield from self.framed(title, 520)
        room = room.at_least(390)
        yield from leaderboard(self._results(self._date), self._dailies.day(self._date), room)
