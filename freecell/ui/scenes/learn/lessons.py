"""The list of lessons."""

from collections.abc import Iterator

from freecell.text import lessons as text
from freecell.text.help import TUTORIAL
from freecell.ui.geometry import ROW, stacked
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.stage.routes import OpenLesson, Tutorial
from freecell.ui.stage.scene import Scene


class LessonsScene(Scene):
    def compose(self) -> Iterator[Widget]:
        ui, settings = self.ui, self.ui.settings
        items = [(TUTORIAL, ui.link(Tutorial()), settings.has_learnt)]
        items += (
            (words.title, ui.link(OpenLesson(kind)), kind in settings.lessons_done)
            for kind, words in text.LESSONS.items()
        )
        is_wide = self.look.screen.is_wide
        room = yield from self.framed(text.LESSONS_ON_WINNING(), 640, 350)
        about, room = room.cut_top(ROW, 0)
        yield Text(about, text.ALL_LESSONS(), ink="muted")
        if is_wide:
            first, *rows = room._replace(h=stacked(4, ROW + 10)).rows(4)
            boxes = [first, *(box for row in rows for box in row.columns(2))]
        else:
            boxes = room._replace(h=stacked(len(items), ROW + 10)).rows(len(items))
        due = next((title for title, _, is_done in items if not is_done), None)
        self.menu.focus = self.menu.focus or due
        for box, (title, open_it, is_done) in zip(boxes, items, strict=True):
            button = Button(title, open_it, "check" * is_done)
            yield button.at(box, "primary" if title is due else "plain")
