"""A text's lines, without what mail and chat programs put round them."""

import re

PADDING = ' ,;"'
"""What a spreadsheet leaves at the ends of a line."""
_UNSEEN = "\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff"
_DROPPED = re.compile(f"[{_UNSEEN}‘’‚‹›]")
_CURLY_QUOTE = re.compile("[“”„«»]")
_SPACE = re.compile(r"[^\S\n ]")
_MAIL_QUOTE = re.compile(r"^ *>[> ]*", re.MULTILINE)
_FENCE = re.compile(r"^ *(?:```+|~~~+) ?[a-z]* *$", re.MULTILINE)


def tidy_lines(text: str) -> list[str]:
    """Each line keeps its number. A fence becomes a comment, since a blank could be a column."""
    text = text_of_lines(text.splitlines())
    text = _SPACE.sub(" ", _CURLY_QUOTE.sub('"', _DROPPED.sub("", text)))
    return _FENCE.sub("#", _MAIL_QUOTE.sub("", text)).replace("`", "").splitlines()


def text_of_lines(lines: list[str]) -> str:
    """Each line is ended, so that a blank last one, which may be a column, is kept."""
    return "\n".join([*lines, ""])
