"""One driver for each device. All press a button, make a move and type on the on-screen keys.

with Gamepad(player) as pad:
    pad.press("Pick a deal")
    pad.type("1")
    pad.press("Deal")
    pad.play(DEAL_1_TURNS)
"""

import copy
import ctypes
from collections import deque
from pathlib import Path

import pygame

from freecell.actions import Command
from freecell.engine import Move, Pile
from freecell.ui.menus.focus import neighbour
from freecell.ui.menus.widgets import Button, Field
from tests.support.player import name_of

DPAD = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)
PAD_COMMANDS = (Command.QUICK_MOVE, Command.TO_CELL, Command.CONFIRM, *DPAD)
_ICONS = {" ": "space", "⌫": "backspace"}


def controls(scene):
    """The enabled controls of a scene, by name."""
    scene.refresh()
    found = (w for w in scene.menu.widgets if isinstance(w, Button | Field) and w.enabled)
    return {name_of(control.key): control for control in found}


def shortest(start, commands, after, is_goal, key=lambda state: state):
    """The fewest commands that lead from a state to a goal."""
    queue, seen = deque([(start, [])]), {key(start)}
    while queue:
        state, route = queue.popleft()
        if is_goal(state):
            return route
        for command in commands:
            if (following := after(state, command)) is not None and key(following) not in seen:
                seen.add(key(following))
                queue.append((following, [*route, command]))
    raise AssertionError("no presses lead there")


def effect(position, move):
    """What a move does, whichever empty cell or column it uses: a card, and what it lands on."""
    to = move.destination
    onto = "home" if to is Pile.HOME else "cell" if to.is_cell else position.cards(to)[-1:]
    return position.moved(move)[0], onto


def follow(game, moves, start=None):
    """The turns of a line, each renamed for where the cards lie in the game by then."""
    position = start or game.position
    for move in map(Move.parse, moves.split()) if isinstance(moves, str) else moves:
        wanted = effect(position, move)
        is_automatic = game.auto_home and position.cost(move) == 0
        position = position.play(move)
        if isinstance(moves, str):  # the player's moves alone
            while game.auto_home and (safe := position.safe_move()):
                position = position.play(safe)
        if not is_automatic:
            here = game.position
            yield next(m for m in here.legal_moves() if effect(here, m) == wanted)


def rehearse(cursor, *commands):
    """A copy of a cursor after commands, its table, and the move that they would have played."""
    cursor, played = copy.copy(cursor), []
    table = cursor._table = copy.copy(cursor._table)
    table.told, table.play = [], played.append
    table.tell = table.told.append
    for command in commands:
        cursor.obey(command)
    return cursor, table, next(iter(played), None)


def fewest_presses(cursor, move, commands=PAD_COMMANDS):
    start = rehearse(cursor)
    position = start[1].position
    wanted = effect(position, move)

    def after(state, command):
        _, table, played = state = rehearse(state[0], command)
        return None if table.told or (played and effect(position, played) != wanted) else state

    def key(state):
        cursor, table, played = state
        return cursor.cards, table.selection, cursor.destination, cursor._last_column, played

    return shortest(start, commands, after, lambda state: state[2], key)


def _move(player, move):
    return Move.parse(str(move), player.table.start.rules)


class Driver:
    def __init__(self, player):
        self.player = player

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def press(self, name):
        """Press the button with this name."""
        raise NotImplementedError

    def move(self, move):
        """Make a move. A cursor takes the first empty cell or column for any other."""
        raise NotImplementedError

    def play(self, moves):
        """Play the player's moves as text, or every move of a solver's line."""
        for move in follow(self.player.table.game, moves):
            self.move(move)

    def type(self, text):
        """Type on the on-screen keys, turning their pages as needed."""
        for sign in text:
            key = _ICONS.get(sign, sign)
            for _ in range(4):
                if key not in controls(self.player.scene):
                    self.press("shift")
            self.press(key)


class _Pointing(Driver):
    def tap(self, at, pause=0.5):
        self.player.wait(pause)
        self.down(at)
        self.up(at)

    def drag(self, start, end):
        self.down(start)
        self.slide(end)
        self.up(end)

    def press(self, name):
        scene = self.player.scene
        self.tap(scene.look.screen.rect(controls(scene)[name].box).center)

    def move(self, move):
        player, move = self.player, _move(self.player, move)
        count = len(player.table.position.moved(move))
        self.drag(player.spot(move.source, count), player.spot(move.destination))


class Mouse(_Pointing):
    def down(self, at, button=1):
        self.player.mouse(pygame.MOUSEBUTTONDOWN, at, button)

    def slide(self, at):
        self.player.mouse(pygame.MOUSEMOTION, at)

    def up(self, at, button=1):
        self.player.mouse(pygame.MOUSEBUTTONUP, at, button)


