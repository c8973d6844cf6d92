"""Which key and which of a gamepad's buttons does what, as the player has set them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from freecell.actions import Command
from freecell.engine import Rules
from freecell.engine.internal import signs_of
from freecell.profile.formats import Settings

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
    rules: Rules = Rules.FREECELL
    """Of the game on the table, whose piles may have keys that the player has chosen too."""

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

    def as_pressed(self, command: Command) -> str:
        """Its control. A key that means something else in this game needs Shift."""
        name = self.controls.get(command, "")
        return f"shift+{name}" if self.is_taken(name) else name

    def is_taken(self, name: str) -> bool:
        """Whether the table needs this key, whatever the player has chosen it for."""
        return not self.is_gamepad and name in {*signs_of(self.rules), key_to_a_cell(self.rules)}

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


def key_to_a_cell(rules: Rules) -> str:
    """It sends the selected card to the first empty cell."""
    return "e" if "0" in signs_of(rules) else "0"


def bindings_of(settings: Settings, is_gamepad: bool, rules: Rules = Rules.FREECELL) -> Bindings:
    stored = settings.buttons if is_gamepad else settings.keys
    return _bindings(is_gamepad, tuple(stored.items()), is_gamepad and settings.swap_a_and_b, rules)


@lru_cache(maxsize=4)
def _bindings(
    is_gamepad: bool, stored: tuple[tuple[str, str], ...], swaps: bool, rules: Rules
) -> Bindings:
    """Every prompt asks for them in every frame."""
    bindings = Bindings(is_gamepad, dict(stored), rules)
    if swaps:
        return Bindings(True, bindings.bound(Command.CONFIRM, bindings.controls[Command.CANCEL]))
    return bindings
