"""The review scene: the game in a sentence, and then move by move with its graph."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import cast

from pygame import Surface

from freecell.actions import Command, Drag, Point, Press, Sign, Wheel
from freecell.coach.comparison import Comparison
from freecell.coach.moment import Guide, Moment
from freecell.coach.review import Review
from freecell.coach.shown_move import ShownMove
from freecell.coach.solver_queue import Request
from freecell.engine import Position
from freecell.engine.internal import Start
from freecell.games.rivals import Score
from freecell.text import greyed, menus, rivals
from freecell.text import review as text
from freecell.text.phrase import Phrase
from freecell.text.table import PAR, WATCH
from freecell.ui import timings
from freecell.ui.art.game_graph import BADGE, GameGraph, sample_of_cost, sample_of_danger
from freecell.ui.art.look import Look
from freecell.ui.art.theme import Type
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in, longest_column
from freecell.ui.geometry import GAP, Box, Size
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.caption_frame import Caption, CaptionFrame
from freecell.ui.menus.spoken import focus
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.routes import Ask, Choice, OpenGuide, PlayFromHere, Share
from freecell.ui.stage.ui import Ui

_STEPS = {Command.LEFT: -1, Command.UNDO: -1, Command.RIGHT: 1, Command.REDO: 1}
_KEY_WIDTH = 84
_MOST_TOOLS = 8
_NO_SCORE = Score(0, 0, 0)
_WATCH = (Command.MENU, Sign("v"))
_MOMENTS = (Command.QUICK_MOVE, Command.VERDICT)
_PRACTISE = (Command.TO_CELL, Sign("p"))
_BETTER = (Command.HINT, Sign("h"), Sign("b"))


class ReviewScene(BoardScene):
    kind_of_frame = CaptionFrame
    frame: CaptionFrame
    follows_shortcuts = True

    def __init__(
        self, ui: Ui, review: Review, comparison: Comparison | None = None, score: Score = _NO_SCORE
    ) -> None:
        super().__init__(ui)
        self.review = self._own = review
        """The game on show."""
        self.comparison, self._score, self.game_to_copy = comparison, score, review.record
        self._par: Review | None = None
        self._longest = _longest_in(review.together or [review])
        self._next_move_in: float | None = None
        """Seconds, while the game plays itself."""
        if comparison:
            review.is_at_the_opening = True
            review.game.go_to(0)
        self._emphasis = Emphasis()
        self._has_chosen_a_tool = False
        self.lay_out()

    @property
    def position(self) -> Position:
        return self.review.game.position

    @property
    def helps_with(self) -> Start | None:
        is_help = self._own.analysis or self.review is not self._own
        return self._own.record.start if is_help else None

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._next_move_in is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._next_move_in is not None and not self.board.is_moving:
            self._next_move_in -= seconds * self.look.style.pace
            if self._next_move_in <= 0:
                self._step(1)
                self._next_move_in = timings.WATCHED_MOVE if self.review.game.can_redo else None

    def cover(self) -> None:
        self._next_move_in = None
        super().cover()

    def arrange(self) -> Layout:
        return layout_in(self.look, self.frame.cards, self._longest, self.position.rules)

    def requests(self) -> Iterable[Request]:
        return chain(*(each.requests() for each in self.review.together or [self.review]))

    def compose(self) -> Iterator[Widget]:
        review, frame, captions = self.review, self.frame, self._captions()
        self._emphasis = Emphasis()
        for shown_move in filter(None, (caption.about for caption in captions)):
            self._emphasis.point_at(self.board.layout, shown_move)
        if self._strip is frame.status:
            yield Panel(frame.status, "bar")
            words = frame.foot
        else:
            yield from frame.status_bar(text.title(review), text.facts(review))
            _, words = frame.foot.cut_bottom(self._strip.h, 0)
        yield from (tools := list(self._tools()))
        usable = [tool.key for tool in tools if isinstance(tool, Button) and tool.enabled]
        if not self._has_chosen_a_tool or self.menu.focus not in usable:
            wanted = (each for each in (text.MOMENTS, menus.NEXT, text.BACK) if each in usable)
            self.menu.focus = next(wanted, text.CLOSE)
        yield from frame.captions(self.look, words, *captions)
        graph = self._graph
        yield Picture(self._plot, graph.paint, graph)
        yield from self._key()

    def spoken(self) -> Iterator[str]:
        yield " ".join(caption.words for caption in self._captions()).strip()
        yield focus(self.menu) if self._has_chosen_a_tool else ""

    def status(self) -> str:
        return text.title(self.review)

    def handle(self, action: Action) -> None:
        match action:
            case Command() if action in _STEPS:
                self._step(_STEPS[action])
            case Command.FIRST | Command.LAST:
                self._go_to(0 if action is Command.FIRST else len(self.review.game.turns))
            case _ if action in _WATCH:
                self._watch()
            case Command.FIND:
                self._switch()
            case _ if action in _MOMENTS:
                self._open_the_guide()
            case _ if action in _BETTER:
                self._open_the_better_line()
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

    def stamps(self, ahead: float) -> list[Stamp]:
        return [*super().stamps(ahead), *self.board.stamps(ahead, self._emphasis)]

    def _captions(self) -> list[Caption]:
        review, turn = self.review, self.review.game.cursor
        if review.is_at_the_opening and self.comparison and review is self._own:
            return [*map(Caption, rivals.opening(self.comparison, self._score))]
        if review.is_at_the_opening:
            return [*map(Caption, text.opening(review))]
        other = None
        if moment := review.moment_on_show:
            lost_by = moment.trap or moment.played
            other = lost_by if moment.loss or moment.danger else moment.better_move
        if moment and moment.loss and other == review.played(turn):
            other = (
                ShownMove(*moment.loss.way[0]) if moment.loss.way[0][0] == self.position else None
            )
        return [
            Caption(text.about_the_move(review), review.played(turn)),
            Caption(text.comment(review), other),
        ]

    def _tools(self) -> Iterator[Widget]:
        review, pad = self.review, self.ui.pad_button
        is_within = not review.is_at_the_opening
        guide = Button(text.MOMENTS, self._open_the_guide, "mistake", cap=pad(Command.QUICK_MOVE))
        guide = guide.needing(self._moments, greyed.NO_MOMENTS)
        if (moment := review.moment_on_show) and (moment.cost or moment not in self._moments):
            line, cap = self._open_the_better_line, pad(Command.HINT)
            guide = Button(text.BETTER_LINE, line, "hint", name=text.MOMENTS, cap=cap)
        is_playing = self._next_move_in is not None
        label, icon = (text.PAUSE, "pause") if is_playing else (WATCH, "watch")
        watch = Button(label, self._watch, icon, name=WATCH, cap=pad(Command.MENU))
        back = Button(text.BACK, partial(self._step, -1), "back").needing(is_within)
        has_more = review.game.can_redo or not is_within
        onward = Button(menus.NEXT, partial(self._step, 1), "next").needing(has_more)
        steps = [replace(back, cap=pad(Command.UNDO)), replace(onward, cap=pad(Command.REDO))]
        ways, room = list(self._other_ways()), min(max(self.frame.most_tools, 6), _MOST_TOOLS) - 5
        if ways[room:]:
            ways[room - 1 :] = [Button(menus.MORE, partial(self._offer, ways[room - 1 :]), "more")]
        return self.frame.toolbar(
            [Button(text.CLOSE, self.back, "cross", cap=pad(Command.CANCEL)), *ways],
            [guide, watch, *(reversed(steps) if self.frame.tools_run == "leftward" else steps)],
        )

    def _other_ways(self) -> Iterator[Button]:
        """Those that the bar has no room for go under More."""
        review, own, pad = self.review, self._own, self.ui.pad_button
        if other := self._other:
            label = text.THEIR_GAME if other.name else text.YOUR_GAME
            yield Button(label, self._switch, "swap", name=text.YOUR_GAME, cap=pad(Command.FIND))
        practise = Button(text.PLAY_FROM_HERE, self._practise, "play", cap=pad(Command.TO_CELL))
        yield practise.needing(review.practice(), greyed.NOTHING_TO_PLAY)
        if self.comparison and own.record.won:
            yield from self.ui.ways_to(Share(own.record))
        if own.par and not own.is_secret and review is not self._par:
            yield Button(text.PARS_LINE, self._show_par, "star")

    def _offer(self, ways: list[Button]) -> None:
        choices = (Choice(cast(Phrase, way.words), way.on_press) for way in ways if way.enabled)
        about = text.title(self.review)
        self.ui.tell(Ask(text.OTHER_WAYS, *choices, Choice(menus.CANCEL), about=about))

    @property
    def _other(self) -> Review | None:
        """The game that the switch leads to."""
        if self.review is not self._own:
            return self._own
        return self.comparison.rival if self.comparison else None

    @property
    def _moments(self) -> tuple[Moment, ...]:
        is_compared = self.comparison and self.review.together
        return self.comparison.moments if self.comparison and is_compared else self.review.moments

    def _switch(self) -> None:
        if other := self._other:
            self._show(other)

    def _show_par(self) -> None:
        if par := self._par or self._own.of_par(PAR()):
            self._par, self._longest = par, max(self._longest, _longest_in([par]))
            self.lay_out()
            self._show(par)

    def _show(self, other: Review) -> None:
        """After as many moves, so that the two tables can be compared."""
        other.is_at_the_opening = self.review.is_at_the_opening
        other.game.go_to(min(self.review.game.cursor, len(other.game.turns)))
        self.review, self._next_move_in = other, None
        self.board.jump(self.position)

    def _watch(self) -> None:
        was_playing = self._next_move_in is not None
        if not (was_playing or self.review.game.can_redo):
            self._go_to(0)
        self._next_move_in = None if was_playing else 0.0

    def _key(self) -> Iterator[Widget]:
        entries: list[tuple[str, Callable[[Look, Size], Surface]]]
        entries = [(text.DANGER(), sample_of_danger), (text.COST(), sample_of_cost)]
        if self.review.together and (other := self._other):
            theirs = text.whose(other), partial(sample_of_cost, is_the_others=True)
            entries = [(text.whose(self.review), sample_of_cost), theirs]
        room = self._strip.cut_right(_KEY_WIDTH / self.look.screen.zoom, 0)[0]
        rows = room.centred(h=min(room.h, 36)).rows(2, 0)
        for row, (name, paint) in zip(rows, entries, strict=True):
            sample, words = row.cut_left(12, 3)
            yield Picture(sample, paint, name)
            yield Text(words, name, Type.CAPTION, "muted", spoken="")

    @property
    def _plot(self) -> Box:
        return self._strip.cut_right(_KEY_WIDTH / self.look.screen.zoom, 0)[1]

    @property
    def _strip(self) -> Box:
        """With larger text the words need all of the foot, so the graph takes the top bar."""
        if self.look.screen.zoom > 1:
            return self.frame.status
        return self.frame.foot.cut_bottom(self.frame.foot.h * 0.42, 0)[0]

    @property
    def _graph(self) -> GameGraph:
        review, analysis, turns = self.review, self.review.analysis, len(self.review.game.turns)
        grades = [review.grade(turn) for turn in range(turns)]
        losing = (turn for turn, grade in enumerate(grades) if grade and grade.loses)
        estimated = (t for t in range(turns) if not (analysis and analysis.is_cost_proved(t)))
        other = self._other if review.together else None
        theirs = map(other.grade, range(len(other.game.turns))) if other else ()
        return GameGraph(
            others=tuple(grade.cost if grade else None for grade in theirs),
            costs=tuple(grade.cost if grade else None for grade in grades),
            danger=tuple(
                grade.losing / grade.choices if grade and grade.to_win and grade.choices else 0
                for grade in (() if other else grades)
            ),
            cursor=review.game.cursor,
            marked=tuple(moment.turn for moment in self._moments if moment.player == review.name),
            lost_from=analysis.lost_from if analysis else None,
            lost_at=frozenset([*losing, *review.rewound]),
            estimated=frozenset(estimated),
        )

    def _is_on_graph(self, point: Point) -> bool:
        return self.look.screen.rect(self._plot.inset(0, -GAP / 2)).collidepoint(point)

    def _turn_at(self, point: Point, snaps: bool) -> int:
        """A finger is wider than a bar, so a press near a marked move means that move."""
        graph, width = self._graph, self._plot.w
        x = point[0] / self.look.screen.scale - self._plot.x
        near = {turn: abs(graph.middle(turn, width, BADGE) - x) for turn in graph.marked}
        if snaps and near and min(near.values()) <= BADGE * 0.75:
            return min(near, key=near.__getitem__)
        return graph.turn_at(x, width, BADGE)

    def _go_to(self, turn: int) -> None:
        self.review.is_at_the_opening, self._next_move_in = False, None
        self.review.game.go_to(turn)
        self.board.jump(self.position)

    def _step(self, by: int) -> None:
        """The opening words stand before the first move."""
        review, game, before = self.review, self.review.game, self.position
        self._next_move_in = None
        if review.is_at_the_opening or (by < 0 and not game.cursor):
            review.is_at_the_opening = by < 0
        elif by > 0 and game.redo():
            self.board.play(before, game.turns[game.cursor - 1].moves)
        elif by < 0 and game.undo():
            self.board.jump(game.position)

    def _open_the_guide(self) -> None:
        """At the moment on show, or else at the one that mattered most."""
        if moments := self._moments:
            on_show = self.review.moment_on_show
            place = moments.index(on_show) if on_show in moments else 0
            self.ui.tell(OpenGuide(Guide(moments, place), False, self._longest))

    def _open_the_better_line(self) -> None:
        review = self.review
        if moment := review.moment_on_show:
            self.ui.tell(OpenGuide(Guide((moment,)), True, self._longest))

    def _practise(self) -> None:
        if start := self.review.practice():
            self.ui.tell(PlayFromHere(start, self._own.record))


def _longest_in(reviews: Iterable[Review]) -> int:
    games = (review.game for review in reviews)
    return longest_column(turn.position for g in games for turn in (g.opening, *g.turns))
