"""The settings scene."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Surface

from freecell.actions import Sign
from freecell.profile.preferences import Preferences
from freecell.text import controls, greyed, menus, own_art
from freecell.text import settings as text
from freecell.text.figures import listed
from freecell.text.phrase import Phrase
from freecell.text.settings import OPTIONS, Page
from freecell.ui.art.diagram import diagram
from freecell.ui.art.look import Look
from freecell.ui.art.own_cloth import CLOTH
from freecell.ui.art.theme import Type
from freecell.ui.board.regions import has_large_index
from freecell.ui.geometry import GAP, ROW, Box, Size, stacked
from freecell.ui.host.sound import Sound
from freecell.ui.input.mapper import Action
from freecell.ui.menus.parts import WithRoom, shared_row, tabs
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.scenes.settings.online_page import OnlinePage
from freecell.ui.stage.routes import Fullscreen, Go, PickDeal, ShowCardSets
from freecell.ui.stage.scene import Scene
from freecell.ui.stage.ui import Ui

_OWN = "own"
"""The choice of a player's own cards or cloth."""
_NONE_OF_THEIR_OWN: dict[str, dict[str, object]] = {"deck": {"card_set": ""}, "theme": {"cloth": 0}}
"""What else is set by choosing one of ours."""
_NARROW = 420
_SAMPLE = "AS | KH | QC | JD | TS | 7H"


class SettingsScene(Scene):
    is_at_leisure = True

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

    @property
    def _has_a_cloth(self) -> bool:
        return (self.look.saves / CLOTH).is_file()

    def compose(self) -> Iterator[Widget]:
        height = 470 if self.look.screen.is_wide else 400
        # Its icon finds it for someone who cannot read the present language.
        globe = Button("", self.ui.link(Go.LANGUAGE), "globe")
        is_crowded = self.ui.policy.players_take_turns
        to_help = [] if is_crowded else [Button("", self.ui.link(Go.HELP), "question")]
        room = yield from self.framed(menus.SETTINGS(), 680, height, globe, *to_help)
        names = {each: text.PAGE_NAMES[each] for each in (Page if self._online else OPTIONS)}
        room = yield from tabs(self.look, room, names, self.page, partial(setattr, self, "page"))
        if self._online and self.page is Page.ONLINE:
            yield from self._online.compose(room)
            return
        hidden = ["fullscreen"] if self.ui.policy.owns_the_screen else []
        options = [option for option in OPTIONS[self.page] if option.setting not in hidden]
        may_rebind = self.page is Page.CONTROLS and bool(self.ui.allowed(Go.BINDINGS))
        count = len(options) + (self.page is Page.GAME) + may_rebind
        room = room.at_least(stacked(count, 88 if room.w < _NARROW else 48, GAP / 2))
        if self.page is Page.LOOK:
            sample, room = room.at_least(room.h + 68 * (room.w < _NARROW)).cut_bottom(64)
            yield Picture(sample, _sample_cards, self.look.style)
        rows = iter(room.rows(count, GAP / 2))
        if self.page is Page.GAME:
            control = yield from _row(next(rows), menus.DEAL_NUMBER, text.DEAL_NUMBER_ABOUT)
            yield Button(text.TYPE_A_NUMBER, self.ui.link(PickDeal()), "number").at(control)
        elif may_rebind:
            control = yield from _row(next(rows), controls.KEYS_AND_BUTTONS, text.BINDINGS_ABOUT)
            change, about_it = self.ui.link(Go.BINDINGS), controls.KEYS_AND_BUTTONS()
            yield Button(text.CHANGE, change, about=about_it).at(control)
        for row, (setting, title, about, choices) in zip(rows, options, strict=True):
            choices = choices | self._own_choice(setting)
            control = yield from _row(row, title, about)
            boxes = control.columns(len(choices), GAP / 2)
            if _OWN in choices:  # Four words do not fit in equal shares.
                boxes = shared_row(
                    self.look,
                    control,
                    [Button(words, self.back) for words in choices.values()],
                    GAP / 2,
                )
            for box, (value, label) in zip(boxes, choices.items(), strict=True):
                yield Button(
                    label,
                    partial(self._change, setting, value),
                    why_greyed=greyed.TOO_LOUD if self._is_too_loud(setting, value) else None,
                    name=(title, label),
                    about=listed([title(), about()]),
                    is_choice=True,
                ).at(box, "chosen" if self._value(setting) == value else "plain")

    def handle(self, action: Action) -> None:
        if isinstance(action, Sign) and self.page is Page.GAME and action.sign.isdigit():
            self.ui.tell(PickDeal(action.sign))
        else:
            super().handle(action)

    def _own_choice(self, setting: str) -> dict[object, Phrase]:
        if setting == "deck" and self.ui.allowed(ShowCardSets()):
            return {_OWN: own_art.OTHER_CARDS}
        return {_OWN: own_art.PICTURE} if setting == "theme" and self._has_a_cloth else {}

    def _is_too_loud(self, setting: str, value: object) -> bool:
        """Switching sound or speech on counts as the lowest volume."""
        return setting in ("volume", "sound", "speech") and value not in range(self.ui.loudest + 1)

    def _value(self, setting: str) -> object:
        if setting == "fullscreen":
            return self._is_fullscreen()
        if setting == "volume":
            return min(self.ui.settings.volume, self.ui.loudest)
        if any(getattr(self.ui.settings, own) for own in _NONE_OF_THEIR_OWN.get(setting, ())):
            return _OWN
        value = getattr(self._preferences.current, setting)
        return False if self._is_too_loud(setting, value) else value

    def _change(self, setting: str, value: object) -> None:
        if setting == "fullscreen":
            self.ui.tell(Fullscreen(bool(value)))
        elif value is _OWN and setting == "deck":
            self.ui.tell(ShowCardSets())
        elif value is _OWN:
            self._preferences.change(cloth=self.ui.settings.cloth or 1)
        else:
            self._preferences.change(**{setting: value}, **_NONE_OF_THEIR_OWN.get(setting, {}))
        if setting in ("sound", "volume"):
            self.ui.tell(Sound("home"))


def _sample_cards(look: Look, size: Size) -> Surface:
    """With the index that the table would have, whatever their own size."""
    return diagram(_SAMPLE, look, size, has_large_index(look))


def _row(row: Box, title: Phrase, about: Phrase) -> WithRoom:
    """A setting's name and meaning. Returns the room for its control."""
    yield Panel(row, "well")
    if row.w < _NARROW:  # with large text
        control, words = row.inset(GAP, GAP / 2).cut_bottom(ROW, 0)
    else:
        control, words = row.inset(GAP, 0).centred(h=ROW + 8).cut_right(min(300, row.w * 0.5))
    over, under = words.cut_top(22, 0)
    yield Text(over, title(), Type.STRONG, spoken="")
    yield Text(under, about(), Type.CAPTION, "muted", at_top=True, spoken="")
    return control.centred(h=ROW)
