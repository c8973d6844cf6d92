"""What all scenes share."""

from __future__ import annotations

import datetime as dt
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING

from pygame import Rect

from freecell.coach.answers import Question
from freecell.table.actions import Command, LetGo
from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action, Device
from freecell.ui.menus.menu import Menu
from freecell.ui.menus.pad_prompts import menu_prompts
from freecell.ui.menus.prompts import control_for
from freecell.ui.menus.widgets import Button, Widget

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_SHADE_STRIP = 120


class Scene:
    """Describes its widgets in `compose`, which is called again whenever they may have changed."""

    is_overlay = False
    """Whether the scene beneath shows through."""
    fades_in = True
    is_menu = True
    """Whether a gamepad's player is told how to work it as one."""
    shoulders_turn = "Tabs"

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.stage = flow.stage
        self.menu = Menu(self.stage.toolkit, self.look)
        self._composed_for: Hashable = None
        self._prompts: list[Stamp] = []

    @property
    def look(self) -> Look:
        return self.stage.look

    @property
    def is_moving(self) -> bool:
        return False

    @property
    def has_cards(self) -> bool:
        """Whether a gesture has cards in hand."""
        return False

    @property
    def board_date(self) -> dt.date | None:
        """The daily deal whose results from the server it shows."""
        return None

    @property
    def room_for_news(self) -> Rect:
        return Rect((0, 0), self.look.screen.size)

    def compose(self) -> Iterable[Widget]:
        raise NotImplementedError

    def watched(self) -> Hashable:
        """Whatever the widgets show that changes with no action of the player's."""
        return None

    def questions(self) -> Iterable[Question]:
        """What the solver should work on for this scene, the most pressing first."""
        return ()

    def hear(self) -> None:
        """Once a frame, after the input and the solver's answers, while this is the top scene."""

    def refresh(self) -> None:
        wanted = (self.stage.revision, self.look, self.watched())
        if wanted != self._composed_for:
            self._composed_for = wanted
            self.menu.show(self.compose(), self.look)
            self._prompts = self._draw_prompts()

    def handle(self, action: Action) -> None:
        if action in (Command.ESCAPE, Command.CANCEL):
            self.back()
        elif isinstance(action, Command):
            self.menu.navigate(action)
        else:
            self.menu.handle(action)

    def cover(self) -> None:
        """Another scene is about to open over this one."""
        self.menu.handle(LetGo())

    def back(self) -> None:
        self.stage.pop()

    def update(self, seconds: float) -> None:
        """One fixed step, while this is the top scene."""

    def backdrop(self, ahead: float) -> list[Stamp]:
        """What lies under the widgets."""
        if self.is_overlay:
            width, height = self.look.screen.size
            shade = self.look.plate((width, _SHADE_STRIP), 0, "#00000090")
            return [Stamp(shade, 0, y) for y in range(0, height, _SHADE_STRIP)]
        return [Stamp(self.look.felt, 0, 0)]

    def stamps(self, ahead: float) -> list[Stamp]:
        has_focus = self.stage.shows_focus and self.stage.top is self
        return [
            *self.backdrop(ahead),
            *self.menu.stamps(has_focus, self.pad_button(Command.CONFIRM)),
            *self._prompts,
        ]

    def _draw_prompts(self) -> list[Stamp]:
        stage, pad, widgets = self.stage, self.pad_button, self.menu.widgets
        if not (self.is_menu and stage.device is Device.GAMEPAD and stage.top is self):
            return []
        prompts = [(pad(Command.CONFIRM), "Pick")]
        if len(stage.scenes) > 1:
            prompts.append((pad(Command.CANCEL), "Go back"))
        if any(isinstance(widget, Button) and widget.kind == "tab" for widget in widgets):
            prompts.append((f"{pad(Command.UNDO)} {pad(Command.REDO)}", self.shoulders_turn))
        return menu_prompts(self.look, prompts, widgets)

    def control_for(self, command: Command) -> str:
        """Its key or button on the device in hand, if it has one."""
        return control_for(command, self.stage.device, self.flow.dealer.settings.swap_a_and_b)

    def pad_button(self, command: Command) -> str:
        return self.control_for(command) if self.stage.device is Device.GAMEPAD else ""
