"""One table of a Rush. The next is another scene of this kind, so nothing is left over."""

import datetime as dt
import math
from collections.abc import Iterator

from freecell.actions import Command, Sign
from freecell.clock import Clock
from freecell.coach.shown_move import ShownMove
from freecell.engine import Game, replay
from freecell.games.rush import SECONDS, UNTIMED_TABLES, Rush
from freecell.messages import Message
from freecell.table.events import Jumped, Played
from freecell.table.lessons import Lesson, Step
from freecell.text import controls, greyed, menus, puzzles, speech, tutorial
from freecell.text import rush as text
from freecell.text.figures import clock_time, dotted
from freecell.text.table import TIME, can_move
from freecell.ui import timings
from freecell.ui.art.theme import Type
from freecell.ui.board.marks import Emphasis, due_cards
from freecell.ui.board.rush_signs import clock_bar, rim, shout
from freecell.ui.host.compositor import Stamp
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.routes import Ask, Choice, NextTable, StartRush
from freecell.ui.stage.table_scene import TableScene
from freecell.ui.stage.toast import INSTRUCTION, Words
from freecell.ui.stage.ui import Ui

_LAST_SECONDS = 10
_SKIPS = (Command.FIND, Sign("s"))
_SPOKEN_AT = (120, 60, 30, 10)


