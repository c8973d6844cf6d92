"""Builds pygame_gui's buttons and text fields, dressed in the game's own skins."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface
from pygame_gui import UIManager
from pygame_gui.elements import UIButton, UITextEntryLine

from freecell.ui.art.lettering import font_file
from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp
from freecell.ui.menus import skins
from freecell.ui.menus.widgets import Button, Field, Widget

_BARE = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
_STATES = ("normal", "hovered", "disabled", "selected", "active")
_CLEAR = {f"{state}_{part}": "#00000000" for state in _STATES for part in ("bg", "border")}


@dataclass
class Built:
    """What shows one widget: a still picture, an element that takes input, or both."""

    still: Stamp | None = None
    element: UIButton | UITextEntryLine | None = None
    light_up: Callable[[Look], None] | None = None
    """Draws a button's other faces, which most buttons never need."""

    def stamps(self) -> list[Stamp]:
        stamps, element = [self.still] if self.still else [], self.element
        if element and element.image:
            x, y = element.rect.topleft
            stamps.append(Stamp(element.image, int(x), int(y), 255, element.blendmode))
        return stamps

    def show(self, state: skins.State, look: Look) -> None:
        button = self.element
        if isinstance(button, UIButton) and button.drawable_shape and button.is_enabled:
            if self.light_up and state != "normal":
                self.light_up(look)
                self.light_up = None
            button.drawable_shape.set_active_state("active" if state == "pressed" else state)
            button.update(0)

    def kill(self) -> None:
        if self.element:
            self.element.kill()  # type: ignore[no-untyped-call]


class Toolkit:
    """pygame_gui sees no device: menus hand it the mapper's actions."""

    def __init__(self, look: Look) -> None:
        theme = {"button": {"colours": _CLEAR, "misc": _BARE}}
        self._manager = UIManager(look.screen.size, theme, enable_live_theme_updates=False)

    def build(self, widget: Widget, look: Look) -> Built:
        if self._manager.window_resolution != look.screen.size:
            self._manager.set_window_resolution(look.screen.size)
        if isinstance(widget, Button):
            return self._button(widget, look)
        picture, rect = skins.still_picture(look, widget)
        entry = self._entry(widget, rect, look) if isinstance(widget, Field) else None
        return Built(Stamp(picture, rect.x, rect.y), entry)

    def _button(self, widget: Button, look: Look) -> Built:
        def face(look: Look, state: skins.State) -> list[Surface]:
            return [skins.button_face(look, widget, state).premul_alpha()]

        def light_up(look: Look) -> None:
            button.hovered_images = face(look, "hovered")
            button.selected_images = face(look, "pressed")
            button.rebuild()  # type: ignore[no-untyped-call]

        # It is drawn as it is made, so it is made small and grows when it has its face.
        rect = look.screen.rect(widget.box)
        button = UIButton(Rect(rect.topleft, (1, 1)), "", self._manager)
        button.rect.size = button.relative_rect.size = rect.size
        button.normal_images = button.disabled_images = face(look, "normal")
        button.is_enabled = widget.enabled
        button.rebuild()  # type: ignore[no-untyped-call]
        button.update(0)
        return Built(None, button, light_up)

    def _entry(self, field: Field, rect: Rect, look: Look) -> UITextEntryLine:
        theme, px = look.theme, look.screen.px
        colours = {
            "dark_bg": theme.bar + "00",
            "normal_text": theme.text,
            "text_cursor": theme.accent,
            "selected_bg": theme.accent,
            "selected_text": theme.on_accent,
        }
        font = {"name": "field", "size": str(px(20)), "regular_path": str(font_file("sans"))}
        self._manager.get_theme().load_theme(
            {"text_entry_line": {"colours": colours, "font": font, "misc": _BARE}}
        )
        entry = UITextEntryLine(rect.inflate(-px(16), 0), self._manager)
        entry.set_text_length_limit(field.limit)
        entry.set_text_hidden(field.is_secret)  # type: ignore[no-untyped-call]
        return entry
