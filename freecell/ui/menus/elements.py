"""pygame_gui's buttons and text fields, dressed in the game's own skins.

Its own take up to seconds to build at 4K. Actions drive them, since it knows no finger or gamepad.
"""

import pygame
from pygame import Event, Surface
from pygame_gui import UIManager
from pygame_gui.elements import UIButton, UITextEntryLine

from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp
from freecell.ui.menus import skins
from freecell.ui.menus.widgets import Button, Field


class SkinnedButton(UIButton):
    """A button whose sprite is drawn by `skins`, because a theme takes images only from files."""

    def __init__(self, widget: Button, look: Look, manager: UIManager) -> None:
        super().__init__(look.screen.rect(widget.box), "", manager)
        self._widget = widget
        self._faces: dict[skins.State, Surface] = {}

    def rebuild_from_changed_theme_data(self) -> None:
        """Half of a button's making would go on a theme that is never shown."""

    def rebuild(self) -> None:
        """pygame_gui would draw the theme's shape here, which the face replaces."""

    def show_face(self, state: skins.State, look: Look) -> None:
        if state not in self._faces:
            self._faces[state] = skins.button_face(look, self._widget, state).premul_alpha()
        self.stamps = [_wear(self, self._faces[state])]


class Entry(UITextEntryLine):
    """A text field that pygame_gui edits and `skins` draws, since a theme has only one font."""

    def __init__(self, field: Field, look: Look, manager: UIManager) -> None:
        self._look, self._well = look, skins.still_picture(look, field)
        super().__init__(self._well.rect.inflate(-look.screen.px(24), 0), manager)
        self.set_text_length_limit(field.limit)
        self.set_text_hidden(field.is_secret)  # type: ignore[no-untyped-call]
        self.focus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat()  # focus() made every key repeat, which is the mapper's job
        self.set_text("")

    def set_text(self, text: str | None) -> None:
        """Replace the text, and show the caret at its end, as the End key does."""
        super().set_text(text)
        self.edit(Event(pygame.KEYDOWN, key=pygame.K_END, mod=pygame.KMOD_NONE))

    def edit(self, event: Event) -> None:
        # With Ctrl down pygame_gui takes the text "v" for a paste, and reads it unchecked.
        mods = pygame.key.get_mods()
        pygame.key.set_mods(pygame.KMOD_NONE)
        self.process_event(event)
        pygame.key.set_mods(mods)
        self.update(0)
        text = "•" * len(self.get_text()) if self.is_text_hidden else self.get_text()
        size, selected = self.get_abs_rect().size, sorted(self.select_range)
        typed = skins.typed_text(self._look, text, self.edit_position, selected, size)
        self.stamps = [self._well, _wear(self, typed.premul_alpha())]


def manager_for(look: Look, last: UIManager | None) -> UIManager:
    """It reads no device: menus hand it the mapper's actions."""
    manager = last or UIManager(look.screen.size, enable_live_theme_updates=False)
    if manager.window_resolution != look.screen.size:
        manager.set_window_resolution(look.screen.size)
    return manager


def _wear(element: SkinnedButton | Entry, picture: Surface) -> Stamp:
    element.image = picture
    x, y = element.get_abs_rect().topleft
    return Stamp(picture, int(x), int(y), blend=pygame.BLEND_PREMULTIPLIED)
