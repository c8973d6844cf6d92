"""The table's bars and dialogs, and the victory."""

from freecell.engine import Position
from freecell.solver import Verdict
from freecell.text.controls import HINT, UNDO
from freecell.text.daily import ASSISTED
from freecell.text.figures import CARDS
from freecell.text.menus import GIVE_UP, RESTART, REWIND
from freecell.text.phrase import Dialog, _, ngettext

_LONGEST_RUN = 13

MOVES = _("Moves")
CAN_MOVE = _("Can move")
TIME = _("Time")
PAR = _("Par")
JUDGING = _("Thinking")
THINKING = _("Thinking…")
VERDICTS = {
    None: _("Can I win?"),
    Verdict.WINNABLE: _("Winnable"),
    Verdict.UNWINNABLE: _("No win"),
    Verdict.UNKNOWN: _("Not sure"),
}
NO_MOVES = _(
    "No moves are left. {undo}, or find {rewind}, {restart} and {give_up} in the menu."
).naming(undo=UNDO, rewind=REWIND, restart=RESTART, give_up=GIVE_UP)
NO_MOVES_AT_ALL = _("No move can be made. Try a new deal.")
NO_MOVES_AND_NO_WIN = _("No moves are left, and this deal cannot be won. Leaving it is no loss.")
HINT_AGAIN = _("{hint} {button} again plays it.").naming(button=HINT)
HINT_WITH_KEY = _("{hint} {control} plays it.")
# A bare A would be read as an Ace.
HINT_WITH_BUTTON = _("{hint} The {control} button plays it.")

HELP_ON_A_DAILY = Dialog(
    _("Ask for help?"),
    _("A hint, a verdict or a rewind marks this daily's result as {assisted}.").naming(
        assisted=ASSISTED
    ),
)
PLAY_ON = _("Play on")
HELP_ME = _("Help me")
LOST = Dialog(
    _("No win from here"),
    _("{rewind} looks for the last position that can be won, and the move that lost.").naming(
        rewind=REWIND
    ),
)
NEVER_WINNABLE = LOST._replace(
    body=_("This deal cannot be won from its start. Leaving it is no loss, and keeps your streak.")
)
NEVER_WINNABLE_IN_PRACTICE = LOST._replace(body=_("This game cannot be won from its start."))

YOU_WON = _("You won!")
PERFECT = _("Perfect!")
NO_WIN_IS_SHORTER = _("The solver has proved that no win is shorter.")
AT_PAR = _("You made par!")
UNDER_PAR = _("Under par!")
A_NEW_BEST = _("A new best!")
BETTERED = ngettext(
    "Your best on this deal was {count} move.", "Your best on this deal was {count} moves."
)
NEXT_DEAL = _("Next deal")
AT_RANDOM = _("At random")
PLAY_AGAIN = _("Play again")
_LEVEL = _("Level with par: as short as the best line found.")
_OVER = ngettext("{count} move over par.", "{count} moves over par.")
_UNDER = ngettext(
    "{count} move under par. You beat the solver!", "{count} moves under par. You beat the solver!"
)


def can_move(position: Position) -> tuple[str, str]:
    return CAN_MOVE(), CARDS(count=min(_LONGEST_RUN, position.room()))


def against_par(moves: int, par: int) -> str:
    return (_LEVEL if moves == par else _UNDER if moves < par else _OVER)(count=abs(moves - par))
