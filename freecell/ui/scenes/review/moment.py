"""One mistake on the table, for the player to find a better move or be shown it."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec.structs import replace

from freecell.actions import Command, Sign
from freecell.coach.knowledge import Knowledge
from freecell.coach.moment_attempt import MomentAttempt
from freecell.coach.solver_queue import Request
from freecell.engine import Position
from freecell.engine.internal import Start
from freecell.text import review as text
from freecell.text import speech
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in, longest_column
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Action
from freecell.ui.menus.caption_frame import Caption, CaptionFrame
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.routes import Go, OpenGuide
from freecell.ui.stage.table_scene import CANCELS, TableScene
from freecell.ui.stage.ui import Ui


class MomentScene(TableScene):
    kind_of_frame = CaptionFrame
    frame: CaptionFrame
    ends_with_the_win = False

    def __init__(self, ui: Ui, route: OpenGuide, knowledge: Knowledge) -> None:
        self._route, guide = route, route.guide
        self.attempt = MomentAttempt(guide.moments[guide.place], knowledge, ui.tell)
        self._is_watching = False
        """Whether left and right step along the answer's line, and do not steer the cursor."""
        super().__init__(ui, self.attempt.table)
        if route.shows_the_answer:
            self._go_on()

    @property
    def is_moving(self) -> bool:
        return self.board.is_lively or self.attempt.is_judging

    @property
    def shows_cursor(self) -> bool:
        return super().shows_cursor and bool(self.table.selection or not self._is_watching)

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
        yield from frame.status_bar(text.guide_title(self._route.guide), [])
        show = (text.GO_ON, "play") if attempt.is_answered else (text.SHOW_ME, "hint")
        onward = (
            (text.NEXT_MISTAKE, "next") if self._route.guide.following else (text.DONE, "check")
        )
        can_undo, has_more = self.table.game.can_undo, not self.position.is_won
        hint = pad(Command.HINT)
        yield from frame.toolbar(
            [
                Button(text.CLOSE, self.back, "cross", cap=pad(Command.CANCEL)),
                *self.ui.ways_to(Go.HAND_OVER),
            ],
            [
                Button(text.BACK, attempt.go_back, "back", "", can_undo, cap=pad(Command.UNDO)),
                Button(show[0], self._go_on, show[1], "", has_more, text.SHOW_ME, hint),
                Button(onward[0], self._next, onward[1], name=text.DONE, cap=pad(Command.REDO)),
            ],
        )
        yield from frame.captions(self.look, frame.foot, *self._captions())

    def spoken(self) -> Iterator[str]:
        for words, about in self._captions():
            yield words
            yield speech.from_and_to(about.move) if about else ""
        yield from super().spoken()

    def emphasise(self) -> Emphasis:
        emphasis = super().emphasise()
        for shown in filter(None, (caption.about for caption in self._captions())):
            if not emphasis.selected:
                emphasis.point_at(self.board.layout, shown)
        return emphasis

    def each_frame(self) -> None:
        """A try is judged once it has landed, so that the player sees it before it goes back."""
        if not self.board.is_moving and (tried := self.attempt.judge()):
            self._is_watching = tried.is_good
            self.ui.tell(Sound("home" if tried.is_good else "refuse"))

    def handle(self, action: Action) -> None:
        if action == Sign("n"):
            self._next()
        else:
            super().handle(action)

    def obey(self, command: Command) -> bool:
        is_watching = self._is_watching and not (self.table.selection or self.is_on_tools)
        if command is Command.HINT or (is_watching and command is Command.RIGHT):
            self._go_on()
        elif command is Command.UNDO or (is_watching and command is Command.LEFT):
            self.attempt.go_back()
        elif command is Command.REDO or (is_watching and command is Command.CONFIRM):
            self._next()
        elif is_watching and command in (Command.NEXT, Command.PREVIOUS):
            self.is_on_tools, self.menu.focus = True, text.DONE
        elif is_watching and command not in CANCELS:
            self._is_watching = command not in (Command.UP, Command.DOWN)
        elif super().obey(command):
            return True
        elif command in CANCELS:
            self.back()
        return False

    def _captions(self) -> list[Caption]:
        """The advice takes the mistake's place, unless there is room for both."""
        attempt, moment = self.attempt, self.attempt.moment
        is_at_the_start = not self.table.game.cursor
        shown = None if attempt.last_try else attempt.next_move
        captions = [Caption(text.how_the_try_went(attempt), shown)]
        if not attempt.is_answered or (is_at_the_start and self.look.screen.zoom == 1):
            played = moment.played if is_at_the_start else None
            captions.insert(0, Caption(text.mistake(moment), played))
        # Further on, the line may rightly do the very thing that the advice warns of.
        is_due = attempt.is_answered and self.table.game.length <= bool(attempt.last_try)
        return [*captions, Caption(text.advice(moment) if is_due else "")]

    def _go_on(self) -> None:
        self._is_watching = True
        self.attempt.go_on()

    def _next(self) -> None:
        self.back()
        if following := self._route.guide.following:
            self.ui.tell(replace(self._route, guide=following))
