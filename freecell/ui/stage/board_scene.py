"""What the scenes that show a position share."""

from collections.abc import Iterator

from pygame import Rect

from freecell.engine import Position
from freecell.text.figures import listed
from freecell.ui.art.look import Look
from freecell.ui.board.board import Board
from freecell.ui.board.layout import Layout
from freecell.ui.menus.spoken import focus, lines
from freecell.ui.menus.table_frame import TableFrame
from freecell.ui.menus.widgets import Panel, Text
from freecell.ui.stage.scene import Scene


class BoardScene(Scene):
    board: Board
    frame: TableFrame
    kind_of_frame: type[TableFrame] = TableFrame
    is_menu = False
    is_silent = False
    _laid_out_for: Look | None = None

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def is_moving(self) -> bool:
        return self.board.is_lively

    def arrange(self) -> Layout:
        raise NotImplementedError

    def keep_clear(self) -> list[list[Rect]]:
        """The words in the bars give way first, and then the part of a card below its index."""
        layout, position = self.board.layout, self.position
        cards = [layout.rect(position, pile, len(position.cards(pile))) for pile in position.piles]
        cards.append(layout.home)
        below = layout.style.size[1] - layout.style.strip
        indices = [Rect(each.topleft, (each.w, each.h - below)) for each in cards]
        rect, widgets = self.look.screen.rect, self.menu.widgets
        bars = [rect(each.box) for each in widgets if isinstance(each, Panel)]
        tools = [rect(self.frame.tools)]
        return [[*cards, *bars], [*cards, *tools], [*indices, *tools]]

    def status(self) -> str:
        """The bar at the top, in words."""
        texts = (widget for widget in self.menu.widgets if isinstance(widget, Text))
        return listed(each.words for each in texts if each.box.y < self.frame.cards.y)

    def spoken(self) -> Iterator[str]:
        yield from lines(w for w in self.menu.widgets if w.box.y >= self.frame.cards.y)
        yield focus(self.menu)

    def lay_out(self) -> None:
        look = self._laid_out_for = self.look
        self.frame = self.kind_of_frame.of(look.screen, look.style.left_handed)
        tell = (lambda _: None) if self.is_silent else self.ui.tell
        self.board = Board(look, self.arrange(), self.position, tell)

    def refresh(self) -> None:
        if self._laid_out_for is not self.look:
            self.lay_out()
        super().refresh()

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def cover(self) -> None:
        super().cover()
        self.board.finish()
