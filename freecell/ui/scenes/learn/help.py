"""How to play."""

from collections.abc import Iterator
from functools import partial

from freecell.engine import Rules
from freecell.engine.internal import signs_of
from freecell.text import controls, menus
from freecell.text import help as text
from freecell.text.figures import listed
from freecell.text.help import Page, Topic
from freecell.text.lessons import LESSONS_ON_WINNING
from freecell.ui.art.diagram import diagram
from freecell.ui.art.theme import Type
from freecell.ui.board.regions import has_large_index
from freecell.ui.geometry import GAP, ROW, Box
from freecell.ui.input.bindings import key_to_a_cell
from freecell.ui.input.mapper import Device
from freecell.ui.menus.parts import WithRoom, tabs
from freecell.ui.menus.widgets import Button, Panel, Picture, Text, Widget
from freecell.ui.stage.routes import Go
from freecell.ui.stage.scene import Scene

_HOW_TO_MOVE = {
    Device.MOUSE: text.MOUSE,
    Device.TOUCH: text.TOUCH,
    Device.KEYBOARD: text.KEYBOARD,
    Device.GAMEPAD: text.GAMEPAD,
}
_NARROW = 420


class HelpScene(Scene):
    page = Page.RULES

    def compose(self) -> Iterator[Widget]:
        is_taught = self.ui.rules is Rules.FREECELL
        tutorial = [Button(LESSONS_ON_WINNING, self.ui.link(Go.LESSONS))] * is_taught
        is_crowded = self.ui.policy.players_take_turns and self.look.screen.box.w < _NARROW
        room = yield from self.framed(menus.HELP(), 760, 500, *([] if is_crowded else tutorial))
        if is_crowded and tutorial:  # A kiosk has a button of its own in the heading.
            row, room = room.cut_top(ROW)
            yield tutorial[0].at(row)
        turn = partial(setattr, self, "page")
        room = yield from tabs(self.look, room, text.PAGE_NAMES, self.page, turn)
        if self.page is Page.CONTROLS:
            yield from self._controls(room)
        for topic in text.topics(self.page, self.ui.rules):
            room = yield from self._topic(room, topic)

    def _topic(self, room: Box, topic: Topic) -> WithRoom:
        """Its picture stands beside its words, or under them on a narrow page."""
        words = (topic.text if self.ui.policy.has_a_past else topic.on_a_kiosk or topic.text)()
        is_narrow = room.w < _NARROW
        picture, rest = (room, room) if is_narrow else room.cut_left(room.w * 0.3, 1.5 * GAP)
        title, rest = rest.cut_top(22, 0)
        yield Text(title, topic.title(), Type.STRONG, "accent")
        rest = yield from self._paragraph(rest, words)
        picture = (rest if is_narrow else picture)._replace(h=80 if is_narrow else 100)
        paint = partial(diagram, topic.picture, large_index=has_large_index(self.look))
        yield Picture(picture, paint, (topic.picture, self.look.style))
        return room._replace(y=max(rest.y, picture.y + picture.h + GAP) + GAP / 2)

    def _paragraph(self, room: Box, words: str) -> WithRoom:
        box, rest = room.cut_top(self.look.height_of(words, Type.BODY, room.w - 1) + 1)
        yield Text(box, words, at_top=True)
        return rest

    def _controls(self, room: Box) -> Iterator[Widget]:
        device = self.ui.device
        has_keys = device is Device.KEYBOARD or (
            device is Device.MOUSE and self.ui.policy.has_a_desk
        )
        rules = self.ui.rules
        columns, cells = signs_of(rules)[: rules.columns], signs_of(rules)[rules.columns :]
        piles = {"columns": controls.key_ranges(columns), "cells": controls.key_ranges(cells)}
        room = yield from self._paragraph(
            room, _HOW_TO_MOVE[device](**piles, key=key_to_a_cell(rules))
        )
        named = self._own_controls() if has_keys or device is Device.GAMEPAD else []
        across = 1 if room.w < 340 else 2 if room.w < 540 else 3
        for first in range(0, len(named), across):
            row, room = room.cut_top(26, 3)
            for box, (does, keys) in zip(row.columns(across, 3), named[first:], strict=False):
                left, right = box.inset(GAP, 0).shares([len(does) + 2, len(keys) + 2], GAP / 2)
                yield Panel(box, "well")
                yield Text(left, does, ink="muted")
                yield Text(right, keys, Type.STRONG, align="right")
        if has_keys:
            yield from self._paragraph(room.cut_top(0)[1], text.SPEECH())

    def _own_controls(self) -> list[tuple[str, str]]:
        """What each command is called, and the keys or the button that the player has for it."""
        is_gamepad, named = self.ui.device is Device.GAMEPAD, []
        bindings = self.ui.bindings(is_gamepad)
        for command in bindings.controls:
            bound = bindings.as_pressed(command)
            other = None if is_gamepad else text.OTHER_KEYS.get(command)
            if keys := listed([self.ui.name_of(bound, is_gamepad), other() if other else ""]):
                named.append((controls.COMMANDS[command](), keys))
        if self.ui.policy.has_a_desk and not is_gamepad:
            named += [(does(), keys()) for does, keys in text.AT_HOME.items()]
        return named
