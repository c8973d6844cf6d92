"""The kiosk's routine: visitors come and go, and only the operator leaves."""

import math

from msgspec.structs import replace

from freecell.actions import Command, Drag, Hold, Hover, Press
from freecell.clock import Clock
from freecell.defaults import PUBLIC_CODE
from freecell.games.wiring import Games
from freecell.profile.best_of_today import Boards
from freecell.profile.kiosk_folder import KioskFolder
from freecell.profile.operator_file import OperatorFile
from freecell.text import kiosk, menus
from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.router.signing import Signing
from freecell.ui.scenes.dialogs.entry import EntryScene
from freecell.ui.scenes.kiosk.attract import AttractScene
from freecell.ui.scenes.kiosk.countdown import CountdownScene
from freecell.ui.scenes.kiosk.marquee import marquee
from freecell.ui.scenes.kiosk.operator import OperatorScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.routes import Ask, AskForText, Choice, Go
from freecell.ui.stage.stage import Stage
from freecell.ui.stage.ui import Ui

_CORNER = 56
_KNOCKS = 5
_FREE_TRIES = 3


class Kiosk:
    def __init__(
        self, folder: KioskFolder, clock: Clock, idle_flag: float | None, code_flag: str | None
    ) -> None:
        """A flag of the command line goes before what the operator has stored."""
        self.operator, self._clock = OperatorFile(folder), clock
        self.boards = Boards.of(folder, clock)
        self.signing = Signing(self.boards, self.operator)
        self._idle_flag, self._code_flag = idle_flag, code_flag
        self._idle_for = self._wait_for_code = 0.0
        self._corner_held_for: float | None = None
        self._knocks = self._wrong_codes = 0
        self._has_visitor = False
        self._keypad: EntryScene | None = None
        self._counted: set[object] = set()

    @property
    def _code(self) -> str:
        code = self._code_flag or self.operator.current.code
        return "" if code == PUBLIC_CODE else code

    def on_action(self, stage: Stage, action: Action) -> None:
        """Sees every action before the scene does."""
        if not isinstance(action, Drag | Hold | Hover):  # a resting finger trembles for ever
            self._idle_for = 0.0
        if not (self._has_visitor or isinstance(action, Hover)):
            self._has_visitor = True
            self.operator.count("visits_by_day", self._clock.local_date)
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

    def under_the_marquee(self, look: Look, stamps: list[Stamp]) -> list[Stamp]:
        """A picture, moved down to where the look's screen lies in the window."""
        if not (above := look.screen.above):
            return stamps
        now = self.operator.current
        best = kiosk.best_so_far(self.boards.rush.entries, now.attract_shows_initials)
        top = Stamp(marquee(look, now.venue_line, best), 0, 0)
        return [*(each._replace(y=each.y + above) for each in stamps), top]

    def forget_visitor(self) -> None:
        self._has_visitor, self._keypad, self._counted = False, None, set()

        self.signing.forget_visitor()

    def _follow(self, ui: Ui, games: Games) -> None:
        """Count new games, enter a win, and keep what the operator sets for the visitors."""
        begun = (table.facts.id for table in games.slots.tables.values() if table.facts.begun)
        for game in {*begun, *range(games.rushes.begun)} - self._counted:
            self._counted.add(game)
            self.operator.count("games_by_day", self._clock.local_date)
        self.signing.enter_daily(games.ledger.daily_win(self._clock.today))
        if ui.is_operator:
            self.operator.change(visitors=replace(ui.settings, window=None))
        ui.loudest, ui.venue_line = self.operator.current.loudest, self.operator.current.venue_line
        ui.has_unsigned_result = bool(self.signing.to_sign)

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
        stage.reset(OperatorScene(stage.ui, self.operator, self.boards, games.clock, *flags))
