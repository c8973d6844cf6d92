"""The tutorial: the real table, on a few small positions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from freecell.coach.answers import Question
from freecell.coach.coach import Pointer
from freecell.table.actions import Command
from freecell.table.cursor import CURSOR_COMMANDS
from freecell.table.events import Jumped, Played, Refused
from freecell.table.lessons import Lesson, Step
from freecell.ui.assets import asset
from freecell.ui.board.marks import Emphasis
from freecell.ui.input.mapper import Device
from freecell.ui.menus.parts import Item
from freecell.ui.menus.widgets import Widget
from freecell.ui.scenes.dialogs.question import Choice
from freecell.ui.scenes.play.bars import can_move
from freecell.ui.scenes.play.play import PlayScene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_HOW = {
    Device.MOUSE: "Drag it there.",
    Device.TOUCH: "Drag it there with a finger.",
    Device.KEYBOARD: "Steer with Tab or the arrows; {} picks and places.",
    Device.GAMEPAD: "Steer with the D-pad; the {} button picks and places.",
}
_QUICKLY = {
    Device.MOUSE: "A click sends it there, or you can drag it.",
    Device.TOUCH: "A tap sends it there, or you can drag it.",
}


class TutorialScene(PlayScene):
    def __init__(self, flow: Flow, number: int = 0) -> None:
        text = asset("tutorial.toml").read_bytes()
        self._lessons = msgspec.toml.decode(text, type=dict[str, list[Lesson]])["lessons"]
        self._number = number
        super().__init__(flow, self._lessons[number].table())

    @property
    def step(self) -> Step | None:
        return next(iter(self._lessons[self._number].steps_left(self.table.game)), None)

    def questions(self) -> Iterable[Question]:
        return ()

    def compose(self) -> Iterator[Widget]:
        progress = ("Lesson", f"{self._number + 1} of {len(self._lessons)}")
        facts = [progress, can_move(self.position)]
        yield from self.frame.status_bar(self._lessons[self._number].title, facts)
        leave = Item("Leave", self.flow.title, "cross", cap=self.pad_button(Command.CANCEL))
        yield from self.frame.toolbar([leave], [])

    def obey(self, command: Command) -> None:
        is_cancel = command in (Command.ESCAPE, Command.CANCEL)
        if command in CURSOR_COMMANDS or (is_cancel and (self.table.selection or self.has_cards)):
            super().obey(command)
        elif is_cancel or command is Command.MENU:
            words = "You can take it again from How to play."
            self.flow.ask(
                "Leave the tutorial?", words, Choice("Stay"), Choice("Leave", self.flow.title)
            )

    def hear(self) -> None:
        if not self.toast.sentence and (step := self.step):
            device = self.stage.device
            how = _HOW[device].format(self.control_for(Command.CONFIRM))
            if self.flow.dealer.settings.tap == "move" and step.is_quick_move(self.position):
                how = _QUICKLY.get(device, how)
            self.toast.hold(f"{step.say} {how}", "cap")

    def show_cues(self) -> None:
        table, played = self.table, self.table.cues[-1:]
        lesson = self._lessons[self._number]
        if played and isinstance(played[0], Played) and not lesson.can_go_on(table.game):
            table.game.undo()
            table.cues[-1:] = [Jumped(), Refused("That is allowed, but follow the arrow for now.")]
        super().show_cues()

    def emphasise(self) -> Emphasis:
        emphasis = replace(super().emphasise(), last_moved=())
        if (step := self.step) and (move := step.move(self.position)):
            pointer = Pointer(move, "", is_hint=True)
            emphasis.point_at(self.board.layout, self.position, pointer)
        return emphasis

    def celebrate(self) -> None:
        if self._number + 1 == len(self._lessons):
            super().celebrate()

    def move_on(self) -> None:
        flow = self.flow
        if self._number + 1 < len(self._lessons):
            self.stage.reset(TutorialScene(flow, self._number + 1))
            return
        flow.dealer.change_settings(has_learnt=True)
        flow.title()
        words = (
            "A real deal starts from the Aces. Undo costs nothing, Hint is there if you are stuck, "
            "and How to play has the rest."
        )
        flow.ask("Well played!", words, Choice("Play", flow.games.free_play), Choice("Later"))
