"""The settings scene."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial

from pygame import Surface

from freecell.profile.preferences import Preferences
from freecell.table.actions import Sign
from freecell.text import menus
from freecell.text import settings as text
from freecell.text.phrase import Phrase
from freecell.text.settings import OPTIONS, Page
from freecell.ui.art.diagram import diagram
from freecell.ui.art.look import Look
from freecell.ui.art.theme import Type
from freecell.ui.board.regions import table_layout
from freecell.ui.geometry import GAP, ROW, Box, Size
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import Item, page, tabs
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.scenes.settings.online_page import OnlinePage
from freecell.ui.stage.routes import Fullscreen, Go, PickDeal
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_SAMPLE = "AS | KH | QC | JD | TS | 7H"


class SettingsScene(Scene):
    def __init__(
        self,
        ui: Ui,
        preferences: Preferences,
        is_fullscreen: Callable[[], bool],
        online: OnlinePage | None,
    ) -> None:
        super().__init__(ui)
        self._preferences, self._is_fullscreen, self._online = preferences, is_fullscreen, online
        self.page = Page.GAME

    def compose(self) -> Iterator[Widget]:
        height = 470 if self.look.screen.is_wide else 400
        frame, room = page(self.look.screen, menus.SETTINGS(), self.back, height=height)
        panel, arrow, heading = frame
        # Its icon finds it for someone who cannot read the present language.
        globe, rest = heading.box.cut_right(ROW + GAP)
        yield from (panel, arrow, replace(heading, box=rest))
        yield Button(globe, "", self.ui.link(Go.LANGUAGE), "globe")
        bar, room = room.cut_top(ROW)
        names = {each: text.PAGE_NAMES[each] for each in (Page if self._online else OPTIONS)}
        yield from tabs(bar, names, self.page, partial(setattr, self, "page"))
        if self._online and self.page is Page.ONLINE:
            yield from self._online.compose(room)
            return
        hidden = ["fullscreen"] if self.ui.is_kiosk else []
        options = [option for option in OPTIONS[self.page] if option.setting not in hidden]
        if self.page is Page.LOOK:
            sample, room = room.cut_bottom(room.h / 3)
            yield Picture(sample, _sample_cards, self.look.style)
        rows = iter(room.rows(len(options) + (self.page is Page.GAME), GAP / 2))
        if self.page is Page.GAME:
            control = yield from _row(next(rows), menus.DEAL_NUMBER, text.DEAL_NUMBER_ABOUT)
            yield Item(text.TYPE_A_NUMBER, self.ui.link(PickDeal()), "keypad").at(control)
        for row, (setting, title, about, choices) in zip(rows, options, strict=True):
            boxes = (yield from _row(row, title, about)).columns(len(choices), GAP / 2)
            for box, (value, label) in zip(boxes, choices.items(), strict=True):
                item = Item(label, partial(self._change, setting, value), name=(title, label))
                is_chosen = self._value(setting) == value
                yield replace(item.at(box), kind="chosen" if is_chosen else "plain")

    def handle(self, action: Action) -> None:
        if isinstance(action, Sign) and self.page is Page.GAME and action.sign.isdigit():
            self.ui.tell(PickDeal(action.sign))
        else:
            super().handle(action)

    def _value(self, setting: str) -> object:
        if setting == "fullscreen":
            return self._is_fullscreen()
        return getattr(self._preferences.current, setting)

    def _change(self, setting: str, value: object) -> None:
        if setting == "fullscreen":
            self.ui.tell(Fullscreen(bool(value)))
        else:
            self._preferences.change(**{setting: value})
        if setting in ("sound", "volume"):
            self.ui.tell(Sound("home"))


def _sample_cards(look: Look, size: Size) -> Surface:
    """With the index that the table would have, whatever their own size."""
    return diagram(_SAMPLE, look, size, table_layout(look).style.large_index)


def _row(row: Box, title: Phrase, about: Phrase) -> Generator[Widget, None, Box]:
    """A setting's name and meaning. Returns the room for its control."""
    yield Panel(row, "well")
    control, words = row.inset(GAP, 0).centred(h=ROW + 8).cut_right(min(300, row.w * 0.5))
    over, under = words.cut_top(22, 0)
    yield Text(over, title(), Type.STRONG)
    yield Text(under, about(), Type.CAPTION, "muted", at_top=True)
    return control.centred(h=ROW)
