"""A question with a few answers."""

from collections.abc import Iterator
from functools import partial

from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW
from freecell.ui.menus.parts import Item, buttons, card
from freecell.ui.menus.widgets import Text, Widget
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
        screen, ask = self.look.screen, self.ask
        height = (
            self.look.height_of(ask.question, Type.BODY, min(_WIDTH, screen.box.w - 7 * GAP)) + GAP
        )
        panel, room = card(screen, _WIDTH, 36 + height + ROW + 3 * GAP)
        title, room = room.cut_top(36)
        answers, question = room.cut_bottom(ROW, 2 * GAP)
        yield panel
        yield Text(title, ask.title, Type.HEADING)
        yield Text(question, ask.question, ink="muted", at_top=True)
        items = [Item(choice.label, partial(self._choose, choice)) for choice in ask.choices]
        yield from buttons(answers.shares([len(item.label()) + 6 for item in items]), items)

    def _choose(self, choice: Choice) -> None:
        self.back()
        if isinstance(choice.then, Route):
            self.ui.tell(choice.then)
        elif choice.then:
            choice.then()
