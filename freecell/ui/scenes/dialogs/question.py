"""A question with a few answers."""

from collections.abc import Iterator
from functools import partial

from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, stacked
from freecell.ui.menus.parts import buttons, grid, shared_row, widths_needed
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import Ask, Choice, Route
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_WIDTH = 420


class QuestionScene(Scene):
    is_overlay = True

    def __init__(self, ui: Ui, ask: Ask) -> None:
        super().__init__(ui)
        self.ask = ask

    def compose(self) -> Iterator[Widget]:
        ask, width = self.ask, min(_WIDTH, self.look.screen.box.w - 7 * GAP)
        items = [Button(choice.label, partial(self._choose, choice)) for choice in ask.choices]
        is_one_row = sum(widths_needed(self.look, items)) + GAP * len(items) <= width
        rows = stacked(1 if is_one_row else (len(items) + 1) // 2)
        height = self.look.height_of(ask.question, Type.BODY, width) + rows + 3 * GAP
        room = yield from self.dialog(ask.title, _WIDTH, height)
        answers, question = room.cut_bottom(rows, 2 * GAP)
        yield Text(question, ask.question, ink="muted", at_top=True)
        if is_one_row:
            yield from buttons(shared_row(self.look, answers, items), items)
        else:
            yield from grid(answers, items)

    def _choose(self, choice: Choice) -> None:
        self.back()
        if isinstance(choice.then, Route):
            self.ui.tell(choice.then)
        elif choice.then:
            choice.then()
