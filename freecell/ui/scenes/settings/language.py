"""The choice of language. Each is listed in its own name."""

from collections.abc import Iterator
from functools import partial

from freecell.profile.preferences import Preferences
from freecell.text import language as text
from freecell.text.phrase import LOCAL_LETTERS, USUAL_LETTERS
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.menus.parts import card
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class LanguageScene(Scene):
    is_overlay = True

    def __init__(self, ui: Ui, preferences: Preferences) -> None:
        super().__init__(ui)
        self._preferences = preferences
        self.menu.focus = ui.settings.language or text.OF_THE_SYSTEM

    def compose(self) -> Iterator[Widget]:
        settings, change = self.ui.settings, self._preferences.change
        names = {"": text.OF_THE_SYSTEM()} | {code: text.own_name(code) for code in text.codes()}
        across = 2 if len(names) <= 10 else 3
        rows = -(-len(names) // across)
        height = ROW + stacked(rows, 44) + ROW + 20 + 3 * GAP
        room = yield from card(self.look.screen, 400, height)
        room = yield from self.heading(room, text.LANGUAGE())
        letters, room = room.cut_bottom(ROW + 20, 2 * GAP)
        boxes = (box for row in room.rows(rows) for box in row.columns(across))
        for box, (code, name) in zip(boxes, names.items(), strict=False):
            button = Button(name, partial(change, language=code), name=code or text.OF_THE_SYSTEM)
            yield button.at(box, "chosen" if code == settings.language else "plain")
        if LOCAL_LETTERS() != USUAL_LETTERS():
            caption, letters = letters.cut_top(20, 0)
            yield Text(caption, text.CARD_LETTERS(), Type.CAPTION, "muted")
            for box, label in zip(letters.columns(2), (USUAL_LETTERS, LOCAL_LETTERS), strict=True):
                is_local = label is LOCAL_LETTERS
                choose = partial(change, local_letters=is_local)
                button = Button(label, choose, name="local" if is_local else "usual")
                yield button.at(box, "chosen" if is_local == settings.local_letters else "plain")
