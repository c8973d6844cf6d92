"""Difficulty, and the choice of it for a new deal."""

from freecell.solver import Difficulty
from freecell.text.phrase import _, ngettext, pgettext

NAMES = {
    None: pgettext("difficulty", "Any"),
    Difficulty.EASY: _("Easy"),
    Difficulty.MEDIUM: _("Medium"),
    Difficulty.HARD: _("Hard"),
    Difficulty.EXPERT: _("Expert"),
    Difficulty.UNWINNABLE: _("Unwinnable"),
}
ABOUT = {
    None: _("Luck of the draw"),
    Difficulty.EASY: _("Winnable with one cell"),
    Difficulty.MEDIUM: _("Winnable with two cells"),
    Difficulty.HARD: _("Winnable with three cells"),
    Difficulty.EXPERT: _("Needs all four cells"),
}
FEWER_CELLS = ngettext(
    "You play with {count} cell. Deals that need more cannot be won, and are not offered.",
    "You play with {count} cells. Deals that need more cannot be won, and are not offered.",
)
FOR_A_BEGINNER = _("Your first deals are easy, unless you choose otherwise.")
REMEMBERED = _("Your choice is remembered.")


def name(difficulty: Difficulty | None) -> str:
    return NAMES[difficulty]() if difficulty else ""
