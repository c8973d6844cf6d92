"""What only a kiosk says."""

from collections.abc import Sequence
from enum import Enum, auto

from freecell.profile.best_of_today import DailyEntry, RushEntry
from freecell.text import daily, menus, rush
from freecell.text.figures import MOVES, clock_time, dotted
from freecell.text.phrase import Dialog, _, ngettext


class KioskNews(Enum):
    SIGNED = auto()


STILL_PLAYING = _("Still playing?")
KEEP_YOUR_GAME = _("Touch or press anything to keep your game.")
INVITATION = _("Touch to play FreeCell")
FOR_BEGINNERS = _("Never played? Rush shows you how, and takes three minutes.")
_BEST_SO_FAR = _("Best of today: {results}")
_BE_THE_FIRST = _("Be the first on today's board.")
BOARD_NAMES = {False: rush.RUSH, True: menus.DAILY_DEAL}
BEST_OF_TODAY = _("Best of today")
ASSISTED_RANK_LAST = _("Assisted wins rank last.")
_ASSISTED_ENTRY = _("{initials} (assisted)")
NO_RESULTS = _("Nobody is on this board yet.")
YOUR_INITIALS = _("Your initials")
AMONG_THE_BEST = _("Among today's best: {result}.")
SIGN = _("Sign")
SIGN_THE_BOARD = _("Sign the board")
UNSIGNED = Dialog(
    _("Your result is not signed"), _("Sign it now, or it stays on today's board as ???.")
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


TAB_NAMES = {Tab.SETTINGS: _("Settings"), Tab.BOARD: BEST_OF_TODAY, Tab.GAMES: _("Visits")}
VISITS = ngettext("{count} visit", "{count} visits")
GAMES = ngettext("{count} game", "{count} games")
CLOSE_THE_GAME = _("Close the game")
CLOSING = Dialog(_("Close the game?"), _("The kiosk stays off until somebody starts it again."))
VENUE_LINE = _("The venue's line")
VENUE_LINE_PROMPT = _("Visitors see it on the attract screen and the title.")
SILENT = _("Silent")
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


def signature(entry: DailyEntry | RushEntry) -> str:
    is_assisted = isinstance(entry, DailyEntry) and entry.assisted
    return _ASSISTED_ENTRY(initials=entry.initials) if is_assisted else entry.initials


def result(entry: DailyEntry | RushEntry) -> str:
    if isinstance(entry, RushEntry):
        return rush.score(entry.score)
    return dotted([MOVES(count=entry.moves), clock_time(entry.seconds)])


def best_so_far(entries: Sequence[RushEntry], shows_initials: bool) -> str:
    tables = ((each.initials, rush.TABLES(count=each.score.tables)) for each in entries[:3])
    best = [f"{initials * shows_initials} {words}" for initials, words in tables]
    return _BEST_SO_FAR(results=dotted(map(str.strip, best))) if best else _BE_THE_FIRST()
