"""The pages of the settings: each option, with its values and its words."""

from enum import Enum, auto
from typing import NamedTuple

from freecell.engine import EVERY_CELL_COUNT
from freecell.text.phrase import Phrase, _, pgettext


class Page(Enum):
    GAME = auto()
    CONTROLS = auto()
    LOOK = auto()
    EFFECTS = auto()
    ONLINE = auto()


class Option(NamedTuple):
    setting: str
    """Its field in `profile.formats.Settings`."""
    title: Phrase
    about: Phrase
    choices: dict[object, Phrase]


ONLINE = _("Online")
PAGE_NAMES = {
    Page.GAME: _("Game"),
    Page.CONTROLS: _("Controls"),
    Page.LOOK: _("Look"),
    Page.EFFECTS: _("Effects"),
    Page.ONLINE: ONLINE,
}
DEAL_NUMBER_ABOUT = _("Play any deal by its number.")
TYPE_A_NUMBER = _("Type a number")
BINDINGS_ABOUT = _("Choose what each one does.")
CHANGE = _("Change")
_LEFT = _("Left")
_AUTO = _("Auto")
_MUTE = _("Mute")
ON_OFF: dict[object, Phrase] = {True: _("On"), False: _("Off")}

_SHOW_HIDE: dict[object, Phrase] = {True: _("Show"), False: _("Hide")}

OPTIONS = {
    Page.GAME: (
        Option(
            "cells",
            _("Free cells"),
            _("From the next FreeCell deal on."),
            {cells: Phrase(str(cells)) for cells in EVERY_CELL_COUNT},
        ),
        Option(
            "winnable_only",
            _("New deals"),
            _("A number that you type is always dealt."),
            {True: pgettext("new deals", "Winnable"), False: _("Any")},
        ),
        Option(
            "verdict",
            _("Can I still win?"),
            _("The answer marks a game as assisted."),
            {"always": _("Always"), "ask": _("If I ask"), "never": _("Never")},
        ),
        Option(
            "show_clock",
            _("Clock"),
            _("It keeps running while hidden."),
            _SHOW_HIDE,
        ),
        Option("show_moves", _("Move counter"), _("It keeps counting while hidden."), _SHOW_HIDE),
    ),
    Page.CONTROLS: (
        Option(
            "tap",
            _("A tap on a card"),
            _("Dragging works either way."),
            {"move": _("Moves it"), "select": _("Selects it")},
        ),
        Option(
            "left_handed",
            _("Hand"),
            _("{left} mirrors the cells and the buttons.").naming(left=_LEFT),
            {True: _LEFT, False: _("Right")},
        ),
        Option(
            "swap_a_and_b",
            _("Gamepad picks with"),
            _("Many handhelds swap A and B."),
            {False: Phrase("A"), True: Phrase("B")},
        ),
        Option("patient_touch", _("Patient touch"), _("For slow or shaky presses."), ON_OFF),
        Option("auto_home", _("Auto-home"), _("Safe cards go home by themselves."), ON_OFF),
    ),
    Page.LOOK: (
        Option(
            "theme",
            _("Table"),
            _("The cloth and the menus."),
            {"felt": _("Felt"), "dark": _("Dark"), "contrast": _("Contrast")},
        ),
        Option(
            "deck",
            _("Cards"),
            _("{auto} is large on a small screen.").naming(auto=_AUTO),
            {"auto": _AUTO, "classic": _("Classic"), "large": _("Large")},
        ),
        Option(
            "colours",
            _("Suit colours"),
            _("Banded gives red cards a stripe."),
            {"two": _("Two"), "four": _("Four"), "banded": _("Banded")},
        ),
        Option(
            "text_size",
            _("Text size"),
            _("In per cent. Long pages scroll."),
            {size: Phrase(str(size)) for size in (100, 125, 150)},
        ),
        Option("fullscreen", _("Fullscreen"), _("The game fills the screen."), ON_OFF),
    ),
    Page.EFFECTS: (
        Option(
            "speed",
            _("Animation"),
            _("How fast cards fly."),
            {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")},
        ),
        Option("reduced_motion", _("Reduced motion"), _("Nothing flies, shakes or fades."), ON_OFF),
        Option(
            "sound",
            _("Sound"),
            _("{mute} leaves the volume as it is.").naming(mute=_MUTE),
            {True: _("On"), False: _MUTE},
        ),
        Option(
            "volume",
            _("Volume"),
            _("From soft to loud."),
            {level: Phrase(str(level)) for level in range(1, 6)},
        ),
        Option("rumble", _("Rumble"), _("When a move is refused."), ON_OFF),
        Option("speech", _("Speech"), _("Reads the game aloud. Also F8."), ON_OFF),
    ),
}
