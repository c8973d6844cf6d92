"""The play scene: a table on the screen."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from freecell.coach.answers import Effort, Question
from freecell.coach.coach import NEVER_WINNABLE, Coach
from freecell.engine import Pile, Position
from freecell.table.actions import Command, Gesture, Press, Sign, Tap
from freecell.table.cursor import CURSOR_COMMANDS, Cursor, send_to_cell
from freecell.table.events import Assisted, Dealt, Jumped, Lost, Played, Refused, Told
from freecell.table.table import Table
from freecell.text import table as sentences
from freecell.ui import timings
from freecell.ui.board.hand import Hand
from freecell.ui.board.marks import Emphasis
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action, Device
from freecell.ui.menus.widgets import Widget
from freecell.ui.scenes.dialogs.question import Choice
from freecell.ui.scenes.play import bars as table_bars
from freecell.ui.stage.board_scene import BoardScene
from freecell.ui.stage.routes import follow_shortcut
from freecell.ui.stage.table_scene import emphasis_of
from freecell.ui.stage.toast import Toast

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_PILES = {str(pile): pile for pile in Pile}
_FINGERTIP = 34
_PLAYS_A_HINT = (Command.CONFIRM, Command.QUICK_MOVE)
_TABS = (Command.NEXT, Command.PREVIOUS)


class PlayScene(BoardScene):
    def __init__(self, flow: Flow, table: Table) -> None:
        super().__init__(flow)
        self.table = table
        self.coach = Coach(table, flow.dealer.adviser)
        self.cursor = Cursor(table)
        self.toast = Toast()
        # Find stays on from one table to the next, as after a Restart.
        self.is_finding: bool = any(
            scene.is_finding for scene in self.stage.scenes if isinstance(scene, PlayScene)
        )
        self.is_on_tools = False
        """Whether Tab has taken the focus from the cards to the buttons."""
        self._has_celebrated = False
        self._slip_lasts = 0.0
        """Counts down after a key has named a pile with nothing to pick up."""
        self._has_auto_home = table.game.auto_home
        self._is_stuck = table.is_stuck
        self._emphasis: tuple[Hashable, Emphasis] = (None, Emphasis())
        self.fades_in = Dealt() not in table.cues  # the sweep of a deal is its own way in
        self.lay_out()
        self.show_cues()

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def is_moving(self) -> bool:
        return self.board.is_lively or self.position.is_won or self.coach.is_thinking

    @property
    def has_cards(self) -> bool:
        return bool(self.board.held or self.board.peeked)

    @property
    def shows_cursor(self) -> bool:
        """Cards picked by their pile's key bring it out too."""
        held = self.table.selection
        is_wanted = self.stage.shows_focus or bool(held and held.loose)
        return is_wanted and self.stage.top is self and not self.is_on_tools

    def lay_out(self) -> None:
        super().lay_out()
        self.hand = Hand(self.table, self.board, self.look.screen.px(_FINGERTIP))

    def watched(self) -> Hashable:
        shown_time = self.flow.dealer.settings.show_clock and int(self.table.seconds)
        return shown_time, self.coach.verdict, self.coach.is_judging, self._has_words

    def questions(self) -> Iterable[Question]:
        start = self.table.game.start
        yield from self.coach.questions()
        yield from (Question(start, Effort.VERDICT), Question(start, Effort.PAR))

    def compose(self) -> Iterator[Widget]:
        yield from table_bars.status(self)
        yield from table_bars.tools(self)
        if not self._has_words:  # which stand in the same place
            yield from table_bars.prompts(self)

    def handle(self, action: Action) -> None:
        if self.position.is_won:
            if isinstance(action, Command | Sign) or (
                isinstance(action, Tap) and not action.double
            ):
                self.move_on()
            return
        if isinstance(action, Command | Sign | Press):
            self.toast.clear()
            self.board.skip_flourish()
        if isinstance(action, Sign | Press):
            self.is_on_tools = False
        was_empty_handed = not (self.table.selection or self.hand.dragged)
        if isinstance(action, Command):
            self.obey(action)
        elif isinstance(action, Sign):
            self._sign(action.sign)
        elif isinstance(action, Gesture) and not self.menu.handle(action):
            self.hand.handle(action, self.flow.dealer.settings.tap == "select")
        if was_empty_handed and (self.table.selection or self.hand.dragged):
            self.stage.sounds.play("pick")
        self.show_cues()

    def cover(self) -> None:
        self.hand.let_go()
        self.toast.clear()
        super().cover()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.stage.is_player_away:
            self.table.tick(seconds)
        self.toast.update(seconds)
        self._slip_lasts -= seconds
        if self.position.is_won and not self.board.is_moving:
            if not self._has_celebrated:
                self._has_celebrated = True
                self.celebrate()
            if not self.board.is_lively:
                self.move_on()

    def celebrate(self) -> None:
        par = self.flow.dealer.adviser.par(self.table.game.start)
        self.board.celebrate(is_grand=par is not None and self.table.game.length <= par)
        self.stage.sounds.play("win")

    def move_on(self) -> None:
        self.flow.victory(self.table)

    def hear(self) -> None:
        had_auto_home, self._has_auto_home = self._has_auto_home, self.table.game.auto_home
        if self._has_auto_home and not had_auto_home:
            self.table.collect()
        always = self.flow.dealer.settings.verdict == "always"
        self.coach.advise(with_verdict=always and not self.table.slot.daily)
        self.show_cues()
        if not self.toast.sentence:
            self._say_what_stands()

    def stamps(self, ahead: float) -> list[Stamp]:
        return [
            *self.backdrop(ahead),
            *self.menu.stamps(show_focus=self.is_on_tools and self.stage.top is self),
            *self.board.stamps(ahead, self.emphasis),
            *self.toast.stamps(self.look, self._room_for_toast()),
        ]

    @property
    def room_for_news(self) -> Rect:
        return self.board.layout.area

    @property
    def _has_words(self) -> bool:
        return bool(self.toast.sentence or self.stage.banner.sentence)

    def _room_for_toast(self) -> Rect:
        room = self.board.layout.area.copy()
        banner = self.stage.banner.over(self.look, self.room_for_news)
        room.height = min([room.bottom, *(stamp.y for stamp in banner)]) - room.y
        return room

    @property
    def emphasis(self) -> Emphasis:
        """Worked out again only after an action, never for a frame of a drag or a tween."""
        hand = self.hand
        wanted = (self.stage.revision, self.board, hand.dragged, hand.aim, self.coach.pointer)
        if wanted != self._emphasis[0]:
            self._emphasis = wanted, self.emphasise()
        return self._emphasis[1]

    def emphasise(self) -> Emphasis:
        return emphasis_of(self)

    def ask_coach(self, ask: Callable[[], None]) -> None:
        """A daily result is compared with others', so the player hears the price first."""
        if self.table.slot.daily and not self.table.slot.assisted:
            words = "A hint, a verdict or a rewind marks this daily's result as assisted."
            self.flow.ask("Ask for help?", words, Choice("Play on"), Choice("Help me", ask))
        else:
            ask()

    def _offer_rewind(self) -> None:
        if self.coach.is_deal_lost:
            words, offer = NEVER_WINNABLE, Choice("New deal", self.flow.games.new_deal)
        else:
            words = "Rewind looks for the last position that can be won, and the move that lost."
            offer = Choice("Rewind", self.coach.ask_rewind)
        self.flow.ask("No win from here", words, offer, Choice("Play on"))

    def obey(self, command: Command) -> None:
        table, coach = self.table, self.coach
        match command:
            case _ if command in CURSOR_COMMANDS:
                self._steer(command)
            case Command.ESCAPE | Command.CANCEL if table.selection or self.hand.dragged:
                table.selection = None
                self.hand.let_go()
            case Command.ESCAPE | Command.CANCEL if coach.pointer or coach.is_thinking:
                coach.dismiss()
            case Command.ESCAPE | Command.CANCEL if self.is_on_tools:
                self.is_on_tools = False
            case Command.ESCAPE | Command.MENU:
                self.flow.pause(self)
            case Command.HINT:
                self.ask_coach(coach.ask_hint)
            case Command.FIND:
                self.is_finding = not self.is_finding
            case Command.UNDO:
                table.undo()
            case Command.REDO:
                table.redo()
            case Command.VERDICT if self.flow.dealer.settings.verdict != "never":
                self.ask_coach(coach.ask_verdict)
            case _:
                follow_shortcut(self.flow, command)

    def _steer(self, command: Command) -> None:
        """A cursor that is out of sight first comes into it, and moves nothing."""
        pointer, is_placing = self.coach.pointer, self.table.selection is not None
        if pointer and not is_placing and pointer.is_hint and command in _PLAYS_A_HINT:
            self.coach.ask_hint()
        elif pointer and not is_placing:
            self.coach.dismiss()
        elif self.is_on_tools:
            self._steer_tools(command)
        elif self.shows_cursor and command in _TABS and self.cursor.runs_out(command):
            self.is_on_tools = True
            self.menu.focus = self.menu.control_keys[0 if command is Command.NEXT else -1]
        elif self.shows_cursor:
            self.cursor.obey(command)
        self.stage.shows_focus = True

    def _steer_tools(self, command: Command) -> None:
        """Tab goes round the cards and then the tools."""
        last = self.menu.control_keys[-1 if command is Command.NEXT else 0]
        if command in _TABS and self.menu.focus == last:
            self.is_on_tools = False
            self.cursor.come_in(command)
        elif command in (Command.QUICK_MOVE, Command.TO_CELL):
            self.is_on_tools = False
        else:
            self.menu.navigate(command)

    def _sign(self, sign: str) -> None:
        table, pile = self.table, _PILES.get(sign)
        is_after_a_slip, self._slip_lasts = self._slip_lasts > 0, 0.0
        if table.selection and sign == "0":
            send_to_cell(table, table.selection.pile)
        elif table.selection and sign == "9":
            table.name_pile(Pile.HOME)
        elif pile is Pile.HOME and not table.selection:
            if not is_after_a_slip:  # meant as "home", it must not make the game assisted
                self.obey(Command.HINT)
        elif pile:
            was_empty_handed = table.selection is None
            table.name_pile(pile)
            if was_empty_handed and table.selection is None:
                self._slip_lasts = timings.ONE_MOVE

    def _say_what_stands(self) -> None:
        """Sentences that stay for as long as they are true."""
        if self.coach.is_thinking:
            self.toast.hold("Thinking…", "dots")
        elif pointer := self.coach.pointer:
            how = self.control_for(Command.CONFIRM) or "Hint again"
            if self.stage.device is Device.GAMEPAD:  # a bare A would be read as an Ace
                how = f"The {how} button"
            again = f" {how} plays it." if pointer.is_hint else ""
            self.toast.hold(pointer.sentence + again, "hint" if again else "rewind")
        elif self._is_stuck:
            # Said to a player who has had no help, it would be a verdict for free.
            is_hopeless = self.table.slot.assisted and self.coach.is_deal_lost
            self.toast.hold(sentences.NO_MOVES_AND_NO_WIN if is_hopeless else sentences.NO_MOVES)

    def show_cues(self) -> None:
        table = self.table
        self.coach.lapse()
        while table.cues:
            cue = table.cues.pop(0)
            if isinstance(cue, Assisted):  # beside the help itself, and disturbing nothing
                if not table.slot.daily:  # whose player was asked first
                    self.stage.banner.say(sentences.NOW_ASSISTED, "flag")
                continue
            self.hand.let_go()
            self.toast.clear()
            self._is_stuck = table.is_stuck
            self.stage.revision += 1
            match cue:
                case Refused(sentence, cards):
                    self.toast.say(sentence)
                    self.board.shake(cards)
                    self.stage.sounds.play("refuse")
                    self.flow.rumble()
                case Told(sentence):
                    self.toast.say(sentence, "hint")
                case Lost():
                    self._offer_rewind()
                case Played(before, moves):
                    self.board.play(before, moves)
                case Jumped():
                    self.board.jump(table.position)
                    self.stage.sounds.play("place")
                case Dealt():
                    self.board.deal(table.game.start, table.game.opening.moves)
