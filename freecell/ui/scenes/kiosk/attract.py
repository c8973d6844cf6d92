"""What a kiosk shows with nobody there, and the countdown that leads to it."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING

from freecell.coach.answers import Effort, Question
from freecell.engine import Game, Position, deal
from freecell.profile.best_of_today import BestOfToday
from freecell.profile.stored_games import game_from_line
from freecell.table.actions import Command, Drop, LetGo, Press, Sign, Tap
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in
from freecell.ui.geometry import GAP
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.keyboard import Edit
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import card
from freecell.ui.menus.widgets import Panel, Text, Widget
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_FOOT = 84
# A touch counts when it ends, so that no part of it reaches the next scene.
_SOMEONE = Command | Sign | Edit | Tap | Drop | LetGo


class CountdownScene(Scene):
    is_overlay = True
    is_menu = False

    def __init__(self, flow: Flow, then: Callable[[], object]) -> None:
        super().__init__(flow)
        self._then = then
        self._left = timings.KIOSK_COUNTDOWN

    def watched(self) -> Hashable:
        return math.ceil(self._left)

    def compose(self) -> Iterator[Widget]:
        panel, room = card(self.look.screen, 340, 170)
        title, room = room.cut_top(36)
        words, figure = room.cut_bottom(24)
        yield panel
        yield Text(title, "Still playing?", Type.HEADING, align="centre")
        yield Text(figure, str(math.ceil(self._left)), Type.LOGO, "accent", "centre")
        yield Text(words, "Touch or press anything to keep your game.", align="centre")

    def handle(self, action: Action) -> None:
        if isinstance(action, _SOMEONE):
            self.back()
        elif isinstance(action, Press):
            self._left = timings.KIOSK_COUNTDOWN

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self._then()


class AttractScene(BoardScene):
    """The solver plays one deal after another."""

    is_silent = True

    def __init__(self, flow: Flow, best: BestOfToday) -> None:
        super().__init__(flow)
        self._best = best
        self._pause = 0.0
        self._shuffle()
        self.lay_out()
        self.board.deal(self._game.start, ())

    @property
    def position(self) -> Position:
        return self._game.position

    def arrange(self) -> Layout:
        return layout_in(self.look, self.look.screen.box.cut_bottom(_FOOT, 0)[1], longest=15)

    def questions(self) -> Iterable[Question]:
        return [Question(self._game.start, Effort.HINT)]

    def watched(self) -> Hashable:
        return self.flow.dealer.today

    def compose(self) -> Iterator[Widget]:
        foot, _ = self.look.screen.box.cut_bottom(_FOOT)
        words, invitation = foot.inset(GAP).cut_bottom(22, 0)
        best = [f"{e.initials} {e.moves}" for e in self._best.entries(self.flow.dealer.today)[:3]]
        yield Panel(foot, "bar")
        yield Text(invitation, "Touch to play FreeCell", Type.FIGURE, "accent", "centre")
        board = (
            f"Best of today: {' · '.join(best)}" if best else "Be the first to win today's deal."
        )
        yield Text(words, board, align="centre")

    def handle(self, action: Action) -> None:
        if isinstance(action, _SOMEONE):
            self.flow.title()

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
        self._game = Game(deal(self.flow.dealer.shuffler.take()), auto_home=False)
        self._pause = timings.REVIEW_PAUSE

    def _play_on(self) -> None:
        game, before = self._game, self.position
        solution = self.flow.dealer.adviser.answer(game.start, Effort.HINT)
        if game.redo():
            self.board.play(before, game.turns[game.cursor - 1].moves)
        elif solution and solution.moves and not game.turns:
            self._game = game_from_line(game.start, solution.moves)
            self.board.play(before, self._game.opening.moves)
        elif solution or game.turns:
            self._shuffle()
            self.board.deal(self._game.start, ())
