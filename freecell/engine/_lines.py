"""A text's lines, without what mail and chat programs put round them."""

import re

_UNSEEN = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
_DROPPED = re.compile(f"[{_UNSEEN}‘’‚‹›]")
_CURLY_QUOTE = re.compile("[“”„«»]")
_SPACE = re.compile(r"[^\S\n ]")
_MAIL_QUOTE = re.compile(r"^ *>[> ]*", re.MULTILINE)
_FENCE = re.compile(r"^ *(?:```+|~~~+) ?[a-z]* *$", re.MULTILINE)


def tidy_lines(text: str) -> list[str]:
    """Each line keeps its number. A fence becomes a comment, since a blank could be a column."""
    text = "".join(f"{line}\n" for line in text.splitlines())
    text = _SPACE.sub(" ", _CURLY_QUOTE.sub('"', _DROPPED.sub("", text)))
    return _FENCE.sub("#", _MAIL_QUOTE.sub("", text)).replace("`", "").splitlines()
