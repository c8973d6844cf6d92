"""What a kiosk shows with nobody there."""

from collections.abc import Callable, Iterator
from itertools import cycle

from freecell.engine import Game, Position
from freecell.games.rush_tables import FIRST_DISTANCE, RushTable
from freecell.profile.best_of_today import BestOfToday, RushEntry
from freecell.text import kiosk
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in
from freecell.ui.geometry import GAP
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action, FinishedAction
from freecell.ui.menus.widgets import Panel, Text, Widget
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.routes import Go
from freecell.ui.stage.ui import Ui

_FOOT = 124
_TABLES_SHOWN = 6


class AttractScene(BoardScene):
    """A Rush plays itself."""

    is_silent = True

    def __init__(
        self,
        ui: Ui,
        draw: Callable[[int, set[int]], RushTable],
        best: BestOfToday[RushEntry],
        shows_initials: bool,
    ) -> None:
        super().__init__(ui)
        self._draw, self._best, self._shows_initials = draw, best, shows_initials
        self._distances = cycle(range(FIRST_DISTANCE, FIRST_DISTANCE + _TABLES_SHOWN))
        self._next_table()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def stands_still_for(self) -> float:
        return max(timings.FRAME, self._pause)

    @property
    def _foot(self) -> float:
        """It keeps its height in pixels, so that larger text does not shrink the cards."""
        return _FOOT / self.look.screen.zoom

    def arrange(self) -> Layout:
        return layout_in(self.look, self.look.screen.box.cut_bottom(self._foot, 0)[1], longest=13)

    def compose(self) -> Iterator[Widget]:
        foot, _ = self.look.screen.box.cut_bottom(self._foot)
        yield Panel(foot, "bar")
        invitation, rest = foot.inset(GAP, GAP / 2).cut_top(foot.h * 0.34, 0)
        type_ = Type.FIGURE if invitation.h >= 38 else Type.HEADING
        yield Text(invitation, kiosk.INVITATION(), type_, "accent", "centre")
        lines = [kiosk.FOR_BEGINNERS()]
        if not self.look.screen.above:  # A marquee has these.
            lines += kiosk.best_so_far(self._best.entries, self._shows_initials), self.ui.venue_line
        shown = [*filter(None, lines)]
        for box, line in zip(rest.rows(len(shown), 0), shown, strict=True):
            yield Text(box, line, align="centre")

    def handle(self, action: Action) -> None:
        if isinstance(action, FinishedAction):
            self.ui.tell(Go.TITLE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.board.is_lively:
            self._pause -= seconds
            if self._pause <= 0:
                self._play_on()

    def stamps(self, ahead: float) -> list[Stamp]:
        return [*super().stamps(ahead), *self.board.stamps(ahead, Emphasis())]

    def _next_table(self) -> None:
        table = self._draw(next(self._distances), set())
        self._game, self._moves = Game(table.position), iter(table.moves)
        self._pause = timings.WATCHED_MOVE
        self.lay_out()

    def _play_on(self) -> None:
        before, moves = self.position, self._game.play(next(self._moves)).moves
        if self.position.is_won:
            self._next_table()
            self.board.sweep_away(before, moves)
        else:
            self._pause = timings.WATCHED_MOVE
            self.board.play(before, moves)
