"""Builds widgets. pygame_gui is slow to load and to build, so it gets them once they must react."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from freecell.ui.art.look import Look
from freecell.ui.host.compositor import Stamp
from freecell.ui.menus import skins
from freecell.ui.menus.widgets import Button, Field, Widget

if TYPE_CHECKING:
    from pygame_gui import UIManager

    from freecell.ui.menus.elements import Entry, SkinnedButton


class Still(NamedTuple):
    """A widget that does not react, or a button that has not been pointed at."""

    stamps: list[Stamp]

    def kill(self) -> None:
        """There is no element to remove."""


class Toolkit:
    def __init__(self) -> None:
        self._manager: UIManager | None = None

    def load(self, look: Look) -> UIManager:
        from freecell.ui.menus.elements import manager_for

        self._manager = manager_for(look, self._manager)
        return self._manager

    def build(self, widget: Widget, look: Look) -> Entry | Still:
        if not isinstance(widget, Field):
            return Still([skins.still_picture(look, widget)])
        from freecell.ui.menus.elements import Entry

        return Entry(widget, look, self.load(look))

    def live(self, button: Button, look: Look) -> SkinnedButton:
        from freecell.ui.menus.elements import SkinnedButton

        return SkinnedButton(button, look, self.load(look))
