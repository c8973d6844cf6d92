"""What a player may be called."""

import unicodedata

from freecell.online.wire import MAX_NAME
from freecell.server import Refusal

# They reorder the text around a name. Joiners stay, since Persian and emoji need them.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def read_name(text: str) -> str:
    name = text.strip()
    if len(name) > MAX_NAME:
        raise Refusal(422, f"A name has at most {MAX_NAME} characters.")
    if any(map(_is_control, text)):
        raise Refusal(422, "A name cannot hold control characters.")
    if all(unicodedata.category(sign) in ("Zs", "Cf", "Mn", "Me") for sign in name):
        raise Refusal(422, "A name needs at least one character that can be seen.")
    return name


def account_key(name: str) -> str:
    """The same for names that differ only in case or in how they are encoded."""
    # Folding can undo the normal form, hence twice.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def _is_control(sign: str) -> bool:
    return (
        unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(sign) in _DIRECTION_CONTROLS
    )
