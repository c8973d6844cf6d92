"""What a kiosk shows with nobody there."""

from collections.abc import Iterator

from freecell.clock import Clock
from freecell.coach.knowledge import Knowledge
from freecell.coach.solver_queue import Request
from freecell.engine import Game, Position
from freecell.games.shuffler import Shuffler
from freecell.profile.best_of_today import BestOfToday
from freecell.profile.stored_games import game_from_line
from freecell.solver.internal import Effort, Question
from freecell.text import kiosk
from freecell.text.figures import MOVES, dotted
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

_FOOT = 84


class AttractScene(BoardScene):
    """The solver plays one deal after another."""

    is_silent = True
    _pause = 0.0

    def __init__(
        self,
        ui: Ui,
        shuffler: Shuffler,
        knowledge: Knowledge,
        best: BestOfToday,
        clock: Clock,
        shows_initials: bool,
    ) -> None:
        super().__init__(ui)
        self._shuffler, self._best, self._clock = shuffler, best, clock
        self._knowledge, self._shows_initials = knowledge, shows_initials
        self._shuffle()
        self.lay_out()
        self.board.deal(self._game.start, ())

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
        return layout_in(self.look, self.look.screen.box.cut_bottom(self._foot, 0)[1], longest=15)

    def requests(self) -> Iterator[Request]:
        return self._knowledge.ask(Question(self._game.start, Effort.PAR))

    def compose(self) -> Iterator[Widget]:
        foot, _ = self.look.screen.box.cut_bottom(self._foot)
        words, invitation = foot.inset(GAP, 0).centred(h=68).cut_bottom(20, 0)
        best = [
            f"{entry.initials} {entry.moves}" if self._shows_initials else MOVES(count=entry.moves)
            for entry in self._best.entries(self._clock.today)[:3]
        ]
        yield Panel(foot, "bar")
        yield Text(
            invitation,
            kiosk.INVITATION(),
            Type.FIGURE if foot.w > 420 else Type.HEADING,
            "accent",
            "centre",
        )
        board = kiosk.BEST_SO_FAR(results=dotted(best)) if best else kiosk.BE_THE_FIRST()
        yield Text(words, board, align="centre")

    def handle(self, action: Action) -> None:
        if isinstance(action, FinishedAction):
            self.ui.tell(Go.TITLE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.board.is_moving:
            self._pause -= seconds
            if self._pause <= 0:
                self._pause = timings.REVIEW_PAUSE
                self._play_on()

    def stamps(self, ahead: float) -> list[Stamp]:
        return [*super().stamps(ahead), *self.board.stamps(ahead, Emphasis())]

    def _shuffle(self) -> None:
        self._game = Game(self._shuffler.take().position, auto_home=False)
        self._knowledge.tidy()
        self._pause = timings.REVIEW_PAUSE

    def _play_on(self) -> None:
        game, before = self._game, self.position
        solution = self._knowledge.answer(Question(game.start, Effort.PAR))
        if game.redo():
            self.board.play(before, game.turns[game.cursor - 1].moves)
        elif solution and solution.moves and not game.turns:
            self._game = game_from_line(game.start, solution.moves)
            self.board.play(before, self._game.opening.moves)
        elif solution or game.turns:
            self._shuffle()
            self.board.deal(self._game.start, ())
