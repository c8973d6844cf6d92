"""A question with a few answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW
from freecell.ui.menus.parts import Item, buttons, card
from freecell.ui.menus.widgets import Text, Widget
from freecell.ui.stage.scene import Scene

if TYPE_CHECKING:
    from freecell.ui.router.router import Flow

_WIDTH = 420


@dataclass(frozen=True)
class Choice:
    label: str
    then: Callable[[], object] | None = None


class Dialog(Scene):
    is_overlay = True

    def __init__(self, flow: Flow, title: str, question: str, *choices: Choice) -> None:
        super().__init__(flow)
        self.title = title
        self.question = question
        self._choices = choices

    def compose(self) -> Iterator[Widget]:
        screen = self.look.screen
        words = self.look.write(self.question, Type.BODY, "text", (screen.px(_WIDTH), 10**4))
        height = words.height / screen.scale + GAP
        panel, room = card(screen, _WIDTH, 36 + height + ROW + 3 * GAP)
        title, room = room.cut_top(36)
        answers, question = room.cut_bottom(ROW, 2 * GAP)
        yield panel
        yield Text(title, self.title, Type.HEADING)
        yield Text(question, self.question, ink="muted", at_top=True)
        items = [Item(choice.label, partial(self._choose, choice)) for choice in self._choices]
        yield from buttons(answers.shares([len(item.label) + 6 for item in items]), items)

    def _choose(self, choice: Choice) -> None:
        self.stage.pop()
        if choice.then:
            choice.then()
