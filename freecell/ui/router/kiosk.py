"""The kiosk's routine: visitors come and go, and only the operator leaves."""

from dataclasses import dataclass, field

from freecell.profile.best_of_today import BestOfToday
from freecell.table.actions import Command, Drag, Hold, Hover, Press
from freecell.text import kiosk
from freecell.ui import timings
from freecell.ui.input.mapper import Action
from freecell.ui.scenes.dialogs.entry import EntryScene
from freecell.ui.scenes.kiosk.attract import AttractScene
from freecell.ui.scenes.kiosk.countdown import CountdownScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.routes import AskForText, Go
from freecell.ui.stage.stage import Stage

_CORNER = 56
_KNOCKS = 5


@dataclass
class Kiosk:
    board: BestOfToday
    idle_seconds: float
    operator_code: str
    _idle_for: float = field(default=0.0, init=False)
    _corner_held_for: float | None = field(default=None, init=False)
    _knocks: int = field(default=0, init=False)
    _has_visitor: bool = field(default=False, init=False)
    _keypad: EntryScene | None = field(default=None, init=False)

    def on_action(self, stage: Stage, action: Action) -> None:
        """Sees every action before the scene does."""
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

    def update(self, stage: Stage, seconds: float) -> None:
        self._idle_for += seconds
        if self._corner_held_for is not None:
            self._corner_held_for += seconds
        if self._knocks >= _KNOCKS or (self._corner_held_for or 0) >= timings.OPERATOR_HOLD:
            self._knocks, self._corner_held_for = 0, None
            self._ask_for_code(stage)
        is_resting = isinstance(stage.top, AttractScene | CountdownScene)
        if self._idle_for < self.idle_seconds or is_resting:
            return
        if self._has_visitor:
            stage.push(CountdownScene(stage.ui))
        else:
            stage.ui.tell(Go.NEXT_VISITOR)

    def forget_visitor(self) -> None:
        self._has_visitor, self._keypad = False, None

    def _ask_for_code(self, stage: Stage) -> None:
        def accept(code: str) -> str | None:
            if code.strip() != self.operator_code:
                return kiosk.WRONG_CODE()
            stage.ui.tell(Go.SHUT_DOWN)
            return None

        if self._keypad not in stage.scenes:
            words = kiosk.OPERATOR, kiosk.CODE_PROMPT(), kiosk.CLOSE
            question = AskForText(*words, accept, is_secret=True, clears_wrong_text=True)
            self._keypad, self._idle_for = EntryScene(stage.ui, question), 0.0
            stage.push(self._keypad)
