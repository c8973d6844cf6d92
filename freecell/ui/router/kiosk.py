"""The kiosk's routine: visitors come and go, and only the operator leaves."""

import math
from functools import partial

from msgspec.structs import replace

from freecell.actions import Command, Drag, Hold, Hover, Press
from freecell.games.wiring import Games
from freecell.messages import Notice
from freecell.profile.best_of_today import BestOfToday
from freecell.profile.formats import Record
from freecell.profile.kiosk_folder import KioskFolder
from freecell.profile.operator_file import PUBLIC_CODE, OperatorFile
from freecell.text import kiosk, menus
from freecell.text.kiosk import KioskNews
from freecell.ui import timings
from freecell.ui.input.mapper import Action
from freecell.ui.menus.screen_keys import INITIALS
from freecell.ui.scenes.dialogs.entry import EntryScene
from freecell.ui.scenes.kiosk.attract import AttractScene
from freecell.ui.scenes.kiosk.countdown import CountdownScene
from freecell.ui.scenes.kiosk.operator import OperatorScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.routes import Ask, AskForText, Choice, Go
from freecell.ui.stage.stage import Stage
from freecell.ui.stage.ui import Ui

_CORNER = 56
_KNOCKS = 5
_FREE_TRIES = 3


class Kiosk:
    def __init__(self, folder: KioskFolder, idle_flag: float | None, code_flag: str | None) -> None:
        """A flag of the command line goes before what the operator has stored."""
        self.board, self.operator = BestOfToday(folder), OperatorFile(folder)
        self._idle_flag, self._code_flag = idle_flag, code_flag
        self._idle_for = self._wait_for_code = 0.0
        self._corner_held_for: float | None = None
        self._knocks = self._wrong_codes = 0
        self._has_visitor = False
        self._keypad: EntryScene | None = None
        self._counted: set[str] = set()
        self._signed: Record | None = None

    @property
    def _code(self) -> str:
        code = self._code_flag or self.operator.current.code
        return "" if code == PUBLIC_CODE else code

    def on_action(self, stage: Stage, action: Action) -> None:
        """Sees every action before the scene does."""
        if not isinstance(action, Drag | Hold | Hover):  # a resting finger trembles for ever
            self._idle_for = 0.0
        self._has_visitor |= not isinstance(action, Hover)
        corner = stage.ui.look.screen.px(_CORNER)
        if isinstance(action, Press | Drag) and max(action.at) >= corner:
            self._corner_held_for = None
        elif isinstance(action, Press):
            self._corner_held_for = 0.0
        elif not isinstance(action, Drag | Hold | Hover):
            self._corner_held_for = None
        is_knock = action in (Command.ESCAPE, Command.CANCEL) and isinstance(stage.top, TitleScene)
        self._knocks = self._knocks + 1 if is_knock else 0

    def update(self, stage: Stage, games: Games, seconds: float) -> None:
        # The operator's powers end with their screen, whichever way it is left.
        stage.ui.is_operator = isinstance(stage.scenes[0], OperatorScene)
        self._follow(stage.ui, games)
        self._wait_for_code -= seconds
        self._idle_for += seconds
        if self._corner_held_for is not None:
            self._corner_held_for += seconds
        if self._knocks >= _KNOCKS or (self._corner_held_for or 0) >= timings.OPERATOR_HOLD:
            self._knocks, self._corner_held_for = 0, None
            self._ask_for_code(stage, games)
        is_resting = isinstance(stage.top, AttractScene | CountdownScene)
        idle = self._idle_flag or self.operator.current.idle_seconds
        if is_resting or self._idle_for < (
            min(idle, timings.OPERATOR_IDLE) if stage.ui.is_operator else idle
        ):
            return
        if self._has_visitor and not stage.ui.is_operator:  # a passer-by must not keep that screen
            stage.push(CountdownScene(stage.ui))
        else:
            stage.ui.tell(Go.NEXT_VISITOR)

    def forget_visitor(self) -> None:
        self._has_visitor, self._keypad, self._counted = False, None, set()

    def unsigned_win(self, games: Games) -> Record | None:
        """The visitor's first win of today's daily, while the board has room for it."""
        win = games.ledger.daily_win(today := games.clock.today)
        return (
            win if win and win is not self._signed and self.board.has_room_for(win, today) else None
        )

    def ask_for_initials(self, ui: Ui, games: Games) -> None:
        def accept(win: Record, text: str) -> str | None:
            initials = text.strip().upper()[:3]
            if not initials.isalnum():
                return kiosk.BAD_INITIALS()
            if self.operator.current.refuses(initials):
                return kiosk.OFFENSIVE()
            self._signed, ui.has_unsigned_win = win, False
            if place := self.board.add(win, initials, games.clock.today):
                ui.tell(Notice(KioskNews.SIGNED, initials=initials, place=place))
            return None

        if win := self.unsigned_win(games):
            words = kiosk.YOUR_INITIALS, kiosk.AMONG_THE_BEST(count=win.moves), kiosk.SIGN
            ui.tell(AskForText(*words, partial(accept, win), INITIALS, limit=3))

    def _follow(self, ui: Ui, games: Games) -> None:
        """Count new games, and keep what the operator sets for the visitors."""
        for table in games.slots.tables.values():
            if table.facts.begun and table.facts.id not in self._counted:
                self._counted.add(table.facts.id)
                self.operator.count_a_game(games.clock.today)
        if ui.is_operator:
            self.operator.change(visitors=replace(ui.settings, window=None))
        ui.loudest = self.operator.current.loudest
        ui.has_unsigned_win = bool(self.unsigned_win(games))

    def _ask_for_code(self, stage: Stage, games: Games) -> None:
        def accept(code: str) -> str | None:
            if self._wait_for_code > 0:
                return kiosk.WAIT(count=math.ceil(self._wait_for_code))
            if code.strip() == self._code:
                self._wrong_codes = 0
                self._admit(stage, games)
                return None
            self._wrong_codes += 1
            if (more := self._wrong_codes - _FREE_TRIES) >= 0:
                self._wait_for_code = min(timings.LONGEST_CODE_WAIT, 5 * 2 ** min(more, 10))
            return kiosk.WRONG_CODE()

        if not self._code:
            stage.ui.tell(Ask(kiosk.NO_CODE, Choice(menus.OK)))
        elif self._keypad not in stage.scenes and not stage.ui.is_operator:
            words = kiosk.OPERATOR, kiosk.CODE_PROMPT(), menus.OK
            question = AskForText(*words, accept, is_secret=True, clears_wrong_text=True)
            self._keypad, self._idle_for = EntryScene(stage.ui, question), 0.0
            stage.push(self._keypad)

    def _admit(self, stage: Stage, games: Games) -> None:
        """The settings that the operator sees and changes are those that visitors start with."""
        games.store.keep(replace(games.store.save, settings=self.operator.current.visitors))
        stage.ui.is_operator, flags = True, (self._idle_flag, self._code_flag)
        stage.reset(OperatorScene(stage.ui, self.operator, self.board, games.clock, *flags))