class Finger(_Pointing):
    def __init__(self, player, finger=1):
        super().__init__(player)
        self._finger = finger

    def down(self, at):
        self._send(pygame.FINGERDOWN, at)

    def slide(self, at):
        self._send(pygame.FINGERMOTION, at)

    def up(self, at):
        self._send(pygame.FINGERUP, at)

    def _send(self, kind, at):
        width, height = self.player.app.display.surface.size
        x, y = at[0] / width, (at[1] + self.player.ui.look.screen.above) / height
        self.player.post(kind, touch_id=1, finger_id=self._finger, x=x, y=y)
        self.player.frame()


class _Steering(Driver):
    """A device that moves a focus or a cursor, by the shortest way."""

    in_menus = at_table = ()

    def send(self, *commands):
        raise NotImplementedError

    def press(self, name):
        scene = self.player.scene
        found = controls(scene)
        names, boxes = list(found), [control.box for control in found.values()]
        assert name in names, f"no {name!r} among {names}"
        self._wake()
        route = shortest(
            names.index(self.player.focus),
            self.in_menus,
            lambda index, command: neighbour(boxes, index, command),
            lambda index: names[index] == name,
        )
        self.send(*route)
        assert self.player.focus == name
        self.send(Command.CONFIRM)

    def move(self, move):
        self._wake()
        self.send(
            *fewest_presses(self.player.scene.cursor, _move(self.player, move), self.at_table)
        )

    def _wake(self):
        if not self.player.ui.shows_focus:
            self.send(self.in_menus[0])


class Keys(_Steering):
    """Tab, Enter and Space alone. Enter and Space take turns, except in a text field."""

    in_menus = (Command.NEXT,)
    at_table = (Command.CONFIRM, Command.NEXT)
    _is_space_next = False

    def press(self, name):
        if self.player.scene_name not in ("PlayScene", "RushScene"):
            super().press(name)
            return
        play = self.player.scene
        for _ in range(60):
            if play.is_on_tools and self.player.focus == name:
                self.send(Command.CONFIRM)
                return
            self.player.key("tab")
        raise AssertionError(f"Tab does not reach {name!r}")

    def move(self, move):
        self._pass_the_tools()
        super().move(move)

    def _pass_the_tools(self):
        while getattr(self.player.scene, "is_on_tools", False):
            self.player.key("tab")

    def send(self, *commands):
        for command in commands:
            if command is Command.NEXT:
                self.player.key("tab")
                self._pass_the_tools()
            else:
                is_space = self._is_space_next and self.player.scene.menu.focus != Field.key
                self._is_space_next = not is_space
                self.player.key("space" if is_space else "return")


def _sdl():
    """The SDL that pygame has loaded."""
    home = Path(pygame.__file__).parent
    patterns = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    sdl = ctypes.CDLL(str(next(path for pattern in patterns for path in home.glob(pattern))))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return sdl


class Gamepad(_Steering):
    """SDL's virtual gamepad, plugged in for the length of a `with`."""

    in_menus, at_table = DPAD, PAD_COMMANDS

    def __enter__(self):
        self.plug()
        return self

    def __exit__(self, *_):
        if self.is_plugged:
            self.unplug()

    def plug(self):
        self._sdl = _sdl()
        index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        self.player.frame()
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(self.id))
        assert self._handle, "the game did not open the pad"
        self.is_plugged, self.held = True, set()
        for trigger in ("TRIGGERLEFT", "TRIGGERRIGHT"):
            self.axis(trigger, -32768)

    def unplug(self):
        ids = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(self._sdl.SDL_NumJoysticks()))
        self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self.id))
        self.is_plugged = False
        self.player.frame()

    def set(self, name, is_down):
        """Hold or release a button, such as "A" or "DPAD_UP". No frame passes."""
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, int(is_down))
        self.held = self.held | {name} if is_down else self.held - {name}

    def push(self, *names):
        for name in names:
            for is_down in (True, False):
                self.set(name, is_down)
                self.player.frame()

    def tilt(self, name, value):
        """Move an axis, such as "LEFTX". No frame passes."""
        axis = getattr(pygame, f"CONTROLLER_AXIS_{name}")
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(value))

    def axis(self, name, value):
        self.tilt(name, value)
        self.player.frame()

    def send(self, *commands):
        for command in commands:
            pick = "B" if self.player.settings.swap_a_and_b else "A"
            names = {Command.CONFIRM: pick, Command.QUICK_MOVE: "X", Command.TO_CELL: "Y"}
            self.push(names.get(command, f"DPAD_{command.name}"))

    def press(self, name):
        """The table's own buttons take no focus: the pad has a button for them, or the menu."""
        tools = {"Menu": "START", "Hint": "BACK", "Undo": "LEFTSHOULDER", "Redo": "RIGHTSHOULDER"}
        if self.player.scene_name in ("PlayScene", "RushScene"):
            self.push(tools[name])
        else:
            super().press(name)
