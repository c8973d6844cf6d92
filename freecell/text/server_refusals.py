"""Why the server said no, for a player who does not read its English."""

from freecell.online.wire import Code, Problem
from freecell.text.phrase import _, is_english, ngettext

_BAD_REQUEST = _("The server cannot use that request.")
_TROUBLE = _("Something went wrong on the server.")
BY_CODE = {
    Code.BAD_REQUEST: _BAD_REQUEST,
    Code.TOO_LARGE: _("That is more than the server takes at once."),
    Code.SERVER_TROUBLE: _TROUBLE,
    Code.NAME_TAKEN: _("That name is taken."),
    Code.NAME_LOOKS_ALIKE: _("That name looks the same as another account's."),
    Code.NAME_TOO_LONG: ngettext(
        "A name has at most {count} character.", "A name has at most {count} characters."
    ),
    Code.NAME_UNSEEN: _("A name needs characters that can be seen, and no control characters."),
    Code.HAS_ACCOUNT: _("You already have an account; sign in to it."),
    Code.NEEDS_ACCOUNT: _("That needs an account."),
    Code.NOT_SIGNED_IN: _("This device is not signed in."),
    Code.PLAYER_DELETED: _("This device is not signed in."),
    Code.PASSWORD_LENGTH: _("A password has {least} to {most} characters."),
    Code.WRONG_OLD_PASSWORD: _("The old password is wrong."),
    Code.WRONG_SIGN_IN: _("The name or the password is wrong."),
    Code.WRONG_CODE: _("That code is wrong, used or too old."),
    Code.WRONG_RESET: _("The name is wrong, or the code is wrong, used or too old."),
    Code.TOO_MANY_TRIES: ngettext(
        "There were too many tries. Try again in {count} minute.",
        "There were too many tries. Try again in {count} minutes.",
    ),
    Code.ACCOUNT_FULL: _("This account is full, so new games stay on this device."),
    Code.NEEDS_INVITATION: _("This server takes only those it has invited."),
    Code.SERVER_FULL: _("The server is full, so it takes nothing new for now."),
    Code.RESTORED: _("The server has less than this device saw there before."),
    Code.UPDATE_DEVICE: _("Update the game on this device to sync. What you play here is kept."),
    Code.DATE_CLOSED: _("Only today's and yesterday's daily deals take results."),
    Code.NO_WIN: _("The server does not accept those moves as a win."),
}


def refusal(problem: Problem, status: int) -> str:
    if is_english():
        return problem.error[:200]
    try:
        return BY_CODE[Code(problem.code)](**problem.facts)
    except (KeyError, ValueError, TypeError):  # a code that this release does not know
        return f"{(_TROUBLE if status >= 500 else _BAD_REQUEST)()} ({problem.error[:200]})"
