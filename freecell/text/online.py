"""The Online page of the settings, and the questions that sync asks."""

from freecell.profile.formats import Slot
from freecell.profile.stored_games import game_of
from freecell.text.figures import clock_time, game_name
from freecell.text.moves import caption
from freecell.text.phrase import Dialog, _, ngettext, pgettext

OFFLINE = _("Offline")
NOT_SIGNED_IN = _("Not signed in")
AS_ACCOUNT = _("{name} (account)")
AS_GUEST = _("{name} (guest)")
ABOUT_OFFLINE = _(
    "The game never goes online by itself. If your family or club runs a server, you can "
    "compare daily results there, and keep your games on every device."
)
ABOUT_JOINING = _("Join as a guest to be ranked in the daily. A guest can then make an account.")
ABOUT_GUESTS = _("Your daily wins are ranked. An account also carries your games to other devices.")

SERVER_ADDRESS = _("Server address")
JOIN = _("Join as a guest")
SIGN_IN = _("Sign in")
ENTER_CODE = _("Enter a link code")
FORGOT_PASSWORD = _("Forgot password")
MAKE_ACCOUNT = _("Make an account")
EXPORT = _("Export my data")
DELETE_DATA = _("Delete my data")
SYNC_NOW = _("Sync now")
LINK = _("Link a device")
CHANGE_PASSWORD = _("Change password")
SIGN_OUT = _("Sign out")

ADDRESS_PROMPT = _("For example club.example.org. Leave it empty to stay offline.")
BAD_ADDRESS = _("Write an address like club.example.org or 192.168.1.5:8000.")
YOUR_NAME = _("Your name")
GUEST_NAME_PROMPT = _("Others see it beside your daily results.")
ACCOUNT_NAME_PROMPT = _("The name of the account.")
NEW_NAME_PROMPT = _("You will sign in with it.")
NO_NAME = _("A name needs at least one letter.")
PASSWORD = _("Password")
PRESENT_PASSWORD = _("Current password")
NEW_PASSWORD = _("New password")
ONCE_MORE = _("Once more")
PASSWORD_PROMPT = ngettext("At least {count} character.", "At least {count} characters.")
SHORT_PASSWORD = ngettext(
    "A password has at least {count} character.", "A password has at least {count} characters."
)
OTHER_PASSWORD = _("That is not the same password.")
LINK_CODE = _("Link code")
CODE_PROMPT = _("Get it from {link}, on a device that is signed in.").naming(link=LINK)
BAD_CODE = ngettext("A link code has {count} digit.", "A link code has {count} digits.")
OPERATORS_CODE = _("Enter a code from whoever runs the server.")
WRONG_LENGTH = ngettext(
    "The code should have {count} digit.", "The code should have {count} digits."
)

NOT_ENCRYPTED = Dialog(
    _("Not encrypted"),
    _(
        "With http://, others on the network could read your password and take over your "
        "account. Leave that part out to encrypt everything."
    ),
)
CHECK_FINGERPRINT = _("Check fingerprint")
NEW_SERVER = Dialog(
    _("Is this your server?"),
    _("Compare this fingerprint with the one that the server printed:\n{fingerprint}"),
)
OTHER_SERVER = Dialog(
    _("This may not be your server"),
    _(
        "Its certificate has changed, so nothing is sent. Go on only if whoever runs it gives "
        "you this fingerprint:\n{fingerprint}"
    ),
)
IT_MATCHES = _("It matches")
INVITATION = _("Invitation")
WRONG_INVITATION = _("That is not this server's invitation.")
GO_ON = _("Go on")
LEAVE_SERVER = Dialog(
    _("Leave this server?"),
    _("This signs you out. Your games stay on this device, and unfinished ones wait for you."),
)
LEAVE = pgettext("a server", "Leave")
DELETE_ACCOUNT = Dialog(
    _("Delete your data?"),
    _("The server forgets you, your results and your games. This device keeps its own."),
)
DELETE = _("Delete")
ADD_GAMES = Dialog(
    _("Add earlier games?"),
    ngettext(
        "You played {count} game here without an account. If you add it, it stays in the "
        "account for good. If not, you will see it again when you sign out.",
        "You played {count} games here without an account. If you add them, they stay in the "
        "account for good. If not, you will see them again when you sign out.",
    ),
)
ADD_PUZZLES = Dialog(
    _("Add earlier puzzles?"),
    _("You played puzzles here without an account. If you add them, they stay in it for good."),
)
LEAVE_OUT = _("Leave out")
ADD = _("Add to the account")
SHOW_CODE = Dialog(
    _("Code {code}"),
    ngettext(
        "On the other device, set the same server and choose {enter_code}. It works once, "
        "within {count} minute.",
        "On the other device, set the same server and choose {enter_code}. It works once, "
        "within {count} minutes.",
    ).naming(enter_code=ENTER_CODE),
)
DONE = _("Done")
CHOOSE_COPY = Dialog(
    _("Which game do you want to keep?"),
    _("Here: {mine}\nOther device: {theirs}\nThe one that you do not keep is dropped."),
)
CHOOSE_GAME = CHOOSE_COPY._replace(
    body=_("Here: {mine}\nOther device: {theirs}\nThe one that you do not keep counts as given up.")
)
DECIDE_LATER = _("Decide later")
THIS_ONE = _("This one")
THE_OTHER = _("The other")
_PROGRESS = ngettext("{game}, {count} move in {time}.", "{game}, {count} moves in {time}.")
# Translators: {progress} is the sentence above, and {move} a caption such as "9♥ onto 10♣".
_LAST_MOVE = _("{progress} Last move: {move}.")


def progress(slot: Slot) -> str:
    game = game_of(slot)
    words = _PROGRESS(game=game_name(slot.start), count=game.length, time=clock_time(slot.seconds))
    if not game.undo():
        return words
    return _LAST_MOVE(progress=words, move=caption(game.position, game.turns[game.cursor].moves[0]))
