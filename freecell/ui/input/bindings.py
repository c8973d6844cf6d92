"""Which key and which of a gamepad's buttons does what, as the player has set them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from freecell.profile.formats import Settings
from freecell.table.actions import Command

_KEYS = {
    Command.CONFIRM: "space",
    Command.QUICK_MOVE: "",
    Command.TO_CELL: "",
    Command.UNDO: "u",
    Command.REDO: "",
    Command.HINT: "h",
    Command.FIND: "f",
    Command.VERDICT: "w",
    Command.NEW_DEAL: "f2",
    Command.MENU: "",
}
_BUTTONS = {
    Command.CONFIRM: "a",
    Command.CANCEL: "b",
    Command.QUICK_MOVE: "x",
    Command.TO_CELL: "y",
    Command.UNDO: "leftshoulder",
    Command.REDO: "rightshoulder",
    Command.HINT: "back",
    Command.MENU: "start",
    Command.FIND: "triggerleft",
    Command.VERDICT: "triggerright",
}
# These never change, so that no choice can lock a player out.
_FIXED_KEYS = {*"1234567890abcdh", "up", "down", "left", "right", "home", "end", "tab", "escape"}
_FIXED_KEYS |= {"return", "enter", "backspace", "f1", "f3", "f4", "f5", "f8", "f10", "f11"}


@dataclass(frozen=True)
class Bindings:
    is_gamepad: bool
    stored: Mapping[str, str]
    """As the settings have them: for a command's name, SDL's name of its key or button."""

    @cached_property
    def controls(self) -> dict[Command, str]:
        """The usual ones, if those that are stored would lock a player out."""
        usual = _BUTTONS if self.is_gamepad else _KEYS
        mine = {command: self.stored.get(command.name.lower(), usual[command]) for command in usual}
        used = [name for name in mine.values() if name]
        is_sound = all(self.may_bind(*each) for each in mine.items())
        return mine if is_sound and len(set(used)) == len(used) else usual

    def command_of(self, name: str) -> Command | None:
        return next((each for each, bound in self.controls.items() if name and bound == name), None)

    def may_bind(self, command: Command, name: str) -> bool:
        if not self.is_gamepad:
            return name == _KEYS[command] or name not in _FIXED_KEYS
        # Menus need these two, and some gamepads have no triggers.
        is_vital = command in (Command.CONFIRM, Command.CANCEL)
        return name in _BUTTONS.values() and not (is_vital and name.startswith("trigger"))

    def bound(self, command: Command, name: str) -> dict[str, str]:
        """What to store. Two commands swap their buttons, but a key is simply taken over."""
        controls = dict(self.controls)
        if other := self.command_of(name):
            controls[other] = controls[command] if self.is_gamepad else ""
        controls[command] = name
        return {each.name.lower(): bound for each, bound in controls.items()}


def bindings_of(settings: Settings, is_gamepad: bool) -> Bindings:
    stored = settings.buttons if is_gamepad else settings.keys
    return _bindings(is_gamepad, tuple(stored.items()), is_gamepad and settings.swap_a_and_b)


@lru_cache(maxsize=4)
def _bindings(is_gamepad: bool, stored: tuple[tuple[str, str], ...], swaps: bool) -> Bindings:
    """Every prompt asks for them in every frame."""
    bindings = Bindings(is_gamepad, dict(stored))
    if swaps:
        return Bindings(True, bindings.bound(Command.CONFIRM, bindings.controls[Command.CANCEL]))
    return bindings
