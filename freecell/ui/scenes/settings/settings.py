"""The settings scene."""

from collections.abc import Callable, Generator, Hashable, Iterator
from functools import partial

from pygame import Surface

from freecell.table.actions import Sign
from freecell.ui.art.diagram import diagram
from freecell.ui.art.look import Look
from freecell.ui.art.theme import Type
from freecell.ui.board.regions import table_layout
from freecell.ui.geometry import GAP, ROW, Box, Size
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import page, tabs
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.scenes.settings.online_page import OnlinePage
from freecell.ui.scenes.settings.options import PAGES
from freecell.ui.stage.scene import Scene

_SAMPLE = "AS | KH | QC | JD | TS | 7H"


class SettingsScene(Scene):
    page = "Game"

    def watched(self) -> Hashable:
        exchange = self.flow.exchange
        return exchange and self.page == "Online" and exchange.state

    def compose(self) -> Iterator[Widget]:
        exchange = self.flow.exchange
        height = 470 if self.look.screen.is_wide else 400
        frame, room = page(self.look.screen, "Settings", self.back, height=height)
        yield from frame
        bar, room = room.cut_top(ROW)
        names = [*PAGES, "Online"] if exchange else list(PAGES)
        yield from tabs(bar, names, self.page, partial(setattr, self, "page"))
        if exchange and self.page == "Online":
            yield from OnlinePage(self.flow, exchange).compose(room)
            return
        options = [o for o in PAGES[self.page] if o.setting != "fullscreen" or not self.flow.kiosk]
        if self.page == "Look":
            sample, room = room.cut_bottom(room.h / 3)
            yield Picture(sample, _sample_cards, self.look.style)
        rows = iter(room.rows(len(options) + (self.page == "Game"), GAP / 2))
        if self.page == "Game":
            control = yield from _row(next(rows), "Deal number", "Play any deal by its number.")
            yield Button(control, "Type a number", self.flow.games.choose_deal, "keypad")
        for row, option in zip(rows, options, strict=True):
            control = yield from _row(row, option.title, option.about)
            boxes = control.columns(len(option.choices), GAP / 2)
            for box, (label, value) in zip(boxes, option.choices.items(), strict=True):
                is_chosen = self._value(option.setting) == value
                yield Button(
                    box,
                    label,
                    self._setter(option.setting, value),
                    kind="chosen" if is_chosen else "plain",
                    name=f"{option.title}: {label}",
                )

    def handle(self, action: Action) -> None:
        if isinstance(action, Sign) and self.page == "Game" and action.sign.isdigit():
            self.flow.games.choose_deal()
            self.stage.top.menu.set_text(action.sign)
        else:
            super().handle(action)

    def _value(self, setting: str) -> object:
        if setting == "fullscreen":
            return self.flow.display.fullscreen
        return getattr(self.flow.dealer.settings, setting)

    def _setter(self, setting: str, value: object) -> Callable[[], None]:
        if setting == "fullscreen":
            return partial(self.flow.set_fullscreen, bool(value))
        return partial(self._change, setting, value)

    def _change(self, setting: str, value: object) -> None:
        self.flow.dealer.change_settings(**{setting: value})
        if setting in ("sound", "volume"):
            self.stage.sounds.play("home")


def _sample_cards(look: Look, size: Size) -> Surface:
    """With the index that the table would have, whatever their own size."""
    return diagram(_SAMPLE, look, size, table_layout(look).style.large_index)


def _row(row: Box, title: str, about: str) -> Generator[Widget, None, Box]:
    """A setting's name and meaning. Returns the room for its control."""
    yield Panel(row, "well")
    control, words = row.inset(GAP, 0).centred(h=ROW).cut_right(min(300, row.w * 0.5))
    over, under = words.cut_top(22, 0)
    yield Text(over, title, Type.STRONG)
    yield Text(under, about, Type.CAPTION, "muted")
    return control
