"""Copying and opening games, and why a text cannot be read."""

from freecell.engine.internal import Fault, Unreadable
from freecell.text.phrase import Dialog, _, ngettext

COPY = _("Copy")
COPY_GAME = _("Copy game")
PASTE_GAME = _("Paste a game")
CANNOT_OPEN = Dialog(_("That cannot be opened"), _("{why} Nothing has changed."))
# Translators: {why} is a whole sentence.
ILLEGAL_MOVE = _("Move {number} of the game, {move}, breaks the rules. {why}")
NO_FILE = _("That file cannot be read.")
NOT_UTF_8 = _("What you dropped is not UTF-8 text, or its name is not.")
READING = _("Reading the game…")
SHARED_DAILY = Dialog(_("A shared result"), _("It is from the daily of {day}."))
DAILY_TO_COME = _("The daily of {day} is still to come.")
REPLACE_PRACTICE = Dialog(
    _("Replace your practice?"), _("A practice game is under way, and the new one takes its place.")
)
REPLACE = _("Replace it")

# Translators: {fault} is one of the whole sentences below.
_ON_LINE = _("Line {line}: {fault}")
FAULTS = {
    Fault.NOT_A_CARD: _("{word} is not a card. Write one as JD, 10h or A♠."),
    Fault.NOT_A_MOVE: _("{word} is not a move. Write one as 26, 3a, bh or 26v4."),
    Fault.MOVE_OR_NUMBER: _("{word} could be a move, or the number of a move."),
    Fault.NOT_A_DEAL: _("{word} is not a deal number: deals run from 1 to {last}."),
    Fault.NO_SUCH_DEAL: _("There is no deal {number}: deals run from 1 to {last}."),
    Fault.CELL_COUNT: _("A game has 0 to 4 cells, not {word}."),
    Fault.FIXED_CELLS: _("{game} has {cells} cells, not {word}."),
    Fault.NO_SUCH_GAME: _("{word} is none of the games that can be played here."),
    Fault.STRAY_RULES: _("The line “Rules:” must stand above its game."),
    Fault.TWO_RULES: _("The game is named as both {game} and {other}."),
    Fault.OTHER_RULES: _("These are moves of {game}, and the game is {other}."),
    Fault.NOT_A_FOUNDATION: _("{word} is not a foundation. Write one as H-0, C-2 or S-A."),
    Fault.SECOND_FOUNDATION: _("The foundation of {sign} is given twice."),
    Fault.SECOND_LINE: _("The board has a second {name} line."),
    Fault.NINTH_COLUMN: _("The board has more than eight columns."),
    Fault.ELEVENTH_COLUMN: _("The board has more than ten columns."),
    Fault.DOUBLED: _("{card} is already on line {first}."),
    Fault.DOUBLED_IN_LINE: _("{card} is on this line twice."),
    Fault.NO_SUCH_CELL: _("{card} is in cell {cell}, which this game does not have."),
    Fault.NO_COLUMNS: _("The board has no columns."),
    Fault.MISSING: _("The board lacks {cards}."),
    Fault.MANY_MISSING: _("The board lacks {cards}, and more."),
    Fault.FEW_COLUMNS: _("The board has fewer than {total} columns. Write ':' for an empty one."),
    Fault.UNCLEAR_BLANKS: _(
        "A blank line might be an empty column. Write ':' for each empty column."
    ),
    Fault.NO_GAME: _(
        "There is no game here. Copy a deal number, a board, or a game with its moves."
    ),
    Fault.NO_HEADER: _("The moves need a line such as #617, or a board, above them."),
    Fault.NO_MOVES_PRINTED: _("These are fc-solve's boards, not its moves. Run it with -m."),
    Fault.OTHER_SIGNS: _(
        "fc-solve's short moves cannot be read for {game}. Run it with -m alone. "
        "Here column 10 is 0, and cells 5 to 8 are j to m."
    ),
    Fault.MANY_GAMES: _("There is more than one game here."),
    Fault.MANY_READINGS: _("The moves can be read in too many ways. Write counts, as in 26v4."),
    Fault.DAMAGED_CODE: _("The game's code is damaged: it is cut short or mistyped."),
    Fault.NEWER_CODE: _("The game's code comes from a newer version. Update to open it."),
    Fault.TOO_MANY_MOVES: ngettext(
        "The game is longer than the limit of {count} move.",
        "The game is longer than the limit of {count} moves.",
    ),
    Fault.TOO_LARGE: _("The text is larger than the limit of 1 MiB."),
    Fault.NOT_UTF_8: _("The file is not UTF-8 text."),
}


def unreadable(error: Unreadable) -> str:
    fault = FAULTS[error.fault](**error.facts)
    return _ON_LINE(line=error.line, fault=fault) if error.line else fault
