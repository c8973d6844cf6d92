"""The tutorial: the real table, on a few small positions."""

from collections.abc import Iterator

from freecell.actions import Command
from freecell.coach.shown_move import ShownMove
from freecell.profile.preferences import Preferences
from freecell.table.lessons import LessonTable, Step
from freecell.text import menus, tutorial
from freecell.text.lessons import LESSONS_ON_WINNING
from freecell.text.table import can_move
from freecell.text.tutorial import LESSONS
from freecell.ui.board.marks import Emphasis
from freecell.ui.host.sound import Sound
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.routes import Ask, Choice, Go, Tutorial
from freecell.ui.stage.table_scene import CANCELS, TableScene
from freecell.ui.stage.toast import Words
from freecell.ui.stage.ui import Ui


class TutorialScene(TableScene):
    def __init__(self, ui: Ui, number: int, preferences: Preferences) -> None:
        self._number, self._lesson, self._preferences = number, LESSONS[number], preferences
        self._is_last = number + 1 == len(LESSONS)
        super().__init__(ui, LessonTable(self._lesson, ui.tell))

    @property
    def step(self) -> Step | None:
        return next(iter(self._lesson.steps_left(self.table.game)), None)

    def compose(self) -> Iterator[Widget]:
        progress = tutorial.PROGRESS(number=self._number + 1, count=len(LESSONS))
        facts = [(tutorial.LESSON(), progress), can_move(self.position)]
        yield from self.frame.status_bar(self._lesson.title(), facts)
        cap = self.ui.pad_button(Command.CANCEL)
        leave = Button(tutorial.LEAVE, self.ui.link(Go.TITLE), "cross", cap=cap)
        yield from self.frame.toolbar([leave], self.ui.ways_to(Go.HAND_OVER))

    def standing_words(self) -> Words | None:
        return self.instruction(step, step.say()) if (step := self.step) else None

    def obey(self, command: Command) -> bool:
        is_for_the_cards = super().obey(command)
        if not is_for_the_cards and command in (*CANCELS, Command.MENU):
            leave = Choice(tutorial.LEAVE, Go.TITLE)
            self.ui.tell(Ask(tutorial.LEAVE_TUTORIAL, Choice(tutorial.STAY), leave))
        return is_for_the_cards

    def emphasise(self) -> Emphasis:
        emphasis = super().emphasise()
        if (step := self.step) and (move := step.move(self.position)):
            emphasis.point_at(self.board.layout, ShownMove(self.position, move))
        return emphasis

    def celebrate(self) -> None:
        if self._is_last:
            self.board.celebrate(is_grand=False)
            self.ui.tell(Sound("win"))

    def move_on(self) -> None:
        if not self._is_last:
            self.ui.tell(Tutorial(self._number + 1))
            return
        self._preferences.change(has_learnt=True)
        self.ui.tell(Go.TITLE)
        play = Choice(menus.PLAY, Go.FREE_PLAY)
        lessons = Choice(LESSONS_ON_WINNING, Go.LESSONS)
        self.ui.tell(Ask(tutorial.FINISHED, play, lessons, Choice(tutorial.LATER)))
