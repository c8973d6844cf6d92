"""The deals that were given up, and are still to be won."""

from collections.abc import Iterator

from freecell.coach.knowledge import Knowledge
from freecell.games.dailies import Dailies
from freecell.profile.ledger import Ledger
from freecell.text import classics as text
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.scenes.progress.game_list import GameList
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class LostDealsScene(Scene):
    def __init__(self, ui: Ui, ledger: Ledger, dailies: Dailies, knowledge: Knowledge) -> None:
        super().__init__(ui)
        self._ledger, self._list = ledger, GameList(ui, dailies, knowledge)

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(text.LOST_DEALS())
        if lost := self._ledger.statistics.lost_deals:
            yield from self._list.compose(room, list(lost.values()))
        else:
            yield Text(room, text.NONE_LOST(), ink="muted", align="centre")
