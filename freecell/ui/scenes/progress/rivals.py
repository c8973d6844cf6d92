"""The running score with each rival."""

from collections.abc import Iterator

from freecell.games.reviews import Opponent
from freecell.games.rivals import Rivals
from freecell.text import rivals as text
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW
from freecell.ui.menus.widgets import Button, Panel, Text, Widget
from freecell.ui.stage.routes import OpenReview, Play
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class RivalsScene(Scene):
    follows_shortcuts = True

    def __init__(self, ui: Ui, rivals: Rivals) -> None:
        super().__init__(ui)
        self._rivals = rivals

    def compose(self) -> Iterator[Widget]:
        rivals = self._rivals
        room = yield from self.framed(text.RIVALS(), 560, 380)
        for name in rivals.names:
            row, room = room.cut_top(ROW + 14, 4)
            yield Panel(row, "well")
            place, words = row.inset(GAP, 4).cut_right(min(130, row.w / 3))
            over, under = words.rows(2, 0)
            yield Text(over, name, Type.STRONG, "accent", spoken="")
            yield Text(under, text.score(rivals.score(name), name))
            if button := self._way_in(name):
                yield button.at(place.centred(h=ROW))

    def _way_in(self, name: str) -> Button | None:
        """To their challenge that is still open, or else to the latest comparison."""
        games = {game: own for game, own in self._rivals.results.items() if game.name == name}
        if waiting := next((game for game, own in games.items() if not own), None):
            route = Play(waiting.start)
            return Button(text.WAITING, self.ui.link(route), name=(text.RIVALS, name), about=name)
        game, own = next(iter(games.items()))
        if not (own and game.code):
            return None
        compare = self.ui.link(OpenReview(own, Opponent(name, game.code)))
        return Button(text.COMPARE, compare, name=(text.RIVALS, name), about=name)
