"""The names of keys and gamepad buttons, and what the prompts say that they do."""

from freecell.table.actions import Command
from freecell.text.phrase import Phrase, _, pgettext

_ESCAPE = _("Esc")
KEYS = {
    Command.CONFIRM: _("Enter"),
    Command.CANCEL: _ESCAPE,
    Command.MENU: _ESCAPE,
    Command.NEXT: _("Tab"),
    Command.UNDO: Phrase("U"),
    Command.HINT: Phrase("H"),
    Command.VERDICT: Phrase("W"),
    Command.FIND: Phrase("F"),
}
PAD_BUTTONS = {
    Command.CONFIRM: Phrase("A"),
    Command.CANCEL: Phrase("B"),
    Command.QUICK_MOVE: Phrase("X"),
    Command.TO_CELL: Phrase("Y"),
    Command.UNDO: _("LB"),
    Command.REDO: _("RB"),
    Command.HINT: _("Select"),
    Command.MENU: _("Start"),
    Command.VERDICT: _("RT"),
    Command.FIND: _("LT"),
}

PICK = _("Pick")
GO_BACK = _("Go back")
TABS = _("Tabs")
PAGES = _("Pages")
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
    Command.UNDO: _("Undo"),
    Command.HINT: _("Hint"),
    Command.MENU: _("Menu"),
    Command.FIND: _("Find"),
    Command.VERDICT: _("Can I win?"),
    Command.REDO: _("Redo"),
    Command.NEW_DEAL: pgettext("a new deal", "New"),
}
