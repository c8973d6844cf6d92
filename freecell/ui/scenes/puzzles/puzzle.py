"""One puzzle on the table."""

from collections.abc import Iterator
from dataclasses import replace

from freecell.actions import Command
from freecell.coach.knowledge import Knowledge
from freecell.coach.moment import Guide
from freecell.coach.origin import Origin
from freecell.coach.puzzle_attempt import PuzzleAttempt, Slip
from freecell.coach.shown_move import ShownMove
from freecell.coach.solver_queue import Request
from freecell.coach.task import Numbered, OwnMistake, Task, WinIn
from freecell.engine.internal import Start
from freecell.games.ladders import Ladder
from freecell.games.puzzles import Puzzles
from freecell.profile.puzzle_progress import Outcome
from freecell.text import controls, greyed, menus, review, table
from freecell.text import puzzles as text
from freecell.text.figures import CARDS
from freecell.text.moves import both, why_it_loses
from freecell.ui.board.layout import Layout
from freecell.ui.board.marks import Emphasis
from freecell.ui.board.regions import layout_in, longest_column
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Device
from freecell.ui.menus.caption_frame import Caption, ShortCaptionFrame
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.routes import Ask, Choice, Go, OpenGuide, PlayPuzzle
from freecell.ui.stage.table_scene import CANCELS, TableScene
from freecell.ui.stage.ui import Ui


