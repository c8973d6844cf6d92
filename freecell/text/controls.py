"""The names of keys and gamepad buttons, and what the prompts say that they do."""

from collections.abc import Iterable
from enum import Enum

from freecell.actions import Command
from freecell.text.phrase import _, pgettext


class PadKind(Enum):
    """What is printed on a pad's shoulders and triggers."""

    XBOX = "LB", "RB", "LT", "RT"
    NINTENDO = "L", "R", "ZL", "ZR"
    NUMBERED = "L1", "R1", "L2", "R2"
    """As on a PlayStation's pad, a Steam Deck and most handhelds."""


_ESCAPE = _("Esc")
FIXED_KEYS = {
    Command.CONFIRM: _("Enter"),
    Command.CANCEL: _ESCAPE,
    Command.MENU: _ESCAPE,
    Command.NEXT: _("Tab"),
}
_PAD_BUTTONS = {"back": _("Select"), "start": _("Start")}
_SHOULDERS = "leftshoulder", "rightshoulder", "triggerleft", "triggerright"
_KEYS = {"space": _("Space")}
_WITH_SHIFT = _("Shift+{key}")

KEYS_AND_BUTTONS = _("Keys and buttons")
KEYBOARD = _("Keyboard")
GAMEPAD = _("Gamepad")
RESET = _("Reset")
CHOOSE_ONE = _("Choose one, then press its new key or button.")
PRESS_FOR = _("Now press the key or button for {command}.")
FIXED = _("{control} cannot be changed.")
TAKEN = _("{control} was the key for {command}, which now has no key.")
SWAPPED = _("{control} was the button for {command}, which has moved to {other}.")

PICK = _("Pick")
GO_BACK = _("Go back")
NOT_ON_A_TRIGGER = _("{pick} and {back} cannot be on a trigger.").naming(pick=PICK, back=GO_BACK)
UNDO = _("Undo")
REDO = _("Redo")
HINT = _("Hint")
FIND = _("Find")
WHICH = _("Which?")
WHICH_CARDS = _("Find which cards?")
STOP_FINDING = _("Stop finding")
# Translators: {question} is one or two whole sentences.
_PRESS_KEY = _("{question} Press {control}.")
_PRESS_BUTTON = _("{question} Press the {control} button.")
TABS = _("Tabs")
MONTHS = _("Months")
COLUMN = _("Column")
CELL = _("Cell")
HOME = _("Home")
EMPTY_HANDED = {
    Command.CONFIRM: PICK,
    Command.NEXT: _("Next card"),
    Command.QUICK_MOVE: pgettext("verb", "Move"),
    Command.TO_CELL: _("To cell"),
}
HOLDING = {
    Command.CONFIRM: _("Place"),
    Command.CANCEL: _("Put back"),
    Command.NEXT: _("Next place"),
    Command.TO_CELL: _("To cell"),
}
ON_TOOLS = {
    Command.CONFIRM: _("Press"),
    Command.NEXT: _("Next"),
    Command.CANCEL: _("Back to the cards"),
}
TOOLS = {
    Command.UNDO: UNDO,
    Command.HINT: HINT,
    Command.MENU: _("Menu"),
    Command.FIND: FIND,
    Command.VERDICT: _("Can I win?"),
    Command.REDO: REDO,
    Command.NEW_DEAL: pgettext("a new deal", "New"),
}
COMMANDS = EMPTY_HANDED | TOOLS | {Command.CANCEL: GO_BACK}


NEEDS_SHIFT = _("{game} needs {control} for a cell, so there you press {other}.")


def with_press(question: str, control: str, is_gamepad: bool) -> str:
    """A question, and the key or button that says yes to it."""
    press = _PRESS_BUTTON if is_gamepad else _PRESS_KEY
    return press(question=question, control=control) if control else question


def name_of(bound: str, pad: PadKind | None) -> str:
    """A pad's button or else a key, from SDL's name for it."""
    if pad and bound in _SHOULDERS:
        return str(pad.value[_SHOULDERS.index(bound)])
    if bound.startswith("shift+"):
        return _WITH_SHIFT(key=bound[-1].upper())
    name = (_PAD_BUTTONS if pad else _KEYS).get(bound)
    return name() if name else bound.title()


def key_ranges(piles: Iterable[object]) -> str:
    """Neighbours are joined, as in `1–9, 0` or `a–d, j–m`."""
    runs: list[str] = []
    for sign in map(str, piles):
        if runs and ord(sign) == ord(runs[-1][-1]) + 1:
            runs[-1] = f"{runs[-1][0]}–{sign}"
        else:
            runs.append(sign)
    return ", ".join(runs)
