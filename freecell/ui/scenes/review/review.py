"""The review scene: the game in a sentence, and then move by move with its graph."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from freecell.actions import Command, Drag, Point, Press, Sign, Wheel
from freecell.coach.moment import Guide
from freecell.coach.review import Review
from freecell.coach.shown_move import ShownMove
from freecell.coach.solver_queue import Request
from freecell.engine import Position
from freecell.engine.internal import Start
from freecell.text import menus
from freecell.text import review as text
from freecell.ui.art.game_graph import BADGE, SAMPLES, GameGraph
from freecell.ui.art.theme import Type
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in, longest_column
from freecell.ui.geometry import GAP, Box
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.caption_frame import Caption, CaptionFrame
from freecell.ui.menus.spoken import focus
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.routes import OpenGuide, PlayFromHere
from freecell.ui.stage.ui import Ui

_STEPS = {Command.LEFT: -1, Command.UNDO: -1, Command.RIGHT: 1, Command.REDO: 1}
_KEY_WIDTH = 84
_MOMENTS = (Command.QUICK_MOVE, Command.VERDICT)
_PRACTISE = (Command.TO_CELL, Sign("p"))
_BETTER = (Command.HINT, Sign("h"), Sign("b"))


class ReviewScene(BoardScene):
    kind_of_frame = CaptionFrame
    frame: CaptionFrame

    def __init__(self, ui: Ui, review: Review) -> None:
        super().__init__(ui)
        self.review, self.game_to_copy = review, review.record
        turns = review.game.opening, *review.game.turns
        self._longest = longest_column(turn.position for turn in turns)
        self._emphasis = Emphasis()
        self._has_chosen_a_tool = False
        self.lay_out()

    @property
    def position(self) -> Position:
        return self.review.game.position

    @property
    def helps_with(self) -> Start | None:
        return self.review.record.start if self.review.analysis else None

    def arrange(self) -> Layout:
        return layout_in(self.look, self.frame.cards, self._longest, self.position.rules)

    def requests(self) -> Iterable[Request]:
        return self.review.requests()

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
        guide = Button(text.MOMENTS, self._open_the_guide, "mistake", "", bool(review.moments))
        guide = replace(guide, cap=pad(Command.QUICK_MOVE))
        if (moment := review.moment_on_show) and (moment.cost or moment not in review.moments):
            line, cap = self._open_the_better_line, pad(Command.HINT)
            guide = Button(text.BETTER_LINE, line, "hint", name=text.MOMENTS, cap=cap)
        practise = Button(text.PLAY_FROM_HERE, self._practise, "play", "", bool(review.practice()))
        back = Button(text.BACK, partial(self._step, -1), "back", "", is_within)
        has_more = review.game.can_redo or not is_within
        onward = Button(menus.NEXT, partial(self._step, 1), "next", "", has_more)
        steps = [replace(back, cap=pad(Command.UNDO)), replace(onward, cap=pad(Command.REDO))]
        return self.frame.toolbar(
            [
                Button(text.CLOSE, self.back, "cross", cap=pad(Command.CANCEL)),
                replace(practise, cap=pad(Command.TO_CELL)),
            ],
            [guide, *(reversed(steps) if self.frame.tools_run == "leftward" else steps)],
        )

    def _key(self) -> Iterator[Widget]:
        room = self._strip.cut_right(_KEY_WIDTH / self.look.screen.zoom, 0)[0]
        rows = room.centred(h=min(room.h, 36)).rows(2, 0)
        for row, name, paint in zip(rows, (text.DANGER, text.COST), SAMPLES, strict=True):
            sample, words = row.cut_left(12, 3)
            yield Picture(sample, paint, name)
            yield Text(words, name(), Type.CAPTION, "muted", spoken="")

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
        return GameGraph(
            costs=tuple(grade.cost if grade else None for grade in grades),
            danger=tuple(
                grade.losing / grade.choices if grade and grade.to_win and grade.choices else 0
                for grade in grades
            ),
            cursor=review.game.cursor,
            marked=tuple(moment.turn for moment in review.moments),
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
        self.review.is_at_the_opening = False
        self.review.game.go_to(turn)
        self.board.jump(self.position)

    def _step(self, by: int) -> None:
        """The opening words stand before the first move."""
        review, game, before = self.review, self.review.game, self.position
        if review.is_at_the_opening or (by < 0 and not game.cursor):
            review.is_at_the_opening = by < 0
        elif by > 0 and game.redo():
            self.board.play(before, game.turns[game.cursor - 1].moves)
        elif by < 0 and game.undo():
            self.board.jump(game.position)

    def _open_the_guide(self) -> None:
        """At the moment on show, or else at the one that mattered most."""
        if moments := self.review.moments:
            on_show = self.review.moment_on_show
            place = moments.index(on_show) if on_show in moments else 0
            self.ui.tell(OpenGuide(Guide(moments, place), False, self._longest))

    def _open_the_better_line(self) -> None:
        review = self.review
        if moment := review.moment_on_show:
            self.ui.tell(OpenGuide(Guide((moment,)), True, self._longest))

    def _practise(self) -> None:
        if start := self.review.practice():
            self.ui.tell(PlayFromHere(start, self.review.record))
