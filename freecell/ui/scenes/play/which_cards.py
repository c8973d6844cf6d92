"""Asks which rank, or which card, Find should light."""

from collections.abc import Callable, Iterator
from functools import partial

from freecell.actions import Command, Sign
from freecell.engine import Suit
from freecell.text import controls, speech
from freecell.text.phrase import rank_names
from freecell.ui.geometry import GAP, ROW, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Button, Widget
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui


class WhichCardsScene(Scene):
    is_overlay = True

    def __init__(self, ui: Ui, find: Callable[[int | None, Suit | None], object]) -> None:
        super().__init__(ui)
        self._find = find
        self._suit: Suit | None = None
        """None for all four."""

    def compose(self) -> Iterator[Widget]:
        room = yield from self.dialog(controls.WHICH_CARDS(), 420, stacked(4) + GAP)
        stop, room = room.cut_bottom(ROW, 2 * GAP)
        suits, *rows = room.rows(3)
        for box, suit in zip(suits.columns(len(Suit)), Suit, strict=True):
            button = Button(suit.sign, partial(self._narrow, suit), is_choice=True)
            yield button.at(box, "chosen" if suit is self._suit else "plain")
        boxes = (box for row in rows for box in row.columns(7, GAP / 2))
        for rank, (box, name) in enumerate(zip(boxes, rank_names(), strict=False), 1):
            yield Button(name, partial(self._choose, rank), spoken=speech.rank_name(rank)).at(box)
        yield Button(controls.STOP_FINDING, partial(self._choose, None)).at(stop, "primary")

    def handle(self, action: Action) -> None:
        if action is Command.FIND:
            self._choose(None)
        elif isinstance(action, Sign) and (rank := speech.rank_of_key(action.sign)):
            self._choose(rank)
        else:
            super().handle(action)

    def _narrow(self, suit: Suit) -> None:
        self._suit = None if suit is self._suit else suit

    def _choose(self, rank: int | None) -> None:
        self.back()
        self._find(rank, self._suit)
