"""The player's own card sets, one at a time, with a preview."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import Surface

from freecell.actions import Command
from freecell.text import own_art as text
from freecell.text.figures import dotted
from freecell.text.tutorial import PROGRESS
from freecell.ui.art.card_set import CardSet, folders_of_sets
from freecell.ui.art.diagram import diagram
from freecell.ui.art.look import Look
from freecell.ui.art.own_picture import Unusable, name_of
from freecell.ui.art.theme import Type
from freecell.ui.geometry import ROW, Size
from freecell.ui.input.mapper import Action
from freecell.ui.menus.menu import TURNS
from freecell.ui.menus.parts import between_arrows
from freecell.ui.menus.widgets import Button, Picture, Text, Widget
from freecell.ui.stage.routes import UseCardSet
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_SAMPLE = "AS | KH QC | JD TS | 8C 7H"


class CardSetsScene(Scene):
    def __init__(self, ui: Ui, first: Path | None) -> None:
        super().__init__(ui)
        self._folders = folders_of_sets(ui.look.saves)
        names = [each.name for each in self._folders]
        wanted = first.name if first else ui.settings.card_set
        self._index = names.index(wanted) if wanted in names else 0
        self._turn(0)

    def compose(self) -> Iterator[Widget]:
        room = yield from self.framed(text.CARD_SETS(), 560, 420 if self._folders else 180)
        note, room = room.at_least(290 if self._folders else 70).cut_bottom(
            50 if self._folders else 70
        )
        yield Text(note, text.HOW_TO_ADD(), Type.CAPTION if self._folders else Type.BODY, "muted")
        if not self._folders:
            return
        folder, (head, room) = self._folders[self._index], room.cut_top(ROW)
        earlier = Button("", partial(self._turn, -1), "back", name="earlier")
        later = Button("", partial(self._turn, 1), "next")
        others = self._folders[1:]
        place = PROGRESS(number=self._index + 1, count=len(self._folders))
        title = dotted([self._name, place * bool(others)])
        yield from between_arrows(head, title, earlier.needing(others), later.needing(others))
        button, room = room.cut_bottom(ROW)
        if self._trouble:
            yield Text(room, self._trouble, ink="warning", align="centre")
        else:
            yield Picture(room, partial(_preview, folder), folder)
            yield Button(text.USE_THESE, partial(self._use, folder)).at(button, "primary")

    def handle(self, action: Action) -> None:
        if isinstance(action, Command) and action in TURNS:
            self._turn(TURNS[action])
        else:
            super().handle(action)

    def _turn(self, step: int) -> None:
        if self._folders:
            self._index = (self._index + step) % len(self._folders)
            try:
                self._name, self._trouble = CardSet.at(self._folders[self._index]).name, ""
            except Unusable as why:
                self._name, self._trouble = name_of(self._folders[self._index]), str(why)

    def _use(self, folder: Path) -> None:
        self.back()
        self.ui.tell(UseCardSet(folder))


def _preview(folder: Path, look: Look, size: Size) -> Surface:
    return diagram(
        _SAMPLE, look.changed(look.screen, look.style._replace(card_set=folder.name)), size
    )
