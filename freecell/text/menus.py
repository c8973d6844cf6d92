"""The title, the pause menu, the ways into a game, and labels that many scenes share."""

from freecell.engine import LAST_DEAL
from freecell.text.phrase import Dialog, _
from freecell.text.settings import ONLINE

GAME_TITLE = _("FreeCell")
CANCEL = _("Cancel")
OK = _("OK")
PLAY = _("Play")
NEXT = _("Next")
CONTINUE = _("Continue")
REVIEW = _("Review")
SHARE = _("Share")
RESTART = _("Restart")
REWIND = _("Rewind")
NEW_DEAL = _("New deal")
PICK_DEAL = _("Pick a deal")
FREE_PLAY = _("Free play")
TODAYS_DAILY = _("Today's daily")
CALENDAR = _("Calendar")
STATISTICS = _("Statistics")
TODAYS_BEST = _("Today's best")
SETTINGS = _("Settings")
HELP = _("How to play")
TITLE_SCREEN = _("Title screen")
QUIT = _("Quit")

DAILY_DEAL = _("Daily deal")
FINISH_A_DAILY = _("Finish a daily")
GO_ON_PRACTISING = _("Resume practice")
LEARN = _("Learn to play")
LEARN_DETAIL = _("It takes two minutes")
OUT_OF_TOUCH = _("No connection to the server. See {online} in {settings}.").naming(
    settings=SETTINGS, online=ONLINE
)
PAUSED = _("Paused")
MORE = _("More")
MORE_DETAIL = _("Help, statistics…")
RESUME = _("Resume")

IN_ANOTHER_WINDOW = Dialog(
    _("Open in another window"), _("Your games are saved, and are in one window at a time.")
)
WAITING_FOR_A_WINDOW = _("Fetching your games from it… If this goes on, see what it says.")
PLAY_HERE = _("Play here")
# Translators: {why} is a whole sentence.
UNSAVED = Dialog(_("Your latest play is not saved"), _("{why}\nIf you quit now, it is lost."))
QUIT_ANYWAY = _("Quit anyway")
NOT_CHECKED = Dialog(
    _("The solver stopped"),
    _("This deal is not checked, so giving it up would be a loss even if it has no win."),
)
CHECK_AGAIN = _("Check again")
GO_ON_ANYWAY = _("Go on anyway")

ANALYSING = _("Analysing the game…")
CHECKING_THE_DEAL = _("Checking this deal…")
READING_THE_HISTORY = _("Reading the history…")
DEAL_NUMBER = _("Deal number")
DEAL_IT = _("Deal")
_DEAL_RANGE = _("Any number from 1 to {count}.")

# The same words for every deal, or they would be a verdict for free.
GIVE_UP_GAME = Dialog(
    _("Give up deal {deal}?"),
    _("Giving up counts as a loss, unless the deal turns out to have no win."),
)
GIVEN_UP = Dialog(
    _("You gave up deal {deal}"), _("Would you like the same cards again, or new ones?")
)
NO_LOSS = GIVEN_UP._replace(body=_("It could never be won, so it does not count as a loss."))
TRY_AGAIN = _("Try again")
GIVE_UP = _("Give up")
GIVE_UP_AND_REVIEW = _("Give up and review")
RESTART_GAME = Dialog(
    _("Restart this deal?"),
    _("The cards, the moves and the clock go back to the start. It is not a loss."),
)
RESTART_DAILY = RESTART_GAME._replace(
    body=_("The cards and the moves go back to the start. The daily's clock runs on.")
)


def deal_range() -> str:
    return _DEAL_RANGE(count=LAST_DEAL)
