"""A player's own card sets and cloth."""

from enum import Enum, auto

from freecell.text.phrase import Dialog, Phrase, _


class ArtNews(Enum):
    SET_IS_GONE = auto()
    CLOTH_IS_GONE = auto()


CARD_SETS = _("Card sets")
OTHER_CARDS = _("Others…")
PICTURE = _("Picture")
USE_THESE = _("Use these cards")
HOW_TO_ADD = _(
    "Drop the folder of a PySolFC card set on the window, or put it beside your saves. A picture "
    "that you drop becomes the cloth."
)
# Translators: {why} is a whole sentence.
REFUSED = Dialog(_("This cannot be used"), Phrase("{why}"))
NO_SET = _("{name} is no PySolFC card set.")
NOT_FRENCH = _("{name} is not a set of the usual 52 cards.")
MISSING = _("{name} is missing.")
DAMAGED = _("{name} is damaged, or is no picture.")
TOO_LARGE = _("{name} is too large. The limits are {size} MiB, and {side} pixels on a side.")
UNREADABLE = _("{name} cannot be read: {cause}.")
NOT_COPIED = _("{name} could not be copied: {cause}.")
NEWS: dict[Enum, Phrase] = {
    ArtNews.SET_IS_GONE: _(
        "The card set {name} is incomplete or gone, so these are the usual cards."
    ),
    ArtNews.CLOTH_IS_GONE: _("Your picture is damaged or gone, so this is the usual cloth."),
}
