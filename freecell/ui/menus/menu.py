"""A scene's widgets on the screen, with hover, press and focus."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, cast

from pygame import Event, Rect

from freecell.actions import Command, Drag, Drop, Hover, LetGo, Point, Press, Tap, Wheel
from freecell.ui.art.look import Look
from freecell.ui.geometry import ROW, Box
from freecell.ui.host.compositor import Stamp
from freecell.ui.input.mapper import Action
from freecell.ui.menus.focus import NAVIGATION, neighbour
from freecell.ui.menus.scroll import Scroll
from freecell.ui.menus.skins import RADIUS, State
from freecell.ui.menus.toolkit import Still, Toolkit
from freecell.ui.menus.widgets import Button, Control, Field, Widget

if TYPE_CHECKING:
    from freecell.ui.menus.elements import Entry, SkinnedButton

TURNS = {Command.UNDO: -1, Command.REDO: 1}  # a gamepad's shoulders


class Menu:
    def __init__(self, toolkit: Toolkit, look: Look) -> None:
        self._toolkit, self._look = toolkit, look
        self.widgets: list[Widget] = []
        self.focus: Hashable = None
        self._built: dict[Widget, SkinnedButton | Entry | Still] = {}
        self._controls: dict[Hashable, Control] = {}
        self._lit: tuple[Hashable, State] = ("", "normal")
        self._pressed: Hashable = ""
        self.scroll = Scroll()

    def show(self, widgets: Iterable[Widget], look: Look) -> None:
        """Build what is new and drop what is gone."""
        before, self.widgets = self.widgets, list(widgets)
        is_new_layout = not before or look.screen != self._look.screen
        if look is not self._look or self.widgets != before:
            self._build(look)
        controls = [w for w in self.widgets if isinstance(w, Button | Field) and w.enabled]
        self._controls = {control.key: control for control in controls}
        if self.focus not in self._controls and controls:
            leading = [c for c in controls if isinstance(c, Field) or c.kind == "primary"]
            self.focus = (leading or self._tabs("open tab") or controls)[0].key
        self._light(*self._lit)
        self.scroll.fit(look.screen, (widget.box for widget in self.widgets))
        if is_new_layout and self.focus in self._controls:
            self.scroll.by(self.scroll.distance_to(self._controls[self.focus].box))

    def _build(self, look: Look) -> None:
        entry, widgets = self.entry, self.widgets
        typed = entry.get_text() if entry else ""
        if (look.screen, look.theme) != (self._look.screen, self._look.theme):
            self.close()
        self._look, self.widgets, old = look, widgets, self._built
        self._built = {
            w: old.pop(w) if w in old else self._toolkit.build(w, look) for w in self.widgets
        }
        for built in old.values():
            built.kill()
        if self.entry and self.entry is not entry:
            self.set_text(typed)

    def close(self) -> None:
        for built in self._built.values():
            built.kill()
        # Widgets lead back to their scene, and that cycle would keep its pictures alive.
        self.widgets, self._built, self._controls = [], {}, {}

    @property
    def entry(self) -> Entry | None:
        fields = (built for widget, built in self._built.items() if isinstance(widget, Field))
        return cast("Entry | None", next(fields, None))

    @property
    def control_keys(self) -> list[Hashable]:
        """Of the controls that can take the focus, in Tab's order."""
        return list(self._controls)

    def set_text(self, text: str) -> None:
        if entry := self.entry:
            entry.set_text(text)

    def edit(self, event: Event) -> None:
        """Pass a key or some text to the field."""
        if entry := self.entry:
            entry.edit(event)

    def handle(self, action: Action) -> bool:
        """Says whether the action was for this menu."""
        match action:
            case Hover(at):
                self._light(self._at(at), "hovered")
            case Press(at):
                self._pressed = self._at(at)
                self.focus = self._pressed or self.focus
                self._light(self._pressed, "pressed")
                return bool(self._pressed)
            case Drag(_, at) if self._pressed:
                self._light(self._pressed, "pressed" if self._at(at) == self._pressed else "normal")
                return True
            case Tap(at) | Drop(_, at) if self._pressed:
                key, self._pressed = self._pressed, ""
                self._light("", "normal")
                if self._at(at) == key and isinstance(button := self._controls[key], Button):
                    button.on_press()
                return True
            case Wheel(notches):
                self.scroll.by(notches * self._look.screen.px(ROW))
            case LetGo():
                self._pressed = ""
                self._light("", "normal")
        return False

    def why_greyed(self, at: Point) -> str:
        """Of the button at a point, if one is greyed there."""
        rect = self._look.screen.rect
        found = (w for w in self.widgets if isinstance(w, Button) and rect(w.box).collidepoint(at))
        return next((each.why_greyed() for each in found if each.why_greyed), "")

    def navigate(self, command: Command) -> None:
        if self.focus not in self._controls:
            return
        if command is Command.CONFIRM:
            self._controls[self.focus].on_press()
        elif command in TURNS and (tabs := self._tabs("tab", "open tab")):
            here = tabs.index(self._tabs("open tab")[0])
            turned_to = tabs[(here + TURNS[command]) % len(tabs)]
            self.focus = turned_to.key
            turned_to.on_press()
        elif command in NAVIGATION:
            keys, boxes = list(self._controls), [c.box for c in self._controls.values()]
            here = keys.index(self.focus)
            there = neighbour(boxes, here, command)
            if not self._scrolls_first(command, boxes[here], boxes[there]):
                self.focus = keys[there]
                self.scroll.by(self.scroll.distance_to(boxes[there]))

    def _scrolls_first(self, command: Command, here: Box, there: Box) -> bool:
        """Up and down show what lies between two controls, and beyond the last."""
        if not (direction := {Command.UP: -1, Command.DOWN: 1}.get(command)):
            return False
        wraps = direction * (there.y - here.y) <= 0
        return (wraps or not self.scroll.is_within_a_page(there)) and self.scroll.page(direction)

    def stamps(self, show_focus: bool, prompt: str = "") -> list[Stamp]:
        stamps = [stamp for built in self._built.values() for stamp in built.stamps]
        if not show_focus or self.focus not in self._controls:
            return self.scroll.moved(stamps)
        look = self._look
        px = look.screen.px
        ring = look.screen.rect(self._controls[self.focus].box).inflate(px(8), px(8))
        ring = ring.clip(window := Rect((0, self.scroll.offset), look.screen.size)) or ring
        mark = look.plate(ring.size, px(RADIUS + 4), None, look.theme.text, px(2.5))
        stamps.append(Stamp(mark, ring.x, ring.y))
        if prompt and ring.colliderect(window):
            picture = look.cap(prompt)
            corner = picture.get_rect(center=(ring.right - px(5), ring.top + px(3)))
            stamps.append(Stamp(picture, *corner.clamp(window).topleft))
        return self.scroll.moved(stamps)

    def _tabs(self, *kinds: str) -> list[Control]:
        return [w for w in self.widgets if isinstance(w, Button) and w.kind in kinds]

    def _at(self, point: Point) -> Hashable:
        rect = self._look.screen.rect
        return next((k for k, c in self._controls.items() if rect(c.box).collidepoint(point)), "")

    def _light(self, key: Hashable, state: State) -> None:
        if self._lit[0] != key:
            self._show_face(self._lit[0], "normal")
        self._show_face(key, state)
        self._lit = key, state

    def _show_face(self, key: Hashable, state: State) -> None:
        control = self._controls.get(key)
        if isinstance(control, Button):
            if isinstance(self._built[control], Still):
                self._built[control] = self._toolkit.live(control, self._look)
            cast("SkinnedButton", self._built[control]).show_face(state, self._look)
