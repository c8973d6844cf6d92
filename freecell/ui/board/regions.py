"""How the table's screen is shared between the cards and their two bars."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from freecell.engine import Position, Rules, deal
from freecell.ui.art.look import Look
from freecell.ui.board.layout import Layout, lay_out, with_larger_index
from freecell.ui.geometry import GAP, Box, Screen

TOOL = 58
SMALL_CARD = 92
"""Below this width in pixels, a classic card's pips and faces are too fine to read."""
_USUAL_COLUMN = 12
_RUN_ON_A_KING = 12
"""So many cards can come to lie on a dealt column."""


@dataclass(frozen=True)
class Regions:
    status: Box
    tools: Box
    cards: Box
    left_handed: bool

    @classmethod
    def of(cls, screen: Screen, left_handed: bool = False) -> Self:
        box = screen.box
        if screen.is_wide:  # height is what cards are short of, so the tools go to the side
            cut = box.cut_left if left_handed else box.cut_right
            tools, box = cut(TOOL + (0 if box.w < 540 else 10 if box.w < 760 else 2 * GAP), 0)
            status, cards = box.cut_top(36 if box.w < 540 else 24 if box.h < 540 else 32, 0)
        else:
            tools, box = box.cut_bottom(TOOL, 0)
            status, cards = box.cut_top(48 if box.w < 620 else 32, 0)
        return cls(status, tools, cards, left_handed)


def has_large_index(look: Look) -> bool:
    """Every scene and game has the deck that suits FreeCell's table, whatever its cards' size."""
    return look.style.deck == "large" or (look.style.deck == "auto" and _is_small(look.screen))


@lru_cache(maxsize=2)
def _is_small(screen: Screen) -> bool:
    area = screen.rect(Regions.of(screen).cards)
    return lay_out(area, 7 + _RUN_ON_A_KING).style.size[0] < SMALL_CARD


def layout_in(look: Look, room: Box, longest: int, rules: Rules = Rules.FREECELL) -> Layout:
    area, style = look.screen.rect(room), look.style
    layout = lay_out(area, longest, style.left_handed, has_large_index(look), rules=rules)
    return with_larger_index(layout, longest, look.screen.zoom)


def longest_column(positions: Iterable[Position]) -> int:
    """Where the positions are known beforehand, no room need be kept for a longer column."""
    return max(_USUAL_COLUMN, *(len(column) for each in positions for column in each.columns))


def table_layout(
    look: Look, rules: Rules = Rules.FREECELL, longest: int = 0, so_far: int = _USUAL_COLUMN
) -> Layout:
    """Where a game's cards lie, with as large an index as its longest column `so_far` allows."""
    screen, style = look.screen, look.style
    area = screen.rect(Regions.of(screen, style.left_handed).cards)
    longest = max(longest, max(map(len, deal(1, rules=rules).columns)) + _RUN_ON_A_KING)
    # On a wide screen there is nothing below the cards for them to cover.
    layout = lay_out(area, longest, style.left_handed, has_large_index(look), screen.is_wide, rules)
    return with_larger_index(layout, so_far, screen.zoom, screen.is_wide)