class PuzzleScene(TableScene):
    kind_of_frame = ShortCaptionFrame
    frame: ShortCaptionFrame

    def __init__(
        self, ui: Ui, task: Task, origin: Origin | None, puzzles: Puzzles, knowledge: Knowledge
    ) -> None:
        self.attempt = PuzzleAttempt(task, origin, knowledge, ui.tell)
        self._task, self._puzzles, self._player = task, puzzles, puzzles.player
        puzzles.resume(self.attempt)
        self._kept: object = None
        self._told: Slip | None = None
        self._is_noted = self._has_said_so = self._is_try_spent = False
        super().__init__(ui, self.attempt.table)

    @property
    def shown_move(self) -> ShownMove | None:
        """The way to a dead end gets no arrow until it is begun, or it would look like advice."""
        slip, way = self.attempt.slip, self.attempt.way_to_the_dead_end
        return (
            way[0]
            if slip and way and self.table.game.cursor > slip.cursor + 1
            else self.attempt.answer
        )

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.attempt.is_checking

    @property
    def helps_with(self) -> Start | None:
        source = self._task.source
        return Start(source.deal) if isinstance(source, OwnMistake) else None

    def arrange(self) -> Layout:
        return layout_in(self.look, self.frame.cards, longest_column([self._task.board]) + 2)

    def requests(self) -> Iterator[Request]:
        return self.attempt.requests()

    def compose(self) -> Iterator[Widget]:
        attempt, game, pad = self.attempt, self.table.game, self.ui.pad_button
        facts = [table.can_move(self.position)]
        if isinstance(goal := self._task.goal, WinIn):
            facts[:0] = (table.MOVES(), str(game.length)), (text.GOAL(), str(goal.moves))
        else:
            facts.append((text.GOAL(), CARDS(count=attempt.room_wanted)))
        yield from self.frame.status_bar(text.name(self._task), facts)
        undo = text.TAKE_BACK if attempt.slip else controls.TOOLS[Command.UNDO]
        way = attempt.way_to_the_dead_end
        answer = Button(text.ANSWER if way is None else text.SHOW_WHY, self._answer, "hint")
        yield from self.frame.toolbar(
            [
                Button(review.CLOSE, self.back, "cross", cap=pad(Command.MENU)),
                Button(text.SKIP, self._skip, "skip"),
                *self.ui.ways_to(Go.HAND_OVER),
            ],
            [
                replace(answer, name=text.ANSWER, cap=pad(Command.HINT)).needing(
                    way != [], greyed.NOTHING_TO_SHOW
                ),
                Button(
                    undo,
                    attempt.take_back,
                    "undo",
                    name=Command.UNDO,
                    cap=pad(Command.UNDO),
                    is_on=bool(attempt.slip),
                ).needing(game.can_undo, greyed.NO_MOVE_YET),
            ],
        )
        yield from self.frame.captions(self.look, self.frame.foot, Caption(self._caption()))

    def spoken(self) -> Iterator[str]:
        yield self._caption()
        yield from super().spoken()

    def emphasise(self) -> Emphasis:
        emphasis = super().emphasise()
        if (losing := self.attempt.losing_move) and losing.loss and not emphasis.selected:
            emphasis.explain(self.board.layout, self.position, losing.loss)
        elif dead_end := self.attempt.dead_end:
            emphasis.found += (dead_end.card,)
        return emphasis

    def obey(self, command: Command) -> bool:
        attempt, is_empty_handed = self.attempt, not (self.is_on_tools or self.table.selection)
        if command is Command.CONFIRM and is_empty_handed and (attempt.slip or attempt.answer):
            (attempt.take_back if attempt.slip else self._answer)()
            return True
        if super().obey(command):
            return True
        if command in CANCELS and not self.table.game.turns:
            self.back()
        elif command in (*CANCELS, Command.MENU):
            self.ui.tell(self._menu())
        elif command is Command.UNDO:
            self.attempt.take_back()
        elif command is Command.HINT:
            self._answer()
        elif command is Command.REDO:
            self.table.redo()
        return False

    def each_frame(self) -> None:
        attempt, slip = self.attempt, self.attempt.slip
        if self._puzzles.player != self._player:  # The server has signed them out.
            self.back()
            return
        self._note_a_miss()
        self._keep()
        if slip and slip != self._told:
            self.ui.tell(Sound("refuse"))
        self._told = slip
        if attempt.is_solved:
            self._note_solved()
            if not (self.position.is_won or self.board.is_moving or attempt.is_checking):
                self.celebrate()
                self.move_on()

    def celebrate(self) -> None:
        if self.attempt.is_solved and not (self.attempt.was_answered or self._has_said_so):
            self.ui.tell(Sound("win"))

    def move_on(self) -> None:
        if not self.attempt.is_solved:  # won, but in too many moves
            if self._told:
                self.table.rewind(self._told.cursor + 1, is_misstep=False)
                self._has_celebrated = False
        elif self._has_said_so:
            self.back()
        else:
            self._has_said_so = True
            self._note_solved()
            self.ui.tell(self._what_next())

    def back(self) -> None:
        self._keep()
        super().back()

    def _keep(self) -> None:
        attempt = self.attempt
        state = self.position, attempt.was_answered, attempt.is_solved
        if state != self._kept and self._puzzles.player == self._player:
            self._kept = state
            self._puzzles.keep(attempt)

    def _caption(self) -> str:
        attempt = self.attempt
        if (slip := attempt.slip) and self.shown_move:
            return text.slipped(attempt, slip)
        if slip:
            control, is_pad = self.ui.control_for(Command.CONFIRM), self.ui.device is Device.GAMEPAD
            return controls.with_press(text.slipped(attempt, slip), control, is_pad)
        if answer := attempt.answer:
            return self.with_how_to_play_it(answer, text.ANSWER_AGAIN).sentence
        return "" if attempt.is_solved else text.goal(attempt)

    def _note_a_miss(self) -> None:
        """A slip spends the first try, and so does the answer once it shows."""
        attempt = self.attempt
        attempt.was_answered |= bool(attempt.answer)
        if (attempt.has_slipped or attempt.was_answered) and not self._is_try_spent:
            self._is_try_spent = True
            self._puzzles.note(self._task, is_solved=False)

    def _note_solved(self) -> None:
        """At once, since the player may leave during the cascade."""
        if not (self._is_noted or self.attempt.was_answered):
            self._is_noted = True
            self._puzzles.note(self._task, is_solved=True)

    def _menu(self) -> Ask:
        ways = Choice(text.SKIP, self._skip), Choice(review.CLOSE, self.back)
        return Ask(text.MENU, Choice(menus.RESUME), *ways, goal=text.goal(self.attempt))

    def _what_next(self) -> Ask:
        task, puzzles, moment = self._task, self._puzzles, self.attempt.moment
        following, about = puzzles.following(task), text.name(task)
        choices = [Choice(text.NEXT_PUZZLE, PlayPuzzle(following))] if following else []
        is_first = puzzles.outcome(task) is Outcome.FIRST_TRY
        dialog = text.AT_THE_FIRST_TRY if is_first else text.SOLVED
        if isinstance(task.source, Numbered):
            ladder = Ladder.of(task.source)
            about = text.level_reached(ladder, puzzles.level(ladder))
            about += f"\n{text.FELL()}" * self.attempt.has_slipped
        if self.attempt.was_answered:
            dialog, about = text.WAS_SHOWN, text.FIND_IT_YOURSELF()
            choices.append(Choice(menus.TRY_AGAIN, PlayPuzzle(task)))
        if moment:
            about = text.IN_YOUR_GAME(mistake=review.what_happened(moment))
            about = both(about, why_it_loses(moment.loss))
            choices.append(Choice(review.BETTER_LINE, OpenGuide(Guide((moment,)), True)))
        return Ask(dialog, *choices, Choice(review.CLOSE), about=about)

    def _answer(self) -> None:
        """Show the next move, or play the one that is shown."""
        attempt = self.attempt
        if (way := attempt.way_to_the_dead_end) is not None:
            for shown in way[:1]:
                self.table.play(shown.move)
        elif attempt.answer:
            self.table.play(attempt.answer.move)
        elif not attempt.is_solved:
            attempt.ask_for_the_answer()
            self._note_a_miss()

    def _skip(self) -> None:
        self._keep()
        self._puzzles.drop(self._task)
        if following := self._puzzles.following(self._task):
            self.ui.tell(PlayPuzzle(following))
        else:
            self.back()
