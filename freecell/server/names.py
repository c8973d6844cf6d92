"""What a player may be called."""

import re
import unicodedata

from freecell.online.wire import MAX_NAME, Code
from freecell.server import Refusal

# These characters reorder the text around a name. Joiners are allowed: Persian and emoji need them.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Spelled out, since `unicodedata` lacks the property and stored keys must not vary with Python.
_INVISIBLE = re.compile(
    # Unicode's Default_Ignorable_Code_Point
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    r"\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
    # Spaces, and the blanks and placeholders of Braille, rich text, hieroglyphs, Khitan and music
    r"\s\u2800\ufff9-\ufffc\U00013430-\U00013442\U00016fe4\U0001d159]"
)


def read_name(text: str) -> str:
    """A name to sign in with. Names of older accounts need not pass `read_new_name`."""
    name = text.strip()
    if len(name) > MAX_NAME:
        raise Refusal(
            422, Code.NAME_TOO_LONG, f"A name has at most {MAX_NAME} characters.", count=MAX_NAME
        )
    if any(map(_is_control, text)):
        raise Refusal(422, Code.NAME_UNSEEN, "A name cannot hold control characters.")
    return name


def read_new_name(text: str) -> str:
    name = read_name(text)
    if all(unicodedata.category(sign) in ("Cf", "Mn", "Me") for sign in _INVISIBLE.sub("", name)):
        raise Refusal(
            422, Code.NAME_UNSEEN, "A name needs at least one character that can be seen."
        )
    return name


def account_key(name: str) -> str:
    """A key that is equal for names that differ only in case or in how they are encoded."""
    # Case folding can undo the normal form, so the name is normalised twice.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def visible_key(name: str) -> str:
    """The account key without spaces and invisible signs. A change here needs a migration."""
    # Removing a character can let its neighbours combine, so the name is normalised twice.
    return account_key(_INVISIBLE.sub("", account_key(name)))


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in invisible characters. One plain space counts as visible."""
    hides_signs = any(
        "  " in name or _INVISIBLE.search(name.replace(" ", "")) for name in (one, other)
    )
    return hides_signs and visible_key(one) == visible_key(other)


def printable(name: str) -> str:
    """For a terminal. A sign that it might obey, or would not show, is written as an escape."""

    def shown(sign: str) -> str:
        is_plain = sign.isprintable() and sign != "\\" and not _INVISIBLE.match(sign)
        return sign if is_plain else sign.encode("unicode_escape").decode()

    return "".join(map(shown, name))


def _is_control(sign: str) -> bool:
    return (
        unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(sign) in _DIRECTION_CONTROLS
    )
