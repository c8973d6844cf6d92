"""One moment on the table, for the player to find a better move or be shown it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate

from freecell.actions import Command, Sign
from freecell.coach.knowledge import Knowledge
from freecell.coach.moment_attempt import MomentAttempt
from freecell.coach.solver_queue import Request
from freecell.engine import Position
from freecell.engine.internal import Start
from freecell.text import greyed, speech
from freecell.text import review as text
from freecell.text.moves import explained, why_it_loses
from freecell.text.tutorial import LESSON
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in, longest_column
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Action
from freecell.ui.menus.caption_frame import Caption, CaptionFrame
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.routes import Go, OpenGuide, OpenLesson
from freecell.ui.stage.table_scene import CANCELS, TableScene
from freecell.ui.stage.ui import Ui


class MomentScene(TableScene):
    kind_of_frame = CaptionFrame
    frame: CaptionFrame
    ends_with_the_win = False

    def __init__(self, ui: Ui, route: OpenGuide, knowledge: Knowledge) -> None:
        self._route, guide = route, route.guide
        self.attempt = MomentAttempt(
            guide.moments[guide.place], knowledge, ui.tell, not guide.habit
        )
        self.is_watching = False
        """Whether left and right step along the answer's line, and do not steer the cursor."""
        super().__init__(ui, self.attempt.table)
        if route.shows_the_answer and not self.attempt.is_answered:
            self._go_on()

    @property
    def is_moving(self) -> bool:
        return self.board.is_lively or self.attempt.is_judging

    @property
    def shows_cursor(self) -> bool:
        return super().shows_cursor and bool(self.table.selection or not self.is_watching)

    @property
    def helps_with(self) -> Start:
        return self.attempt.moment.start

    def arrange(self) -> Layout:
        moment = self.attempt.moment
        along = accumulate(moment.better, Position.play, initial=moment.position)
        longest = max(longest_column(along), self._route.longest_column)
        return layout_in(self.look, self.frame.cards, longest, self.position.rules)

    def requests(self) -> Iterator[Request]:
        return self.attempt.requests()

    def compose(self) -> Iterator[Widget]:
        attempt, frame, pad = self.attempt, self.frame, self.ui.pad_button
        yield from frame.status_bar(self.title(), [])
        show = (text.GO_ON, "play") if attempt.is_answered else (text.SHOW_ME, "hint")
        can_undo, has_more = self.table.game.can_undo, not self.position.is_won
        back = Button(text.BACK, attempt.go_back, "back", cap=pad(Command.UNDO))
        go_on = Button(show[0], self._go_on, show[1], name=text.SHOW_ME, cap=pad(Command.HINT))
        yield from frame.toolbar(
            [
                Button(text.CLOSE, self.back, "cross", cap=pad(Command.CANCEL)),
                *self.ui.ways_to(Go.HAND_OVER),
                *self.other_ways(),
            ],
            [
                back.needing(can_undo, greyed.NO_MOVE_YET),
                go_on.needing(has_more, greyed.ALREADY_WON),
                replace(self.onward(), cap=pad(Command.REDO)),
            ],
        )
        yield from frame.captions(self.look, frame.foot, *self.captions())

    def title(self) -> str:
        return text.guide_title(self._route.guide)

    def onward(self) -> Button:
        if self._route.guide.stepped(1):
            return Button(text.NEXT_MOMENT, partial(self._turn_to, 1), "next", name=text.DONE)
        return Button(text.DONE, self.back, "check")

    def other_ways(self) -> Iterator[Button]:
        pad = self.ui.pad_button
        if self._route.guide.stepped(-1):
            yield Button(
                text.PREVIOUS, partial(self._turn_to, -1), "previous", cap=pad(Command.FIND)
            )
        if self.attempt.moment.loss:
            yield Button(LESSON, self.open_the_lesson, "cap", cap=pad(Command.VERDICT))

    def spoken(self) -> Iterator[str]:
        for words, about in self.captions():
            yield words
            yield speech.from_and_to(about.move) if about else ""
        yield from super().spoken()

    def emphasise(self) -> Emphasis:
        emphasis = super().emphasise()
        for shown in filter(None, (caption.about for caption in self.captions())):
            if not emphasis.selected:
                emphasis.point_at(self.board.layout, shown)
        return emphasis

    def each_frame(self) -> None:
        """A try is judged once it has landed, so that the player sees it before it goes back."""
        if not self.board.is_moving and (tried := self.attempt.judge()):
            self.is_watching = tried.is_good
            self.ui.tell(Sound("home" if tried.is_good else "refuse"))

    def handle(self, action: Action) -> None:
        if action == Sign("n"):
            self.onward().on_press()
        elif action == Sign("p"):
            self.obey(Command.FIND)
        else:
            super().handle(action)

    def obey(self, command: Command) -> bool:
        is_watching = self.is_watching and not (self.table.selection or self.is_on_tools)
        if command is Command.HINT or (is_watching and command is Command.RIGHT):
            self._go_on()
        elif command is Command.UNDO or (is_watching and command is Command.LEFT):
            self.attempt.go_back()
        elif command is Command.REDO or (is_watching and command is Command.CONFIRM):
            self.onward().on_press()
        elif command is Command.FIND:
            self._turn_to(-1)
        elif command is Command.VERDICT:
            self.open_the_lesson()
        elif is_watching and command in (Command.NEXT, Command.PREVIOUS):
            self.is_on_tools, self.menu.focus = True, self.onward().key
        elif is_watching and command not in CANCELS:
            self.is_watching = command not in (Command.UP, Command.DOWN)
        elif super().obey(command):
            return True
        elif command in CANCELS:
            self.back()
        return False

    def captions(self) -> list[Caption]:
        """The advice takes the mistake's place, unless there is room for both."""
        attempt, moment = self.attempt, self.attempt.moment
        is_at_the_start, tried = not self.table.game.cursor, attempt.last_try
        if tried and tried.explained:
            return [Caption(text.how_the_try_went(attempt), tried.explained)]
        is_untouched = is_at_the_start and not (tried or attempt.is_judging)
        if is_untouched and moment.loss and attempt.is_answered:
            why = explained(moment.trap) if moment.trap else why_it_loses(moment.loss)
            return [Caption(text.what_happened(moment), moment.played), Caption(why, moment.trap)]
        captions = [Caption(text.how_the_try_went(attempt), None if tried else attempt.next_move)]
        if not attempt.is_answered or (is_at_the_start and self.look.screen.zoom == 1):
            played = moment.played and replace(moment.played, loss=None)
            captions.insert(
                0, Caption(text.what_happened(moment), played if is_at_the_start else None)
            )
        # Further on, the line may rightly do the very thing that the advice warns of.
        is_due = attempt.is_answered and self.table.game.length <= bool(tried)
        return [*captions, Caption(text.advice(moment) if is_due else "")]

    def _go_on(self) -> None:
        self.is_watching = True
        self.attempt.go_on()

    def _turn_to(self, by: int) -> None:
        if guide := self._route.guide.stepped(by):
            self.back()
            self.ui.tell(OpenGuide(guide, self._route.shows_the_answer, self._route.longest_column))

    def open_the_lesson(self) -> None:
        if loss := self.attempt.moment.loss:
            self.ui.tell(OpenLesson(loss.kind))
