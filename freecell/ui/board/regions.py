"""How the table's screen is shared between the cards and their two bars."""

from typing import NamedTuple

from freecell.ui.geometry import GAP, Box, Screen

TOOL = 58


class Regions(NamedTuple):
    status: Box
    tools: Box
    cards: Box


def regions(screen: Screen, left_handed: bool = False) -> Regions:
    box = screen.box
    if screen.is_wide:  # height is what cards are short of, so the tools go to the side
        cut = box.cut_left if left_handed else box.cut_right
        tools, box = cut(TOOL if box.w < 760 else TOOL + 2 * GAP, 0)
        status, cards = box.cut_top(24 if box.h < 540 else 32, 0)
    else:
        tools, box = box.cut_bottom(TOOL, 0)
        status, cards = box.cut_top(48 if box.w < 620 else 32, 0)
    return Regions(status, tools, cards)
