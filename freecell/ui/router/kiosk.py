"""The kiosk's routine: visitors come and go, and only the operator leaves."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from freecell.games.dealer import Dealer
from freecell.profile.best_of_today import BestOfToday
from freecell.table.actions import Command, Drag, Hold, Hover, Press
from freecell.ui import timings
from freecell.ui.input.mapper import Action
from freecell.ui.scenes.dialogs.entry import EntryScene
from freecell.ui.scenes.kiosk.attract import AttractScene, CountdownScene
from freecell.ui.scenes.title import TitleScene
from freecell.ui.stage.notices import Banner

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_CORNER = 56
_KNOCKS = 5


@dataclass
class Kiosk:
    board: BestOfToday
    new_visitor: Callable[[], Dealer]
    idle_seconds: float
    operator_code: str
    _idle_for: float = field(default=0.0, init=False)
    _corner_held_for: float | None = field(default=None, init=False)
    _knocks: int = field(default=0, init=False)
    _has_visitor: bool = field(default=False, init=False)
    _keypad: EntryScene | None = field(default=None, init=False)

    def notice(self, flow: Flow, action: Action) -> None:
        """Sees every action before the scene does."""
        self._idle_for = 0.0
        self._has_visitor |= not isinstance(action, Hover)
        corner = flow.stage.look.screen.px(_CORNER)
        if isinstance(action, Press | Drag) and max(action.at) >= corner:
            self._corner_held_for = None
        elif isinstance(action, Press):
            self._corner_held_for = 0.0
        elif not isinstance(action, Drag | Hold | Hover):
            self._corner_held_for = None
        is_knock = action in (Command.ESCAPE, Command.CANCEL)
        self._knocks = (
            self._knocks + 1 if is_knock and isinstance(flow.stage.top, TitleScene) else 0
        )

    def update(self, flow: Flow, seconds: float) -> None:
        self._idle_for += seconds
        if self._corner_held_for is not None:
            self._corner_held_for += seconds
        if self._knocks >= _KNOCKS or (self._corner_held_for or 0) >= timings.OPERATOR_HOLD:
            self._knocks, self._corner_held_for = 0, None
            self._ask_for_code(flow)
        is_resting = isinstance(flow.stage.top, AttractScene | CountdownScene)
        if self._idle_for < self.idle_seconds or is_resting:
            return
        if self._has_visitor:
            flow.stage.push(CountdownScene(flow, lambda: self.clear_away(flow)))
        else:
            self.clear_away(flow)

    def clear_away(self, flow: Flow) -> None:
        self._has_visitor, self._keypad = False, None
        flow.dealer = self.new_visitor()
        flow.stage.banner = Banner()
        flow.stage.reset(AttractScene(flow, self.board))

    def _ask_for_code(self, flow: Flow) -> None:
        if self._keypad in flow.stage.scenes:
            return

        def accept(code: str) -> None:
            if code.strip() != self.operator_code:
                keypad.menu.set_text("")  # nobody can correct a row of dots
                raise ValueError("that is not the code")
            flow.has_quit = True

        prompt = "The operator's code closes the game."
        keypad = EntryScene(flow, "Operator", prompt, "Close", accept, is_secret=True)
        self._keypad, self._idle_for = keypad, 0.0
        flow.stage.push(keypad)