class RushScene(TableScene):
    ends_with_the_win = False
    fades_in = False

    def __init__(self, ui: Ui, route: NextTable, clock: Clock) -> None:
        self.rush, self._clock, self._has_cleared = route.rush, clock, bool(route.cleared)
        super().__init__(ui, route.rush.table)
        self._lesson = _lesson_of(self.rush) if self.rush.is_teaching else None
        self._age, self._beat = 0.0, self._beat_now
        self._last_seen: dt.datetime | None = None
        """By the wall clock, which alone runs on while a device sleeps."""
        self._point_the_cursor()
        if route.cleared:
            self.board.sweep_away(*route.cleared)
        if route.cleared or self.rush.count_in:
            ui.tell(Sound("cleared", self.rush.streak - 1) if route.cleared else Sound("tick"))

    @property
    def is_moving(self) -> bool:
        return super().is_moving or bool(self._shout()[0])

    @property
    def stands_still_for(self) -> float:
        return max(timings.FRAME, self.rush.seconds_left % 1 or 1)

    @property
    def _is_nearly_over(self) -> bool:
        return self.rush.is_timed and 0 < self.rush.seconds_left <= _LAST_SECONDS

    @property
    def _beat_now(self) -> tuple[int, int]:
        """Each change of it ticks."""
        return math.ceil(self.rush.count_in), self._is_nearly_over * self._seconds

    @property
    def _seconds(self) -> int:
        return math.ceil(self.rush.seconds_left)

    @property
    def _step(self) -> Step | None:
        lesson, game = self._lesson, self.table.game
        return (
            next(iter(lesson.steps_left(game)), None) if lesson and lesson.can_go_on(game) else None
        )

    def compose(self) -> Iterator[Widget]:
        rush, pad = self.rush, self.ui.pad_button
        number = min(rush.number, UNTIMED_TABLES)
        last = text.TABLE(), tutorial.PROGRESS(number=number, count=UNTIMED_TABLES)
        last = (TIME(), clock_time(self._seconds)) if rush.is_timed else last
        # The first tables are bare enough for any run to move.
        room, cards = can_move(self.position)
        facts = [(room, cards * (rush.cleared > 1)), (text.CLEARED(), str(rush.cleared)), last]
        yield from self.frame.status_bar(text.RUSH(), facts)
        menu = Button(controls.TOOLS[Command.MENU], self._pause, "menu", cap=pad(Command.MENU))
        label = text.SKIP_FOR if rush.is_timed else puzzles.SKIP
        skip = Button(label, self._skip, "skip", name=puzzles.SKIP, cap=pad(Command.FIND))
        undo = Button(controls.UNDO, self.table.undo, "undo", cap=pad(Command.UNDO))
        undo = undo.needing(self.table.game.can_undo, greyed.NO_MOVE_YET)
        yield from self.frame.toolbar([menu, skip], [undo])
        yield from self.prompts((Command.UNDO, Command.MENU))

    def standing_words(self) -> Words | None:
        if not (self._lesson and self.is_on_top):
            return None
        if not (step := self._step):
            return Words(text.STRAYED(), INSTRUCTION)
        words = step.say() if self.table.game.cursor else text.GOAL(rule=step.say())
        if button := self.ui.pad_button(Command.QUICK_MOVE):  # The cursor is on the card.
            return Words(controls.with_press(words, button, is_gamepad=True), INSTRUCTION)
        return (
            Words(words, INSTRUCTION) if self.table.game.cursor else self.instruction(step, words)
        )

    def spoken(self) -> Iterator[str]:
        if self.rush.count_in:
            yield text.GET_READY()
        elif self.rush.is_timed and self._seconds in _SPOKEN_AT:
            yield text.SECONDS_LEFT(count=self._seconds)
        if shown := self._taught_move():
            yield speech.from_and_to(shown.move)
        yield from super().spoken()

    def emphasise(self) -> Emphasis:
        emphasis = super().emphasise()
        emphasis.found = due_cards(self.position)
        if shown := self._taught_move():
            emphasis.point_at(self.board.layout, shown)
        return emphasis

    def stamps(self, ahead: float) -> list[Stamp]:
        if not (self.is_on_top or self.rush.is_over):
            return self.backdrop(ahead)  # or a pause would be time to think
        look, frame, stamps = self.look, self.frame, super().stamps(ahead)
        if self.rush.is_timed:
            stamps += clock_bar(look, frame.status, self._seconds / SECONDS, self._is_nearly_over)
        if self._is_nearly_over:
            stamps += rim(look, frame.cards, self.rush.seconds_left % 1)
        shortest = min(self.position.column_piles, key=lambda pile: len(self.position.cards(pile)))
        x = self.board.layout.base(shortest).centerx
        return stamps + (shout(look, frame.cards, x, *self._shout()) if self.is_on_top else [])

    def handle(self, action: Action) -> None:
        if action in _SKIPS:
            self._skip()
        else:
            super().handle(action)

    def obey(self, command: Command) -> bool:
        if super().obey(command):
            return True
        if command in (Command.ESCAPE, Command.MENU):
            self._pause()
        elif command in (Command.UNDO, Command.REDO):
            (self.table.undo if command is Command.UNDO else self.table.redo)()
        return False

    def on_message(self, message: Message) -> None:
        if self.table is not self.rush.table:
            return
        if isinstance(message, Played) and replay(message.before, message.moves).position.is_won:
            self.rush.clear()
            cleared = message.before, message.moves
            self.ui.tell(NextTable(self.rush, cleared))
            if not self.rush.is_over:
                return
        super().on_message(message)
        if isinstance(message, Played | Jumped):
            self._point_the_cursor()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds
        now, before = self._clock.now(), self._last_seen
        self._last_seen, has_slept = now, before and (now - before).total_seconds() > timings.SLEPT
        if self.rush.is_timed and (has_slept or self.ui.is_player_away):
            self._pause()
            return
        self.rush.tick(seconds)
        if self.rush.is_over:
            self.ui.tell(NextTable(self.rush))
        elif self._beat != self._beat_now:
            self._beat = self._beat_now
            self.ui.tell(Sound("tick", not any(self._beat) or 0 < self._beat[1] <= 3))

    def cover(self) -> None:
        self._last_seen = None
        super().cover()

    def _shout(self) -> tuple[str, Type, float]:
        """The large words of the moment, and the share of their time that is left."""
        rush = self.rush
        if self._has_cleared and self._age < timings.SHOUT:
            streak = text.STREAK(count=rush.streak) if rush.streak > 1 else ""
            words = dotted(
                [text.TABLES(count=rush.cleared) * (rush.streak != rush.cleared), streak]
            )
            return words or text.TABLES(count=1), Type.FIGURE, 1 - self._age / timings.SHOUT
        if left := rush.count_in or self._is_nearly_over * rush.seconds_left:
            return str(math.ceil(left)), Type.LOGO, left % 1 or 1
        return "", Type.LOGO, 0

    def _taught_move(self) -> ShownMove | None:
        move = self._step.move(self.position) if self._step else None
        return ShownMove(self.position, move) if move else None

    def _point_the_cursor(self) -> None:
        if shown := self._taught_move():
            self.cursor.go_to(shown.move.source)

    def _skip(self) -> None:
        self.rush.skip()
        self.ui.tell(NextTable(self.rush))

    def stop(self) -> None:
        self.rush.is_stopped = True
        self.ui.tell(NextTable(self.rush))

    def _pause(self) -> None:
        again = Choice(text.AGAIN, StartRush(self.rush.is_timed))
        choices = Choice(menus.RESUME), again, Choice(text.STOP, self.stop)
        self.ui.tell(Ask(text.MENU, *choices, score=text.score(self.rush.score)))


def _lesson_of(rush: Rush) -> Lesson:
    game, steps = Game(rush.drawn.position), []
    for move in rush.drawn.moves:
        rule = text.BUILD if game.position.cards(move.destination) else text.PARK
        steps.append(Step.of(game.position, move, rule))
        game.play(move)
    return Lesson(text.RUSH, "", tuple(steps))
