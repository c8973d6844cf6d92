"""Every way in which the game differs on a kiosk. The launch picks one policy, and passes it in."""

from typing import NamedTuple


class Policy(NamedTuple):
    has_a_past: bool = True
    """Whether games are remembered: for streaks, records, the calendar, and a loss to count."""
    daily_is_a_contest: bool = False
    """Whether today's daily is played for a board, so that nobody may be shown its answer."""
    players_take_turns: bool = False
    """Whether "Next player" stands in each heading, and is the way on from a win."""
    limits_routes: bool = False
    """Whether only the routes that ui/stage/ui.py lists are followed."""
    is_for_passers_by: bool = False
    """Whether the title has one way into a game, a quick puzzle and the languages."""
    has_a_desk: bool = True
    """Whether a mouse comes with a keyboard, and there are other programs to paste into."""
    owns_the_screen: bool = False
    """Whether the window is always full and in front, with no pointer and no screen saver."""


AT_HOME = Policy()
ON_A_KIOSK = Policy(
    has_a_past=False,
    daily_is_a_contest=True,
    players_take_turns=True,
    limits_routes=True,
    is_for_passers_by=True,
    has_a_desk=False,
    owns_the_screen=True,
)
