"""The review scene: where a game's moves went, and what was better."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Surface

from freecell.coach.review import Line, Review
from freecell.coach.shown_move import Purpose, ShownMove
from freecell.coach.solver_queue import Request
from freecell.engine import Position
from freecell.table.actions import Command, Drag, Hover, Point, Press, Sign, Wheel
from freecell.text import menus
from freecell.text import review as text
from freecell.text.phrase import Phrase
from freecell.ui import timings
from freecell.ui.art.game_graph import BADGE, GameGraph
from freecell.ui.art.look import Look
from freecell.ui.art.shapes import arrow
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis, arrow_style
from freecell.ui.board.regions import layout_in
from freecell.ui.geometry import GAP, Box, Size
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.spoken import focus
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.routes import Go, PlayFromHere
from freecell.ui.stage.ui import Ui

_USUAL_COLUMN = 13
_STEPS = {Command.LEFT: -1, Command.UNDO: -1, Command.RIGHT: 1, Command.REDO: 1}
_WORST = (Command.QUICK_MOVE, Command.VERDICT)
_PRACTISE = (Command.TO_CELL, Sign("p"))
_BETTER = (Command.HINT, Sign("h"), Sign("b"))


class ReviewScene(BoardScene):
    def __init__(self, ui: Ui, review: Review) -> None:
        super().__init__(ui)
        self.review, self.game_to_copy = review, review.record
        self._next_step_in: float | None = None
        self._emphasis = Emphasis()
        self._has_chosen_a_tool = False
        self.lay_out()

    @property
    def position(self) -> Position:
        return self.review.game.position

    @property
    def is_moving(self) -> bool:
        return self.board.is_moving or self._is_playing

    @property
    def _is_playing(self) -> bool:
        return self._next_step_in is not None

    def arrange(self) -> Layout:
        self._longest = self._longest_column()
        _, room = self.frame.cards.cut_bottom(self._foot.h, 0)
        return layout_in(self.look, room, self._longest)

    def requests(self) -> Iterable[Request]:
        return self.review.requests()

    def compose(self) -> Iterator[Widget]:
        review, is_playing = self.review, self._is_playing
        # While it plays, the words are for the cards in flight, and else for the next move.
        turn = max(0, review.game.cursor - is_playing)
        played, better = review.played(turn), None if is_playing else review.better()
        self._emphasis = Emphasis()
        for shown_move in () if is_playing else filter(None, (played, better)):
            self._emphasis.point_at(self.board.layout, shown_move)
        yield from self.frame.status_bar(text.title(review), text.summary(review))
        yield from (tools := list(self._tools()))
        usable = [tool.key for tool in tools if isinstance(tool, Button) and tool.enabled]
        if not self._has_chosen_a_tool or self.menu.focus not in usable:
            # Or it would fall to Close, under the next press of Enter.
            self.menu.focus = text.WORST if review.worst else text.PLAY_BACK
        yield Panel(self._foot, "bar")
        _, words = self._foot.inset(GAP, 3).cut_bottom(self._plot.h, 0)
        upper, lower = words.rows(2, 0)
        yield from _caption(upper, text.about_the_move(review, turn), played)
        if not is_playing:
            yield from _caption(lower, text.advice(review), better)
        yield Picture(self._plot, self._graph.paint, self._graph)

    def spoken(self) -> Iterator[str]:
        review = self.review
        yield "" if review.is_analysing else self.status()
        if not (review.is_analysing and review.is_untouched):  # It is about to go to the worst.
            yield text.about_the_move(review, max(0, review.game.cursor - self._is_playing))
        yield "" if self._is_playing else text.advice(review, is_aloud=True)
        yield focus(self.menu) if self._has_chosen_a_tool else ""

    def status(self) -> str:
        return text.title(self.review) if self.review.is_analysing else super().status()

    def handle(self, action: Action) -> None:
        review = self.review
        review.is_untouched &= isinstance(action, Hover)
        match action:
            case Command() if action in _STEPS:
                self._step(_STEPS[action])
            case Command.FIRST | Command.LAST:
                self._go_to(0 if action is Command.FIRST else len(review.game.turns))
            case Command.ESCAPE | Command.CANCEL if review.line is not Line.OWN:
                self._switch(Line.OWN)
            case _ if action in _WORST:
                self._go_to_worst()
            case _ if action in _BETTER:
                self._switch(Line.BETTER)
            case _ if action in _PRACTISE:
                self._practise()
            case Wheel(notches):
                for _ in range(abs(notches)):
                    self._step(notches)
            case Press(at) if self._is_on_graph(at):
                self._go_to(self._turn_at(at, snaps=True))
            case Drag(origin, at) if self._is_on_graph(origin):
                self._go_to(self._turn_at(at, snaps=False))
            case _:
                self._has_chosen_a_tool |= isinstance(action, Command | Press)
                super().handle(action)

    def each_frame(self) -> None:
        if self.review.open_at_worst():
            self._show_position()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._next_step_in is not None and not self.board.is_moving:
            self._next_step_in -= seconds
            if self._next_step_in <= 0:
                self._step(1)
                game, graph = self.review.game, self._graph
                if game.can_redo and game.cursor not in (*graph.worst, *graph.rewound):
                    self._next_step_in = timings.REVIEW_PAUSE

    def stamps(self, ahead: float) -> list[Stamp]:
        return [*super().stamps(ahead), *self.board.stamps(ahead, self._emphasis)]

    def _tools(self) -> Iterator[Widget]:
        review, game, pad = self.review, self.review.game, self.ui.pad_button

        def way_to(line: Line, label: Phrase, icon: str, is_there: bool, cap: str = "") -> Button:
            is_on, switch = review.line is line, partial(self._switch, line)
            shown = text.MY_GAME if is_on else label
            return Button(shown, switch, icon, "", is_on or is_there, label, cap, is_on)

        play = (text.PLAY_BACK, "play") if self._next_step_in is None else (text.PAUSE, "pause")
        is_at_worst = review.own.cursor in review.costly and len(review.costly) > 1
        back = Button(text.BACK, partial(self._step, -1), "back", "", game.can_undo)
        onward = Button(menus.NEXT, partial(self._step, 1), "next", "", game.can_redo)
        steps = [replace(back, cap=pad(Command.UNDO)), replace(onward, cap=pad(Command.REDO))]
        return self.frame.toolbar(
            [
                Button(text.CLOSE, self.back, "cross"),
                *self.ui.ways_to(Go.HAND_OVER),
                way_to(Line.PAR, text.PAR_LINE, "flag", bool(review.par)),
                Button(
                    text.PLAY_FROM_HERE,
                    self._practise,
                    "restart",
                    enabled=bool(review.practice()),
                    cap=pad(Command.TO_CELL),
                ),
            ],
            [
                way_to(
                    Line.BETTER, text.BETTER_LINE, "hint", bool(review.better()), pad(Command.HINT)
                ),
                Button(
                    text.NEXT_WORST if is_at_worst else text.WORST,
                    self._go_to_worst,
                    "warning",
                    enabled=bool(review.worst),
                    name=text.WORST,
                    cap=pad(Command.QUICK_MOVE),
                ),
                Button(play[0], self._play_or_pause, play[1], name=text.PLAY_BACK),
                *(reversed(steps) if self.frame.tools_run == "leftward" else steps),
            ],
        )

    @property
    def _foot(self) -> Box:
        """A narrow screen wraps each caption."""
        cards = self.frame.cards
        captions = 2 * (22 if cards.w > 560 else 38) + 6
        return cards.cut_bottom(captions + self._plot.h, 0)[0]

    @property
    def _plot(self) -> Box:
        cards = self.frame.cards
        return cards.inset(0, 2).cut_bottom(min(80, max(46, cards.h * 0.11)), 0)[0]

    @property
    def _graph(self) -> GameGraph:
        review, game = self.review, self.review.game
        if review.line is not Line.OWN:
            return GameGraph((0,) * len(game.turns), game.cursor)
        grades = map(review.grade, range(len(game.turns)))
        costs = tuple(grade.cost if grade else None for grade in grades)
        analysis, rewound = review.analysis, tuple(review.rewound)
        lost_from = analysis.lost_from if analysis else None
        estimated = (t for t in range(len(costs)) if not (analysis and analysis.is_cost_proved(t)))
        return GameGraph(costs, game.cursor, review.worst, lost_from, rewound, frozenset(estimated))

    def _is_on_graph(self, point: Point) -> bool:
        return self.look.screen.rect(self._plot.inset(0, -GAP / 2)).collidepoint(point)

    def _turn_at(self, point: Point, snaps: bool) -> int:
        """A finger is wider than a bar, so a press near one of the worst moves means that move."""
        graph, width = self._graph, self._plot.w
        x = point[0] / self.look.screen.scale - self._plot.x
        near = {turn: abs(graph.middle(turn, width, BADGE) - x) for turn in graph.worst}
        if snaps and near and min(near.values()) <= BADGE * 0.75:
            return min(near, key=near.__getitem__)
        return graph.turn_at(x, width, BADGE)

    def _longest_column(self) -> int:
        turns = (self.review.own.opening, *self.review.own.turns, *self.review.game.turns)
        return max(_USUAL_COLUMN, *(len(c) for turn in turns for c in turn.position.columns))

    def _show_position(self) -> None:
        self._next_step_in = None
        self.board.jump(self.position)

    def _go_to(self, turn: int) -> None:
        self.review.game.go_to(turn)
        self._show_position()

    def _go_to_worst(self) -> None:
        self.review.go_to_worst()
        self._show_position()

    def _switch(self, line: Line) -> None:
        """To a line, or from it back to the player's own."""
        self.review.show(Line.OWN if line is self.review.line else line)
        if self._longest_column() > self._longest:
            self.lay_out()
        self._show_position()

    def _practise(self) -> None:
        if start := self.review.practice():
            self._next_step_in = None
            self.ui.tell(PlayFromHere(start, self.review.record))

    def _step(self, by: int) -> None:
        game, before = self.review.game, self.position
        self._next_step_in = None
        if by > 0 and game.redo():
            self.board.play(before, game.turns[game.cursor - 1].moves)
        elif by < 0 and game.undo():
            self.board.jump(game.position)

    def _play_or_pause(self) -> None:
        if not self.review.game.can_redo:
            self._go_to(0)
        self._next_step_in = 0.0 if self._next_step_in is None else None


def _caption(row: Box, words: str, about: ShownMove | None) -> Iterator[Widget]:
    """A sentence, after a sample of the arrow that it is about."""
    sign, room = row.cut_left(26, GAP / 2)
    if about:
        yield Picture(sign, partial(_sample, about.purpose), about.purpose)
    is_bad = about and about.purpose not in (Purpose.HINT, Purpose.PLAYED)
    yield Text(room, words, ink="warning" if is_bad else "text" if about else "muted")


def _sample(purpose: Purpose, look: Look, size: Size) -> Surface:
    px = look.screen.px
    return arrow([(0, 0), (px(20), 0)], px(2.6), *arrow_style(look, purpose))[0]
