"""The settings scene."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from functools import partial

from freecell.table.actions import Sign
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box, stacked
from freecell.ui.input.mapper import Action
from freecell.ui.menus.widgets import Button, Text, Widget
from freecell.ui.scenes.parts import page
from freecell.ui.stage import Scene

_ON_OFF: dict[str, object] = {"On": True, "Off": False}


@dataclass(frozen=True)
class _Option:
    setting: str
    title: str
    about: str
    choices: dict[str, object]


_OPTIONS = (
    _Option(
        "cells", "Free cells", "Fewer is harder. From the next deal.", {"4": 4, "3": 3, "2": 2}
    ),
    _Option("auto_home", "Auto-home", "Safe cards go home by themselves.", _ON_OFF),
    _Option(
        "tap",
        "A tap on a card",
        "Dragging works either way.",
        {"Moves it": "move", "Selects it": "select"},
    ),
    _Option("show_clock", "Clock", "Hidden, it still runs.", {"Show": True, "Hide": False}),
    _Option("fullscreen", "Fullscreen", "F11 switches too.", _ON_OFF),
)


class SettingsScene(Scene):
    def compose(self) -> Iterator[Widget]:
        count = len(_OPTIONS) + 1
        frame, room = page(self.look.screen, "Settings", self.back, height=440)
        yield from frame
        rows = room.centred(h=stacked(count, ROW, 2.5 * GAP)).rows(count, 0)
        control = yield from _row(rows[0], "Deal number", "Play any deal by its number.")
        yield Button(control, "Type a number", self.flow.choose_deal, "keypad")
        for row, option in zip(rows[1:], _OPTIONS, strict=True):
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
        if isinstance(action, Sign) and action.sign.isdigit():
            self.flow.choose_deal()  # the digit follows as text, and lands in the field
        else:
            super().handle(action)

    def _value(self, setting: str) -> object:
        if setting == "fullscreen":
            return self.flow.display.fullscreen
        return getattr(self.flow.dealer.settings, setting)

    def _setter(self, setting: str, value: object) -> Callable[[], None]:
        if setting == "fullscreen":
            return partial(self.flow.set_fullscreen, bool(value))
        return partial(self.flow.dealer.change_settings, **{setting: value})


def _row(row: Box, title: str, about: str) -> Generator[Widget, None, Box]:
    """A setting's name and meaning. Returns the room for its control."""
    control, words = row.centred(h=ROW).cut_right(min(300, row.w * 0.5))
    over, under = words.cut_top(22, 0)
    yield Text(over, title, Type.STRONG)
    yield Text(under, about, Type.CAPTION, "muted")
    return control
