"""The review scene: a line of play to step or scrub through."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import Surface

from freecell.coach.answers import Request
from freecell.coach.review import Review
from freecell.engine import Position
from freecell.table.actions import Command, Drag, Hover, Point, Press, Wheel
from freecell.text import menus, moves
from freecell.text import table as text
from freecell.text.figures import game_name
from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import blank, put
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in
from freecell.ui.geometry import GAP, Box, Size
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import Item
from freecell.ui.menus.widgets import Panel, Picture, Text, Widget
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.routes import Copy
from freecell.ui.stage.ui import Ui

_FOOT = 62
_USUAL_COLUMN = 15
_KNOB = 18
_STEPS = {Command.LEFT: -1, Command.UNDO: -1, Command.RIGHT: 1, Command.REDO: 1}


class ReviewScene(BoardScene):
    def __init__(self, ui: Ui, review: Review) -> None:
        super().__init__(ui)
        self.review = review
        self._next_step_in: float | None = None
        self._emphasis = Emphasis()
        self._is_untouched = True
        self.menu.focus = menus.PLAY
        self.lay_out()

    @property
    def position(self) -> Position:
        return self.review.game.position

    @property
    def is_moving(self) -> bool:
        return self.board.is_moving or self._next_step_in is not None

    def arrange(self) -> Layout:
        _, room = self.frame.cards.cut_bottom(_FOOT, 0)
        columns = (len(c) for turn in self.review.own.turns for c in turn.position.columns)
        return layout_in(self.look, room, max([_USUAL_COLUMN, *columns]))

    def requests(self) -> Iterable[Request]:
        return self.review.requests()

    def compose(self) -> Iterator[Widget]:
        review, game = self.review, self.review.game
        is_own, is_playing, turns = game is review.own, self._next_step_in is not None, game.turns
        # While it plays, the words are for the cards in flight, and else for the next move.
        shown_move = review.shown_move(max(0, game.cursor - is_playing))
        self._emphasis = Emphasis()
        if shown_move and not is_playing:
            self._emphasis.point_at(self.board.layout, shown_move)
        facts = [
            (text.MOVE() if is_own else text.PAR_MOVE(), f"{game.cursor}/{len(turns)}"),
            (text.PAR(), str(review.par or "–")),
        ]
        yield from self.frame.status_bar(game_name(review.record.start), facts)
        pad = self.ui.pad_button
        other = text.PAR_LINE if is_own else text.MY_GAME
        play = (text.PAUSE, "pause") if is_playing else (menus.PLAY, "play")
        steps = [
            Item(text.BACK, partial(self._step, -1), "back", cap=pad(Command.UNDO)),
            Item(menus.NEXT, partial(self._step, 1), "next", cap=pad(Command.REDO)),
        ]
        yield from self.frame.toolbar(
            [
                Item(text.CLOSE, self.back, "cross", cap=pad(Command.CANCEL)),
                Item(
                    other, self._switch, "flag", enabled=review.offers_par_line, name=text.PAR_LINE
                ),
            ],
            [
                Item(play[0], self._play_or_pause, play[1], name=menus.PLAY),
                *(reversed(steps) if self.frame.tools_run == "leftward" else steps),
            ],
        )
        foot, _ = self.frame.cards.cut_bottom(_FOOT, 0)
        yield Panel(foot, "bar")
        is_loss = shown_move is not None and not shown_move.is_hint
        words = moves.pointed_at(shown_move) if shown_move else text.ENDINGS[review.ending()]()
        caption, _ = foot.inset(GAP, 2).cut_top(24)
        yield Text(caption, words, ink="warning" if is_loss else "text", align="centre")
        shows = (game.cursor, len(turns), tuple(review.losing_moves()))
        yield Picture(self._track, partial(_track, *shows), shows)

    def handle(self, action: Action) -> None:
        self._is_untouched &= isinstance(action, Hover)
        match action:
            case Command() if action in _STEPS:
                self._step(_STEPS[action])
            case Command.COPY:
                self.ui.tell(Copy(self.review.record))
            case Command.FIRST:
                self._go_to(0)
            case Command.LAST:
                self._go_to(len(self.review.game.turns))
            case Wheel(notches):
                for _ in range(abs(notches)):
                    self._step(notches)
            case Press(origin as at) | Drag(origin, at) if self._is_on_track(origin):
                self._scrub(at)
            case _:
                super().handle(action)

    def each_frame(self) -> None:
        """A lost game opens at the move that lost it, unless the player has pressed anything."""
        if self._is_untouched and not (point := self.review.turning_point).to_ask:
            self._is_untouched = False
            if point.is_exact and self.review.game.go_to(point.winnable or 0):
                self.board.jump(self.position)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._next_step_in is not None and not self.board.is_moving:
            self._next_step_in -= seconds
            if self._next_step_in <= 0:
                self._step(1)
                game = self.review.game
                if game.can_redo and game.cursor not in self.review.losing_moves():
                    self._next_step_in = timings.REVIEW_PAUSE

    def stamps(self, ahead: float) -> list[Stamp]:
        return [*super().stamps(ahead), *self.board.stamps(ahead, self._emphasis)]

    @property
    def _track(self) -> Box:
        return self.frame.cards.cut_bottom(_FOOT - 26, 0)[0].inset(2 * GAP, 0)

    def _is_on_track(self, point: Point) -> bool:
        return self.look.screen.rect(self._track.inset(-GAP)).collidepoint(point)

    def _scrub(self, at: Point) -> None:
        game, track = self.review.game, self.look.screen.rect(self._track.inset(_KNOB / 2, 0))
        share = min(1.0, max(0.0, (at[0] - track.x) / track.w))
        self._go_to(round(share * len(game.turns)))

    def _go_to(self, turn: int) -> None:
        self._next_step_in = None
        self.review.game.go_to(turn)
        self.board.jump(self.position)

    def _step(self, by: int) -> None:
        game, before = self.review.game, self.position
        self._next_step_in = None
        if by > 0 and game.redo():
            self.board.play(before, game.turns[game.cursor - 1].moves)
        elif by < 0 and game.undo():
            self.board.jump(game.position)

    def _play_or_pause(self) -> None:
        game = self.review.game
        if not game.can_redo:
            game.go_to(0)
            self.board.jump(game.position)
        self._next_step_in = 0.0 if self._next_step_in is None else None

    def _switch(self) -> None:
        self.review.switch()
        self.board.jump(self.position)
        self._next_step_in = None if self.review.game is self.review.own else timings.REVIEW_PAUSE


def _track(cursor: int, turns: int, losses: tuple[int, ...], look: Look, size: Size) -> Surface:
    px, theme, picture = look.screen.px, look.theme, blank(size)
    knob, middle = px(_KNOB), size[1] // 2

    def x(turn: int) -> int:
        return knob // 2 + (size[0] - knob) * turn // max(1, turns)

    put(picture, look.plate((size[0], px(6)), px(3), theme.line), midleft=(0, middle))
    put(picture, look.plate((x(cursor), px(6)), px(3), theme.accent), midleft=(0, middle))
    put(picture, look.plate((knob, knob), knob, theme.accent_lit), center=(x(cursor), middle))
    for turn in losses:
        put(picture, look.plate((knob, knob), knob, theme.warning), center=(x(turn), middle))
        put(picture, look.icon("cross", px(14), theme.on_accent), center=(x(turn), middle))
    return picture
