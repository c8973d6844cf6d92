"""The sentence for each topic of a `Notice`."""

from enum import Enum

from freecell.coach.coach import Advice, CoachNews
from freecell.games.dailies import DailyNews
from freecell.games.game_text import TextNews
from freecell.messages import Notice
from freecell.online.news import Failure, OnlineNews
from freecell.profile.news import FileNews, NotSaving
from freecell.table.events import TableNews
from freecell.text import own_art
from freecell.text.daily import ASSISTED
from freecell.text.figures import listed
from freecell.text.greyed import IN_A_CONTEST
from freecell.text.kiosk import KioskNews
from freecell.text.phrase import Phrase, _
from freecell.text.server_refusals import refusal
from freecell.text.speech import SpeechNews
from freecell.text.table import NEVER_WINNABLE_IN_PRACTICE

NOT_SAVING = _("Not saving")
SENTENCES: dict[Enum, Phrase] = {
    TableNews.CELLS_STUCK: _("No card in a free cell can move."),
    Advice.NOT_SURE: _("The solver could not tell whether this game can be won."),
    Advice.NO_WIN: _("There is no win from here."),
    Advice.NEVER_WINNABLE: NEVER_WINNABLE_IN_PRACTICE.body,
    Advice.STILL_WINNABLE: _("This game can still be won, so there is nothing to rewind."),
    Advice.NOTHING_KNOWN: _("No earlier position is known to be winnable."),
    CoachNews.NOW_ASSISTED: _("This game now counts as {assisted}.").naming(assisted=ASSISTED),
    CoachNews.OTHER_GAME_ASSISTED: _("Your game of this deal now counts as {assisted}.").naming(
        assisted=ASSISTED
    ),
    CoachNews.CANNOT_REVIEW: _("That game's moves are damaged, so it cannot be reviewed."),
    CoachNews.SOLVER_FAILED: _("The solver stopped before it had an answer. Ask again."),
    CoachNews.NO_HELP_IN_A_CONTEST: IN_A_CONTEST,
    **own_art.NEWS,
    KioskNews.SIGNED: _("{initials} is number {place} today."),
    TextNews.COPIED: _("The game is copied as text."),
    TextNews.NO_CLIPBOARD: _("There is no clipboard here."),
    TextNews.RULES_ASSUMED: _("The board names no rules, so it is read as {game}."),
    DailyNews.NEW_DEAL: _("A new daily deal is ready."),
    DailyNews.NEW_DEAL_GAME_KEPT: _("A new daily deal is ready. The game under way is kept."),
    DailyNews.SHARED: _("Your result is copied, ready to paste into a chat."),
    TextNews.CHALLENGE: _("{name} won this deal in {count} moves. Can you beat that?"),
    TextNews.OWN_GAME: _("That is your own game."),
    NotSaving.WRITE_FAILS: _("Not saving: {cause}. Play on; saving resumes when it can."),
    NotSaving.SAVE_CHANGED: _(
        "Something else has changed the save, so this window is not saving. Start FreeCell again."
    ),
    NotSaving.SAVE_IS_NEWER: _(
        "The save is from a newer FreeCell and is left alone. Only finished games are kept."
    ),
    NotSaving.SAVE_UNREADABLE: _("The save cannot be read ({cause}) and is left alone."),
    FileNews.SAVING_AGAIN: _("Saving works again."),
    FileNews.SAVE_MENDED: _(
        "The save was damaged and is set aside as {name}. The last good copy is in use."
    ),
    FileNews.SAVE_PARTLY_LOST: _(
        "The save was damaged and is set aside as {name}. Not recovered: {parts}."
    ),
    FileNews.SAVE_LOST: _(
        "The save was damaged and is set aside as {name}. "
        "No good copy was found. The statistics are kept."
    ),
    FileNews.HISTORY_UNREADABLE: _("The history cannot be read: {cause}."),
    FileNews.HISTORY_DAMAGED: _(
        "Some lines of the history are damaged, and were skipped: {count}."
    ),
    # Translators: here and in the next, the board is a kiosk's list of the day's best.
    FileNews.BOARD_NOT_SAVED: _("This board is not being saved: {cause}."),
    FileNews.BOARD_SET_ASIDE: _("A damaged board was set aside."),
    Failure.REFUSED: Phrase("{sentence}"),
    FileNews.OPERATOR_NOT_SAVED: _("These settings are not being saved: {cause}."),
    FileNews.OPERATOR_SET_ASIDE: _("These settings were damaged, and are set aside as {name}."),
    FileNews.OPERATOR_IS_NEWER: _(
        "The stored settings are from a newer FreeCell, and are left alone."
    ),
    SpeechNews.ON: _("Speech is on. Ctrl+T reads the table, and F1 has the other keys."),
    SpeechNews.BACK: _("Speech is back."),
    SpeechNews.OFF: _("Speech is off."),
    SpeechNews.NOT_INSTALLED: _("There is no speech: FreeCell was installed without it."),
    SpeechNews.NO_ENGINE: _("There is no speech: no screen reader or voice answers."),
    SpeechNews.OLD_LINUX: _("There is no speech: it needs a newer Linux, with glibc {version}."),
    Failure.ODD_STATUS: _("That address answered with status {number}."),
    Failure.NOT_FREECELL: _("That address does not answer as a FreeCell server."),
    Failure.OLD_SERVER: _(
        "The server is too old for this version of FreeCell. Whoever runs it must update it."
    ),
    Failure.ENDLESS: _("The server's answer is too long."),
    Failure.CUT_OFF: _("The server's answer was cut off."),
    Failure.UNTRUSTED: _("The server's certificate is not trusted ({cause})."),
    Failure.OTHER_CERTIFICATE: _("The server's certificate has changed."),
    Failure.NO_HTTPS: _("That server does not encrypt. Whoever runs it may need to update it."),
    Failure.NOT_ENCRYPTED: _(
        "Nothing is sent, since that server does not encrypt. To go on anyway, confirm its address."
    ),
    Failure.UNREACHABLE: _("The server cannot be reached ({cause})."),
    Failure.UNEXPECTED: _("The call failed: {cause}"),
    Failure.EXPORT_NOT_WRITTEN: _("The export cannot be written: {cause}."),
    OnlineNews.ACCOUNT_FILE_UNREADABLE: _(
        "account.json is left alone, so the game stays offline: {cause}."
    ),
    OnlineNews.ACCOUNT_FILE_IS_NEWER: _(
        "account.json is left alone, so the game stays offline: it is from a newer FreeCell."
    ),
    OnlineNews.ACCOUNT_FILE_SET_ASIDE: _("account.json was damaged and is set aside as {name}."),
    OnlineNews.NOT_SAVING: _("This window is not saving, so it stays offline."),
    OnlineNews.CHECK_THE_FINGERPRINT: _("Nothing is sent until you have checked the fingerprint."),
    OnlineNews.SIGNED_IN: _("Signed in as {name}."),
    OnlineNews.SIGNED_OUT: _(
        "Signed out. Your unfinished games will wait until you sign in again."
    ),
    OnlineNews.SIGNED_OUT_BY_SERVER: _(
        "The server has signed this device out. Your unfinished games wait until you sign in."
    ),
    OnlineNews.ACCOUNT_MADE: _(
        "Your account is ready. Your games now follow you to other devices."
    ),
    OnlineNews.PASSWORD_CHANGED: _(
        "The password is changed, and your other devices are signed out."
    ),
    OnlineNews.EXPORTED: _("Exported to {path}"),
    OnlineNews.DELETED: _("The server has forgotten you. Your games stay on this device."),
    # Translators: {why} is a whole sentence.
    OnlineNews.OUT_OF_TOUCH: _("{why} Your games are safe here."),
    OnlineNews.OUT_OF_TOUCH_WITH_A_WIN: _("{why} Your win will be sent later."),
    OnlineNews.TALKING: _("Talking to the server…"),
    OnlineNews.ASKING: _("Asking the server…"),
    OnlineNews.GAME_DIFFERS: _(
        "Another device has a different game. You will be asked which to keep."
    ),
    OnlineNews.WIN_NOT_TAKEN: _("The server has not taken your win. It will be sent again."),
    OnlineNews.IN_SYNC: _("Everything is in sync."),
    OnlineNews.GAME_WENT_ON: _("This game is as you left it on another device."),
    OnlineNews.GAME_ENDED: _("That game ended on another device."),
}
_PARTS_OF_A_SAVE = {
    "settings": _("some settings"),
    "free_play": _("free play"),
    "daily": _("the daily game"),
    "practice": _("practice"),
    "unrecorded": _("any games that were waiting to be recorded"),
    "puzzles": _("the puzzles solved"),
    "levels": _("the puzzle levels"),
    "puzzles_under_way": _("unfinished puzzles"),
    "helped_deals": _("free play"),
    "parked": _("other players' games"),
}


def sentence(notice: Notice | None) -> str:
    if notice is None:
        return ""
    facts = {n: sentence(f) if isinstance(f, Notice) else f for n, f in notice.facts.items()}
    if "problem" in facts:
        facts["sentence"] = refusal(notice.facts["problem"], notice.facts["number"])
    if "parts" in facts:
        facts["parts"] = listed(dict.fromkeys(_PARTS_OF_A_SAVE[part]() for part in facts["parts"]))
    return SENTENCES[notice.topic](**facts)
