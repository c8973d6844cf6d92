"""A lesson on winning: a moment that the player plays through to its goal."""

from collections.abc import Iterator

from freecell.coach.knowledge import Knowledge
from freecell.coach.lessons import LESSONS
from freecell.coach.loss import LossKind
from freecell.coach.moment import Guide
from freecell.profile.preferences import Preferences
from freecell.text import lessons as text
from freecell.text import review
from freecell.text.moves import both, caption
from freecell.ui.host.sound import Sound
from freecell.ui.menus.caption_frame import Caption
from freecell.ui.menus.widgets import Button
from freecell.ui.scenes.review.moment import MomentScene
from freecell.ui.stage.routes import Ask, Choice, OpenGuide, OpenLesson
from freecell.ui.stage.ui import Ui


class LessonScene(MomentScene):
    def __init__(
        self, ui: Ui, kind: LossKind, knowledge: Knowledge, preferences: Preferences
    ) -> None:
        self._kind, self._words, self._preferences = kind, text.LESSONS[kind], preferences
        self._following = next(iter(list(LossKind)[list(LossKind).index(kind) + 1 :]), None)
        self._is_done = False
        super().__init__(ui, OpenGuide(Guide((LESSONS[kind].moment(),), habit=kind)), knowledge)

    def title(self) -> str:
        return self._words.title()

    def onward(self) -> Button:
        if self._following:
            return Button(text.NEXT_LESSON, self._go_to_the_next, "next")
        return super().onward()

    def other_ways(self) -> Iterator[Button]:
        return iter(())

    def open_the_lesson(self) -> None:
        """It is open."""

    def captions(self) -> list[Caption]:
        attempt, tried = self.attempt, self.attempt.last_try
        if not (tried or attempt.is_answered or attempt.is_judging):
            return [
                Caption(self._words.rule()),
                Caption(both(self._words.task(), self._words.goal())),
            ]
        if self._is_done:
            return []
        if tried and tried.explained:
            return super().captions()
        words = review.how_the_try_went(attempt)
        return [Caption(words, None if tried else attempt.next_move), Caption(self._words.goal())]

    def each_frame(self) -> None:
        attempt, before = self.attempt, self.attempt.last_try
        super().each_frame()
        if attempt.last_try is not before and attempt.last_try:
            attempt.is_answered = self.is_watching = False  # The next move is the player's too.
        is_at_rest = not (self.board.is_moving or attempt.is_judging or self._is_done)
        if is_at_rest and LESSONS[self._kind].is_done(attempt.moment.position, self.position):
            self._finish()

    def _finish(self) -> None:
        self._is_done, trap = True, self.attempt.moment.trap
        done = {*self._preferences.current.lessons_done, self._kind.value}
        self._preferences.change(lessons_done=tuple(sorted(done)))
        onward = [Choice(text.NEXT_LESSON, self._go_to_the_next)] if self._following else []
        facts = {"rule": self._words.rule(), "move": trap and caption(trap.position, trap.move)}
        self.ui.tell(Sound("win"))
        self.ui.tell(Ask(text.DONE, *onward, Choice(review.CLOSE, self.back), **facts))

    def _go_to_the_next(self) -> None:
        self.back()
        if self._following:
            self.ui.tell(OpenLesson(self._following))
