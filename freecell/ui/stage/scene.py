"""What all scenes share."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pygame import Rect

from freecell.actions import Command, LetGo
from freecell.coach.solver_queue import Request
from freecell.engine.internal import Start
from freecell.messages import Message
from freecell.profile.formats import Record
from freecell.table.table import Table
from freecell.text import controls
from freecell.ui import timings
from freecell.ui.art.look import Look
from freecell.ui.art.theme import Type
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action, Device
from freecell.ui.menus.menu import Menu
from freecell.ui.menus.pad_prompts import menu_prompts
from freecell.ui.menus.parts import WithRoom, card, with_room_for_all
from freecell.ui.menus.spoken import focus, lines
from freecell.ui.menus.widgets import Button, Field, Panel, Picture, Text, Widget
from freecell.ui.stage.routes import SHORTCUTS, Close, Copy, Go
from freecell.ui.stage.toast import Words
from freecell.ui.stage.ui import Ui

_SHADE_STRIP = 120


class Scene:
    """Describes its widgets in `compose`, from its state alone. The stage calls it often."""

    is_overlay = False
    """Whether the scene beneath shows through."""
    fades_in = True
    is_menu = True
    """Whether a gamepad's player is told how to work it as one."""
    has_way_back = True
    is_at_leisure = False
    """Whether a question from sync may come up over it."""
    follows_shortcuts = False
    shoulder_prompt = controls.TABS
    game_to_copy: Table | Record | None = None

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.menu = Menu(ui.toolkit, ui.look)
        self.is_on_top = True
        self._prompts: tuple[object, list[Stamp]] = (None, [])

    @property
    def look(self) -> Look:
        return self.ui.look

    @property
    def is_moving(self) -> bool:
        return False

    @property
    def stands_still_for(self) -> float:
        """Seconds until its next frame, at rest. A scene with a short timer must say less."""
        return timings.LONG_REST

    @property
    def is_holding_cards(self) -> bool:
        """Whether a gesture has cards in hand."""
        return False

    @property
    def wants_any_press(self) -> bool:
        """Whether keys and a gamepad's buttons should come as themselves, and not as commands."""
        return False

    @property
    def helps_with(self) -> Start | None:
        """What the solver's answers on show are about, if there are any."""
        return None

    def keep_clear(self) -> list[list[Rect]]:
        """What a notice should not cover. Each list is tried if the one before leaves no room."""
        rect, up = self.look.screen.rect, -self.menu.scroll.offset
        places = [(w, rect(w.box).move(0, up)) for w in self.menu.widgets]
        kinds = (Button | Field | Text | Picture, Button | Field)
        return [*([at for widget, at in places if isinstance(widget, kind)] for kind in kinds), []]

    def compose(self) -> Iterable[Widget]:
        raise NotImplementedError

    def framed(
        self, title: str, width: float = 680, height: float = 520, *tools: Button
    ) -> WithRoom:
        """A large panel with a title, a way back, and icons beside the title.

        The room that it returns is within the window. The panel grows if more is used.
        """
        screen = self.look.screen
        height *= 1 if screen.is_wide else 1.45
        room = screen.box.inset(GAP)
        yield Panel(box := room.centred(width, height))
        hand_over = [replace(each, icon="") for each in self.ui.ways_to(Go.HAND_OVER)]
        return (yield from self.heading(box.inset(2 * GAP, 1.5 * GAP), title, *hand_over, *tools))

    def heading(self, room: Box, title: str, *tools: Button) -> WithRoom:
        """A title after a way back, with any tools from the right."""
        head, room = room.cut_top(ROW)
        arrow, head = head.cut_left(ROW + GAP, 1.5 * GAP)
        yield Button("", self.back, "back").at(arrow)
        for tool in tools:
            place, head = head.cut_right(self._width_of(tool.at(head), head.w * 0.42))
            yield tool.at(place)
        yield Text(head, title, Type.HEADING)
        return room

    def _width_of(self, tool: Button, most: float) -> float:
        if not tool.label:
            return ROW + GAP
        return min(most, self.look.width_of(tool.label, Type.STRONG) + (56 if tool.icon else 16))

    def dialog(self, title: str, width: float, height: float) -> WithRoom:
        """A panel in the middle of the screen, with room of this size under its title."""
        room = yield from card(self.look.screen, width, 36 + GAP + height)
        head, room = room.cut_top(36)
        yield Text(head, title, Type.HEADING)
        return room

    def spoken(self) -> Iterator[str]:
        """All that is true for a player who cannot see. The narrator says what is new in it."""
        yield from lines(self.menu.widgets)
        if words := self.standing_words():
            yield words.sentence
        yield focus(self.menu)

    def standing_words(self) -> Words | None:
        """A sentence that shows for as long as it is true."""
        return None

    def requests(self) -> Iterable[Request]:
        """What the solver should work on for this scene, the most pressing first."""
        return ()

    def each_frame(self) -> None:
        """Once a frame, after the input and the solver's answers, while this is the top scene."""

    def on_message(self, message: Message) -> None:
        """Every scene on the stage gets every message, but for the moves on a table above it."""

    def refresh(self) -> None:
        self.menu.show(with_room_for_all(self.compose()), self.look)

    def handle(self, action: Action) -> None:
        if action in (Command.ESCAPE, Command.CANCEL):
            self.back()
        elif not isinstance(action, Command):
            self.menu.handle(action)
        elif action is Command.COPY and self.game_to_copy:
            self.ui.tell(Copy(self.game_to_copy))
        elif self.follows_shortcuts and action in SHORTCUTS:
            self.ui.tell(SHORTCUTS[action])
        else:
            self.menu.navigate(action)

    def cover(self) -> None:
        """Another scene is about to open over this one."""
        self.menu.handle(LetGo())

    def back(self) -> None:
        if self.has_way_back:
            self.ui.tell(Close(self))

    def update(self, seconds: float) -> None:
        """One fixed step, while this is the top scene."""

    def backdrop(self, ahead: float) -> list[Stamp]:
        """What lies under the widgets."""
        if self.is_overlay:
            width, height = self.look.screen.size
            shade = self.look.plate((width, _SHADE_STRIP), 0, "#00000090")
            return [Stamp(shade, 0, y) for y in range(0, height, _SHADE_STRIP)]
        return [Stamp(self.look.felt, 0, 0)]

    def stamps(self, ahead: float) -> list[Stamp]:
        has_focus = self.ui.shows_focus and self.is_on_top
        return [
            *self.backdrop(ahead),
            *self.menu.stamps(has_focus, self.ui.pad_button(Command.CONFIRM)),
            *self.menu.scroll.bar(self.look),
            *self._pad_prompts(),
        ]

    def _pad_prompts(self) -> list[Stamp]:
        pad, widgets = self.ui.pad_button, self.menu.widgets
        if not (self.is_menu and self.ui.device is Device.GAMEPAD and self.is_on_top):
            return []
        prompts = [(pad(Command.CONFIRM), controls.PICK())]
        if self.has_way_back:
            prompts.append((pad(Command.CANCEL), controls.GO_BACK()))
        has_tabs = any(isinstance(widget, Button) and widget.kind == "tab" for widget in widgets)
        if has_tabs or self.shoulder_prompt is not controls.TABS:
            prompts.append((f"{pad(Command.UNDO)} {pad(Command.REDO)}", self.shoulder_prompt()))
        if (wanted := (self.look, prompts, widgets, self.menu.scroll.can_move)) != self._prompts[0]:
            self._prompts = wanted, menu_prompts(*wanted)
        return self._prompts[1]
