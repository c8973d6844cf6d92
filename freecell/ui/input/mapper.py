"""The event mapper: SDL's events in, the game's few actions out."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto

import pygame
from pygame import Event

from freecell.actions import (
    Command,
    Drop,
    Gesture,
    Hover,
    LetGo,
    Point,
    Pressed,
    ReadOut,
    Sign,
    Tap,
    Wheel,
)
from freecell.profile.formats import Settings
from freecell.ui import timings
from freecell.ui.geometry import Screen
from freecell.ui.input.bindings import bindings_of
from freecell.ui.input.gamepad import Gamepads, PadAction, QuitChord, Trigger, pad_meaning
from freecell.ui.input.keyboard import Context, Edit, key_name, meaning
from freecell.ui.input.pointer import Pointer
from freecell.ui.input.repeat import Repeat
from freecell.ui.input.text_input import TextInput
from freecell.ui.input.touch import Touch

Action = Command | Sign | Gesture | Edit | ReadOut | Pressed
FinishedAction = Command | Sign | Edit | Tap | Drop | LetGo
"""One that may close a scene, since no later part of it can reach the next."""

_NOWHERE = (-1.0, -1.0)
_SHIFT_KEYS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_REPEATING = frozenset(
    Command[name] for name in ("UP", "DOWN", "LEFT", "RIGHT", "NEXT", "PREVIOUS", "UNDO", "REDO")
)


class Device(Enum):
    """The kind of device last used. It decides only which prompts show, and whether to rumble."""

    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()


class EventMapper:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self.device = Device.MOUSE
        self.gamepads = Gamepads()
        self.text_input = TextInput()
        self._pointer = Pointer()
        self._touch = Touch(self._pointer)
        self._repeat = Repeat()
        self._quit_chord, self._trigger = QuitChord(), Trigger()
        self._screen, self._density = Screen((1, 1)), 1.0
        self._now = 0.0
        self._key_at = self._button_at = -1.0
        self._drops_text = self._is_key_down = False
        self._is_shift_down = self._clicks_with_shift = False

    @property
    def is_busy(self) -> bool:
        """Whether time alone may bring an action."""
        return self._repeat.is_held or self._touch.is_busy or bool(self._trigger.waiting)

    @property
    def _has_just_typed(self) -> bool:
        return self.device is Device.KEYBOARD and self._now - self._key_at < timings.NUDGE

    @property
    def _is_key_stuck(self) -> bool:
        return self._is_key_down and self._now - self._key_at > timings.LONGEST_REPEAT

    def fit(self, screen: Screen, density: float) -> None:
        self._pointer.scale, self._screen, self._density = screen.scale, screen, density

    def actions(
        self, events: Sequence[Event], now: float, context: Callable[[], Context]
    ) -> Iterator[Action]:
        """Yield actions lazily, so each event is read in the scene that the one before led to."""
        self._now, self._pointer.is_patient = now, self._settings().patient_touch
        # A Steam Deck's desktop mode sends a press as a key too. The button means more, so it
        # wins when they come together.
        if any(event.type == pygame.CONTROLLERBUTTONDOWN for event in events):
            self._button_at = now
        for event in events:
            for device, read in (
                (Device.KEYBOARD, self._key),
                (Device.MOUSE, self._mouse),
                (Device.TOUCH, self._finger),
                (Device.GAMEPAD, self._gamepad),
            ):
                if found := read(event, context):
                    self.device = device
                    yield from found
                    break
            if event.type == pygame.WINDOWFOCUSLOST:
                self._repeat.release()
                self._quit_chord, self._trigger = QuitChord(), Trigger()
                self._is_shift_down = self._is_key_down = False
                self._touch.forget()
                yield from self._pointer.cancel()
        if press := self._trigger.take(now):
            self.device = Device.GAMEPAD
            yield from self._pressed(*press)
        yield from self._repeat.due(now)
        yield from self._touch.due(now)

    def _key(self, event: Event, context: Callable[[], Context]) -> Sequence[Action]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _SHIFT_KEYS:
            self._is_shift_down = event.type == pygame.KEYDOWN
        match event.type:
            case pygame.KEYDOWN if self._now - self._button_at < timings.ONE_PRESS:
                self._drops_text = True
            case pygame.KEYDOWN:
                self._key_at, self._is_key_down = self._now, True
                return self._key_down(event, context())
            case pygame.KEYUP:
                self._drops_text = self._is_key_down = False
                self._repeat.release(event.key)
            case pygame.TEXTINPUT if self._is_key_stuck:
                pass
            case pygame.TEXTINPUT if not self._drops_text:
                return [Edit(event)]
        return []

    def _key_down(self, event: Event, context: Context) -> Sequence[Action]:
        action = meaning(event, context, bindings_of(self._settings(), False, context.rules))
        if context.wants_any_press and action is not Command.QUIT:
            self._drops_text = True
            is_modifier = pygame.K_LCTRL <= event.key <= pygame.K_RGUI
            return [] if is_modifier else self._pressed(event.key, Pressed(False, key_name(event)))
        # A key that pressed a button must not also be typed into what it opened. Nor must a
        # shortcut, which X makes text of on a Russian layout.
        self._drops_text = not isinstance(action, Edit) or action.is_shortcut
        sign = getattr(event, "unicode", "")
        is_early = not self._drops_text and context.has_field and not self.text_input.is_on
        if is_early and sign and sign.isprintable():
            # This key came in the same frame as the one that opened the field: SDL sent no text.
            action, self._drops_text = Edit(Event(pygame.TEXTINPUT, text=sign)), True
        return self._pressed(event.key, action)

    def _mouse(self, event: Event, _: Callable[[], Context]) -> Sequence[Action]:
        if event.type == pygame.MOUSEWHEEL:
            return [Wheel(-event.y)] if event.y else []
        if not hasattr(event, "pos") or getattr(event, "touch", False):
            return []  # SDL mimics a mouse for the first touch, which may be a palm
        at: Point = event.pos[0] * self._density, event.pos[1] * self._density - self._screen.above
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._trigger.on_mouse_button(event.type == pygame.MOUSEBUTTONDOWN, self._now)
        match event.type, getattr(event, "button", None):
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP, _ if self._touch.has_pointer:
                return []
            case pygame.MOUSEMOTION, _ if self._has_just_typed and not self._pointer.is_down:
                return []  # the desk was nudged, or F11 moved the window under the pointer
            case pygame.MOUSEMOTION, _:
                return self._pointer.move(at)
            case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT:
                self._touch.forget()
                # `get_mods` gives the state at the frame's end, when a quick Shift is up again.
                is_held = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                self._clicks_with_shift = self._is_shift_down or is_held
                return self._pointer.down(at, self._now)
            case pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT:
                ended = self._pointer.up(at, self._now, self._clicks_with_shift)
                return [*ended, *self._pointer.move(at)]
            case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT:
                self._touch.forget()
                return self._pointer.right_down(at)
            case pygame.MOUSEBUTTONUP, pygame.BUTTON_RIGHT:
                return self._pointer.right_up(at)
        return []

    def _finger(self, event: Event, context: Callable[[], Context]) -> Sequence[Action]:
        touch = self._touch
        kinds = {
            pygame.FINGERDOWN: touch.down,
            pygame.FINGERMOTION: touch.move,
            pygame.FINGERUP: touch.up,
        }
        if event.type not in kinds:
            return []
        finger = (getattr(event, "touch_id", 0), event.finger_id)
        (width, height), above = self._screen.size, self._screen.above
        at = event.x * width, event.y * (height + above) - above
        return kinds[event.type](finger, at, self._now, context().is_holding_cards)

    def _gamepad(self, event: Event, context: Callable[[], Context]) -> Sequence[Action]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.unplug(event.instance_id)
                if event.instance_id == self.gamepads.last_used:
                    self._repeat.release()
                    self._quit_chord = QuitChord()
            case pygame.CONTROLLERBUTTONDOWN:
                name = self.gamepads.button(event)
                if self.gamepads.is_an_echo(event.instance_id, name, self._now):
                    return []
                if self._now - self._key_at < timings.ONE_PRESS:
                    # The press has acted as a key. Unless it quits, only the prompts change.
                    return [self._quit_chord.down(name, None) or Hover(_NOWHERE)]
                action = self._quit_chord.down(name, self._of_the_pad(name, context()))
                return self._pressed(("button", event.button), action)
            case pygame.CONTROLLERBUTTONUP:
                self._repeat.release(("button", event.button))
                if held_back := self._quit_chord.up(self.gamepads.button_up(event)):
                    return [held_back]
            case pygame.CONTROLLERAXISMOTION:
                return self._axis(event, context)
        return []

    def _axis(self, event: Event, context: Callable[[], Context]) -> Sequence[Action]:
        (name, has_let_go), source = self.gamepads.axis(event), ("axis", event.axis)
        if has_let_go:
            self._repeat.release(source)
            if press := self._trigger.take(self._now, let_go=source):
                return [press[1]] if press[1] else []
        if not name or self.gamepads.is_an_echo(event.instance_id, name, self._now):
            return []
        if name.startswith("trigger"):
            self._trigger.pull(source, self._of_the_pad(name, context()), self._now)
            return []
        return self._pressed(source, self._of_the_pad(name, context()))

    def _of_the_pad(self, name: str, context: Context) -> PadAction | None:
        if context.wants_any_press and name and not name.startswith("rightstick_"):
            return Pressed(True, name)
        return pad_meaning(name, bindings_of(self._settings(), is_gamepad=True))

    def _pressed(self, source: object, action: Action | None) -> list[Action]:
        self._repeat.release()
        if isinstance(action, Edit) and action.repeats:
            self._repeat.hold(source, action, self._now)
        if isinstance(action, Command) and action in _REPEATING:
            self._repeat.hold(source, action, self._now)
        return [] if action is None else [action]
