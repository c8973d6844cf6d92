"""Builds pygame_gui's elements for widgets, dressed in the game's own skins."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.elements import UIButton, UIImage, UITextEntryLine

from freecell.ui.art.lettering import font_file
from freecell.ui.art.look import Look
from freecell.ui.compositor import Stamp
from freecell.ui.menus import skins
from freecell.ui.menus.widgets import Button, Field, Widget

_CLEAR = "#00000000"
_STATES = ("normal", "hovered", "disabled", "selected", "active")


@dataclass
class Built:
    """The elements that show one widget, the one that takes input last."""

    elements: list[UIElement]
    light_up: Callable[[], None] | None = None
    """Draws a button's other faces, which most buttons never need."""

    def stamps(self) -> list[Stamp]:
        return [
            Stamp(element.image, int(element.rect.x), int(element.rect.y), 255, element.blendmode)
            for element in self.elements
            if element.image
        ]

    def show(self, state: skins.State) -> None:
        button = self.elements[-1]
        if isinstance(button, UIButton) and button.drawable_shape and button.is_enabled:
            if self.light_up and state != "normal":
                self.light_up()
                self.light_up = None
            button.drawable_shape.set_active_state("active" if state == "pressed" else state)
            button.update(0)

    def kill(self) -> None:
        for element in self.elements:
            element.kill()  # type: ignore[no-untyped-call]


class Toolkit:
    """pygame_gui for one look. It sees no device: menus hand it the mapper's actions."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self._manager = UIManager(look.screen.size, _theme(look), enable_live_theme_updates=False)

    def build(self, widget: Widget) -> Built:
        if isinstance(widget, Button):
            return self._button(widget)
        picture, rect = skins.still_picture(self.look, widget)
        built = Built([UIImage(rect, picture, self._manager)])
        if isinstance(widget, Field):
            entry = UITextEntryLine(rect.inflate(-self.look.screen.px(16), 0), self._manager)
            entry.set_text_length_limit(widget.limit)
            entry.set_text_hidden(widget.is_secret)  # type: ignore[no-untyped-call]
            built.elements.append(entry)
        return built

    def _button(self, widget: Button) -> Built:
        def face(state: skins.State) -> list[Surface]:
            return [skins.button_face(self.look, widget, state).premul_alpha()]

        def light_up() -> None:
            button.hovered_images, button.selected_images = face("hovered"), face("pressed")
            button.rebuild()  # type: ignore[no-untyped-call]

        button = UIButton(self.look.screen.rect(widget.box), "", self._manager)
        button.normal_images = button.disabled_images = face("normal")
        button.is_enabled = widget.enabled
        button.rebuild()  # type: ignore[no-untyped-call]
        button.update(0)
        return Built([button], light_up)


def _theme(look: Look) -> dict[str, object]:
    bare = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
    clear = {f"{state}_{part}": _CLEAR for state in _STATES for part in ("bg", "border")}
    return {
        "button": {"colours": clear, "misc": bare},
        "text_entry_line": {
            "colours": {
                "dark_bg": look.theme.bar + "00",
                "normal_text": look.theme.text,
                "text_cursor": look.theme.accent,
                "selected_bg": look.theme.accent,
                "selected_text": look.theme.on_accent,
            },
            "font": {
                "name": "field",
                "size": str(look.screen.px(20)),
                "regular_path": str(font_file("sans")),
            },
            "misc": bare,
        },
    }
