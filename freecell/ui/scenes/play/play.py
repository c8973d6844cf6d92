"""The play scene: a game on the table, with its clock and its coach."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from freecell.actions import Command, Drag, Drop, Hover, LetGo, Sign, Tap
from freecell.coach.coach import Coach, CoachNews, Lost
from freecell.coach.knowledge import Knowledge
from freecell.coach.review import Review
from freecell.coach.shown_move import ShownMove
from freecell.coach.solver_queue import Request
from freecell.engine import Card, Suit
from freecell.engine.internal import Start
from freecell.games.dailies import Dailies, Mark
from freecell.games.feats import Feats
from freecell.games.rivals import cards_home
from freecell.messages import Message, Notice
from freecell.profile.formats import Record
from freecell.profile.rival_games import RivalGame
from freecell.solver import Verdict
from freecell.table.cursor import CURSOR_COMMANDS
from freecell.table.events import Refused, TableEvent
from freecell.table.table import Table
from freecell.text import (
    controls,
    daily,
    difficulty,
    greyed,
    menus,
    moves,
    review,
    rivals,
    speech,
    tutorial,
)
from freecell.text import table as text
from freecell.text.figures import clock_time, dotted, game_name, listed
from freecell.ui import timings
from freecell.ui.board.marks import Emphasis, due_cards
from freecell.ui.board.preview import Preview
from freecell.ui.host.compositor import Stamp
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.scenes.play.ways_out import WaysOut
from freecell.ui.stage.routes import (
    SHORTCUTS,
    Ask,
    AskWhichCards,
    Choice,
    Copy,
    Go,
    OpenLesson,
    Pause,
    Restart,
    Victory,
)
from freecell.ui.stage.table_scene import CANCELS, TableScene
from freecell.ui.stage.toast import Words
from freecell.ui.stage.ui import Ui

_AFTER_A_WIN = (Command.MENU, Command.NEW_DEAL)
_PLAYS_A_HINT = (Command.CONFIRM, Command.QUICK_MOVE)
# A gamepad's buttons for these are shown on the tools themselves.
_PROMPTED_TOOLS = (Command.UNDO, Command.HINT, Command.MENU, Command.FIND)
_VERDICT_ICONS = {
    None: "scales",
    Verdict.WINNABLE: "smile",
    Verdict.UNWINNABLE: "frown",
    Verdict.UNKNOWN: "unsure",
}


class PlayScene(TableScene):
    def __init__(
        self,
        ui: Ui,
        table: Table,
        dailies: Dailies,
        knowledge: Knowledge,
        feats: Feats,
        rival_on: Callable[[Start], RivalGame | None] = lambda _: None,
        review_of: Callable[[Record], Review | None] = lambda _: None,
    ) -> None:
        super().__init__(ui, table)
        self._dailies, self._knowledge, self._feats = dailies, knowledge, feats
        self.coach, self._rival_on = Coach(table, knowledge), rival_on
        self._review_of = review_of
        self._review: Review | None = None
        """Of the win. It is analysed during the celebration, so that nobody waits for it."""
        self.is_finding = False
        self._named: tuple[Card, ...] = ()
        """The cards that Find lights, if the player has named any."""
        self._preview: Preview | None = None
        self._had_auto_home = ui.settings.auto_home
        self._rewind = partial(self._ask_coach, self.coach.ask_rewind)
        may_rewind = not dailies.is_contest(table.start)
        self._ways_out = WaysOut(ui, table, self.coach, self._rewind if may_rewind else None)

    @property
    def shown_move(self) -> ShownMove | None:
        return self._preview.next_move if self._preview else self.coach.shown_move

    @property
    def shows_cursor(self) -> bool:
        return super().shows_cursor and not self._preview

    @property
    def helps_with(self) -> Start | None:
        """The moves of earlier hints are there to be stepped through."""
        return self.table.start if self.table.facts.assisted else None

    @property
    def is_moving(self) -> bool:
        is_waiting = self.coach.is_thinking or self._ways_out.is_about_to_ask
        return super().is_moving or is_waiting or bool(self._preview)

    @property
    def stands_still_for(self) -> float:
        """Until the clock's next second."""
        if self.ui.is_player_away:
            return super().stands_still_for
        return max(timings.REST, 1 - self.table.facts.seconds % 1 + timings.STEP)

    def requests(self) -> Iterator[Request]:
        yield from self.coach.requests()
        yield from self._knowledge.requests_about(self.table.start)
        yield from self._review.requests() if self._review else ()

    def compose(self) -> Iterator[Widget]:
        table = self.table
        facts = [(text.MOVES(), str(table.game.length))] * self.ui.settings.show_moves
        if (challenge := table.start.challenge) and challenge.to_beat:
            facts.append((review.TO_BEAT(), str(challenge.to_beat)))
        elif rival := self._rival_on(table.start):
            facts.append((review.TO_BEAT(), str(rival.moves)))
        elif table.may_show_par:
            par = self._knowledge.par(table.start)
            is_proved = self._knowledge.is_proved(table.start, par) and self.frame.is_roomy
            facts.append(((text.PROVED_PAR if is_proved else text.PAR)(), str(par or "")))
        facts.append(text.can_move(self.board.shown if self._preview else table.position))
        if self.ui.settings.show_clock:
            facts.append((text.TIME(), clock_time(table.facts.seconds)))
        replay = daily.marks([Mark.REPLAY] * self._dailies.is_replay(table))
        is_rated = table.may_show_par and table.start.cells == 4  # Fewer cells take its place.
        level = (
            self._knowledge.difficulty(table.start.deal, table.start.rules) if is_rated else None
        )
        name = game_name(table.start, is_short=True)
        yield from self.frame.status_bar(dotted([name, difficulty.name(level), *replay]), facts)
        yield from self._tools()
        has_verdict = self.ui.settings.verdict != "never"
        yield from self.prompts([*_PROMPTED_TOOLS, *[Command.VERDICT] * has_verdict])

    def standing_words(self) -> Words | None:
        if preview := self._preview:
            progress = tutorial.PROGRESS(number=preview.place, count=preview.count)
            return Words(dotted([progress, moves.pointed_at(preview.move)]), "watch")
        if self.coach.is_thinking:
            return Words(text.THINKING(), "hourglass")
        if (shown_move := self.coach.shown_move) and shown_move.is_hint:
            return self.with_how_to_play_it(shown_move, text.HINT_AGAIN)
        if shown_move and shown_move.loss:
            return Words(moves.explained(shown_move), "rewind")
        if shown_move:
            return Words(moves.AFTER_REWIND(loss=moves.pointed_at(shown_move)), "rewind")
        if (stuck := self._ways_out.stuck) and self._ways_out.has_asked and self.is_on_top:
            return Words(text.STUCK[stuck].title())
        return None

    def status(self) -> str:
        return listed([super().status(), self._pace()])

    def stamps(self, ahead: float) -> list[Stamp]:
        stamps, pace = super().stamps(ahead), self._pace()
        return [*stamps, self.board.tag_under_home(pace)] if pace else stamps

    def spoken(self) -> Iterator[str]:
        if self.coach.verdict:
            yield text.VERDICTS[self.coach.verdict]()
        if self.is_finding:
            yield speech.where(self.position, self._named)
        yield from super().spoken()

    def emphasise(self) -> Emphasis:
        emphasis = replace(super().emphasise(), last_moved=self.table.last_moved)
        if self.is_finding and not self.coach.shown_move:
            emphasis.found = self._named or due_cards(self.position)
        return emphasis

    def each_frame(self) -> None:
        settings = self.ui.settings
        if settings.auto_home and not self._had_auto_home:
            self.table.collect()
        self._had_auto_home = settings.auto_home
        if self.ui.idle_seconds >= timings.ABSENT and self.table.is_clock_running:
            self._pause()
        self.coach.advise(with_verdict=settings.verdict == "always" and not self.table.start.daily)

    def handle(self, action: Action) -> None:
        """A press ends the moves that are being watched. Only Hint and its like do more."""
        if self._preview and not isinstance(action, Hover | Tap | LetGo | Drag | Drop):
            self._stop_watching()
            if action is not Command.HINT and action != Sign("h"):
                return
        super().handle(action)

    def lay_out(self) -> None:
        super().lay_out()
        self._preview = None

    def cover(self) -> None:
        self._stop_watching()
        super().cover()

    def on_message(self, message: Message) -> None:
        if isinstance(message, TableEvent):
            self._stop_watching()
        super().on_message(message)
        self.coach.forget_if_moved()
        if isinstance(message, Lost):
            self._ways_out.say_it_is_lost()
        elif isinstance(message, Refused):
            self._ways_out.ask_again()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._preview:
            self._preview.update(seconds)
            self._preview = None if self._preview.is_over else self._preview
        if self.board.is_moving or self.is_holding_cards:
            self._ways_out.stuck = None
        else:
            self._ways_out.update(seconds)

    def celebrate(self) -> None:
        record = self.table.record
        feats = self._feats.of(record) if record else []
        self._review = self._review_of(record) if record else None
        self.board.celebrate(is_grand=any(feat.is_special for feat in feats))
        self.ui.tell(Sound("win"))

    def move_on(self) -> None:
        if self.table.record:
            self.ui.tell(Victory(self.table.record, self.table.start))

    def obey(self, command: Command) -> bool:
        table, coach = self.table, self.coach
        if coach.shown_move and command in CURSOR_COMMANDS and not table.selection:
            is_played = coach.shown_move.is_hint and command in _PLAYS_A_HINT
            (coach.ask_hint if is_played else coach.dismiss)()
            self.ui.shows_focus = True
            return True
        if super().obey(command):
            return True
        match command:
            case _ if command in CANCELS and (coach.shown_move or coach.is_thinking):
                coach.dismiss()
            case _ if command in CANCELS and self.is_on_tools:
                self.is_on_tools = False
            case _ if command in CANCELS and self.is_finding:
                self.is_finding = False
            case Command.ESCAPE | Command.MENU:
                self._pause()
            case Command.HINT:
                self._ask_coach(coach.ask_hint)
            case Command.FIND if coach.to_watch:
                self._preview = Preview(self.board, self.position, coach.to_watch)
            case Command.VERDICT if (shown := coach.shown_move) and shown.loss:
                self.ui.tell(OpenLesson(shown.loss.kind))
            case Command.FIND if self.is_finding:
                self.ui.tell(AskWhichCards(self._find))
            case Command.FIND:
                self.is_finding, self._named = True, ()
            case Command.COPY:
                self.ui.tell(Copy(table))
            case Command.UNDO:
                table.undo()
            case Command.REDO:
                table.redo()
            case Command.VERDICT if self.ui.settings.verdict != "never":
                self._ask_coach(coach.ask_verdict)
            case _ if command in SHORTCUTS:
                self.ui.tell(SHORTCUTS[command])
        return False

    def _find(self, rank: int | None, suit: Suit | None) -> None:
        self._named = (
            tuple(Card(rank, each) for each in Suit if suit in (None, each)) if rank else ()
        )
        self.is_finding = bool(rank)

    def _pause(self) -> None:
        self.ui.tell(Pause(self.table, self._rewind, bool(self._rival_on(self.table.start))))

    def _pace(self) -> str:
        """How far the rival had got after as many moves. That gives away no move."""
        rival = self._rival_on(self.table.start) if self.ui.settings.show_rival else None
        if not (rival and (counts := cards_home(rival.code))) or self.position.is_won:
            return ""
        home = counts[min(self.table.game.length, len(counts) - 1)]
        return (rivals.DONE if home == counts[-1] else rivals.PACE)(name=rival.name, count=home)

    def _stop_watching(self) -> None:
        if self._preview:
            self._preview.stop()
        self._preview = None

    def _ask_coach(self, ask: Callable[[], None]) -> None:
        """A daily result is compared with others', so the player hears the price first."""
        has_agreed = self.table.facts.assisted or self.coach.is_thinking or self.coach.is_judging
        if self._dailies.is_contest(self.table.start):
            self.ui.tell(Notice(CoachNews.NO_HELP_IN_A_CONTEST))
        elif self.table.start.daily and not has_agreed:
            self.ui.tell(Ask(text.HELP_ON_A_DAILY, Choice(text.PLAY_ON), Choice(text.HELP_ME, ask)))
        else:
            ask()

    def _tools(self) -> Iterator[Widget]:
        game, coach, in_play = self.table.game, self.coach, not self.position.is_won
        may_ask = not self._dailies.is_contest(self.table.start), greyed.IN_A_CONTEST

        def tool(command: Command, icon: str) -> Button:
            obey, cap = partial(self.obey, command), self.ui.pad_button(command)
            button = Button(controls.TOOLS[command], obey, icon, name=command, cap=cap)
            return button.needing(in_play or command in _AFTER_A_WIN, greyed.ALREADY_WON)

        icon = "hourglass" if coach.is_judging else _VERDICT_ICONS[coach.verdict]
        label = text.JUDGING if coach.is_judging else text.VERDICTS[coach.verdict]
        verdict = replace(tool(Command.VERDICT, icon), words=label).needing(*may_ask)
        restart = self.ui.link(Restart(self.table))
        undo = tool(Command.UNDO, "undo").needing(game.can_undo, greyed.NO_MOVE_YET)
        redo = tool(Command.REDO, "redo").needing(game.can_redo, greyed.NOTHING_TO_REDO)
        new_games = [
            replace(tool(Command.NEW_DEAL, "deal"), on_press=self.ui.link(Go.CHOOSE_DEAL)),
            Button(menus.RESTART, restart, "restart").needing(game.turns, greyed.NO_MOVE_YET),
        ]
        first = [tool(Command.MENU, "menu"), *self.ui.ways_to(Go.HAND_OVER)]
        verdicts = [] if self.ui.settings.verdict == "never" else [verdict]
        find = tool(Command.FIND, "eye")
        find = replace(find, words=controls.WHICH, is_on=True) if self.is_finding else find
        # While the coach points at a move these two have nothing to tell, and serve it instead.
        if coach.to_watch:
            find = replace(
                find, words=text.WATCH, name=None, icon="watch", is_on=bool(self._preview)
            )
        if coach.shown_move and coach.shown_move.loss:
            verdicts = [replace(verdict, words=tutorial.LESSON, name=None, icon="cap")]
        last = [
            *verdicts,
            find,
            tool(Command.HINT, "hint").needing(*may_ask),
            # Undo has the end that is nearest the thumb, unless that puts it right of Redo.
            *([undo, redo] if self.frame.tools_run == "rightward" else [redo, undo]),
        ]
        spare = max(0, self.frame.most_tools - len(first + last))
        first[1:1] = new_games[:spare]  # The menu has them too.
        return self.frame.toolbar(first, last)
