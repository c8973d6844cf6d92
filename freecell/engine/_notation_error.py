"""The error for a text that cannot be read."""


class NotationError(ValueError):
    """A text is not the card, move, board or deal number that it should be."""


def quoted(word: str) -> str:
    """A player's word as it may stand in a one-line message."""
    return repr(word if len(word) <= 24 else word[:24] + "…")
