"""The table's bars and dialogs."""

from freecell.engine import Position
from freecell.solver import Verdict
from freecell.table.stuck import Stuck
from freecell.text.controls import HINT
from freecell.text.daily import ASSISTED
from freecell.text.figures import CARDS
from freecell.text.menus import REWIND
from freecell.text.phrase import Dialog, _

_LONGEST_RUN = 13

MOVES = _("Moves")
CAN_MOVE = _("Can move")
TIME = _("Time")
PAR = _("Par")
# Translators: par, where no shorter win exists. It stands over a number in the top bar.
PROVED_PAR = _("Proved par")
JUDGING = _("Thinking")
THINKING = _("Thinking…")
VERDICTS = {
    None: _("Can I win?"),
    Verdict.WINNABLE: _("Winnable"),
    Verdict.UNWINNABLE: _("No win"),
    Verdict.UNKNOWN: _("Not sure"),
}
# Translators: {more} is a further whole sentence, or nothing.
_WAYS_OUT = _("You can take moves back, or begin again. {more}")
STUCK = {
    Stuck.NO_MOVES: Dialog(_("No moves are left"), _WAYS_OUT),
    Stuck.BACK_AND_FORTH: Dialog(
        _("No way forward"), _("The only moves left go back and forth. {more}")
    ),
}
ABOUT_REWIND = _("{rewind} finds where you could still win, and counts as help.").naming(
    rewind=REWIND
)
STUCK_AT_THE_START = _("There is no useful first move.")
# Translators: a button that shows a few moves played out, and then takes them back.
WATCH = _("Watch")
SEE_THE_CARDS = _("See the cards")
HINT_AGAIN = _("{hint} Press {button} again to play it.").naming(button=HINT)
HINT_WITH_KEY = _("{hint} Press {control} to play it.")
# A bare A would be read as an Ace.
HINT_WITH_BUTTON = _("{hint} Press the {control} button to play it.")

HELP_ON_A_DAILY = Dialog(
    _("Ask for help?"),
    _("Any help from the solver marks your result in this daily as {assisted}.").naming(
        assisted=ASSISTED
    ),
)
PLAY_ON = _("Play on")
HELP_ME = _("Help me")
LOST = Dialog(
    _("No win from here"),
    _("{rewind} takes you back to where you could still win, and shows why you lost.").naming(
        rewind=REWIND
    ),
)
NEVER_WINNABLE = LOST._replace(
    body=_("This deal could never be won. Leaving it is no loss, and you keep your streak.")
)
NEVER_WINNABLE_IN_PRACTICE = LOST._replace(body=_("This game could never be won."))


def can_move(position: Position) -> tuple[str, str]:
    return CAN_MOVE(), CARDS(count=min(_LONGEST_RUN, position.room()))
