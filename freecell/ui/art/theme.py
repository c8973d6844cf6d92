"""A table's colours, and the one type scale."""

from enum import Enum
from typing import Literal

import msgspec

from freecell.asset_files import asset

LOSS = "#ff7a5c"
"""Marks a move that cost or lost, on cards and on every table."""
Ink = Literal["text", "muted", "accent", "on_accent", "warning"]


class Theme(msgspec.Struct, frozen=True):
    table: str
    table_edge: str
    bar: str
    panel: str
    line: str
    button: str
    button_lit: str
    text: str
    muted: str
    accent: str
    accent_lit: str
    on_accent: str
    warning: str
    target: str
    ring_weight: float = 1.0
    """How much bolder than usual the rings round cards are."""

    def ink(self, name: Ink) -> str:
        return str(getattr(self, name))


def load_theme(name: str) -> Theme:
    return msgspec.json.decode(asset(f"themes/{name}.json").read_bytes(), type=Theme)


Family = Literal["sans", "bold", "serif"]


class Type(Enum):
    """A family and a size in design units."""

    LOGO = ("serif", 68)
    FIGURE = ("serif", 36)
    HEADING = ("serif", 26)
    STRONG = ("bold", 15)
    BODY = ("sans", 15)
    CAPTION = ("sans", 12)
    SMALL_STRONG = ("bold", 12)

    def __init__(self, family: Family, size: int) -> None:
        self.family = family
        self.size = size
