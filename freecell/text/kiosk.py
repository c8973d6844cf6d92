"""What only a kiosk says."""

from enum import Enum, auto

from freecell.text import daily
from freecell.text.phrase import Dialog, _, ngettext


class KioskNews(Enum):
    SIGNED = auto()


STILL_PLAYING = _("Still playing?")
KEEP_YOUR_GAME = _("Touch or press anything to keep your game.")
INVITATION = _("Touch to play FreeCell")
BEST_SO_FAR = _("Best of today: {results}")
BE_THE_FIRST = _("Be the first to win today's deal.")
BEST_OF_TODAY = _("Best of today")
ASSISTED_RANK_LAST = _("Assisted wins rank last.")
ASSISTED_ENTRY = _("{initials} (assisted)")
NO_WINS = _("Nobody has won today's deal yet.")
YOUR_INITIALS = _("Your initials")
AMONG_THE_BEST = ngettext(
    "Your win in {count} move is among today's best.",
    "Your win in {count} moves is among today's best.",
)
SIGN = _("Sign")
SIGN_YOUR_WIN = _("Sign your win")
UNSIGNED = Dialog(
    _("Your win is not signed"), _("Sign it now, or it will not go on today's board.")
)
RESERVED = daily.RESERVED._replace(body=_("Today, deal {deal} can be played only as the daily."))
BAD_INITIALS = _("Initials are up to three letters or digits.")
OPERATOR = _("Operator")
CODE_PROMPT = _("Enter the operator's code.")
WRONG_CODE = _("That is not the code.")
WAIT = ngettext(
    "Too many wrong codes. Wait {count} second.", "Too many wrong codes. Wait {count} seconds."
)
OFFENSIVE = _("Please choose other initials.")
NEXT_PLAYER = _("Next player")
START_AFRESH = Dialog(_("Next player?"), _("This clears the last player's games and settings."))
LEAVE_GAME = Dialog(_("Leave this game?"), _("You will not be able to come back to it."))
RESTART_GAME = Dialog(
    _("Restart this deal?"), _("The cards, the moves and the clock go back to the start.")
)


class Tab(Enum):
    SETTINGS = auto()
    BOARD = auto()
    GAMES = auto()


TAB_NAMES = {Tab.SETTINGS: _("Settings"), Tab.BOARD: BEST_OF_TODAY, Tab.GAMES: _("Games")}
CLOSE_THE_GAME = _("Close the game")
VISITORS_SETTINGS = _("Visitors' settings")
VISITORS_SETTINGS_ABOUT = _("Language, volume and more")
LOUDEST = _("Highest volume")
LEVEL = _("{level} of 5")
IDLE = _("Idle time")
SECONDS = ngettext("{count} second", "{count} seconds")
IDLE_PROMPT = _("In seconds, from {least} to {most}.")
CODE = _("Operator's code")
NEW_CODE_PROMPT = _("The new code has 4 to 12 digits.")
ONCE_MORE = _("Once more")
OTHER_CODE = _("That is not the same code.")
CODE_IS_PUBLIC = _("Anyone can look that code up. Choose another.")
FLAG_GOES_FIRST = _("For a start with no --operator-code")
NO_CODE = Dialog(
    _("No code is set"),
    _("To open the operator's screen, start the game with --operator-code and a code of your own."),
)
SET_BY_A_FLAG = _("Set on the command line")
REFUSED = _("Refused initials")
REFUSED_PROMPT = _("Type initials to refuse them. Type them again to allow them.")
INITIALS_AT_REST = _("Initials on the attract screen")
PRESS_TO_REMOVE = _("Press an entry to remove it.")
REMOVE = _("Remove")
REMOVE_ENTRY = Dialog(_("Remove {initials}?"), _("The entry leaves today's board for good."))
NEWER = _("Newer")
OLDER = _("Older")
