"""Times and statistics, as the player reads them."""

from freecell.profile.statistics import Tally


def clock_text(seconds: float) -> str:
    """`4:07`, or `1:04:07` from an hour on."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def tally_rows(tally: Tally) -> dict[str, str]:
    """Each figure as the player reads it."""
    decided = tally.won + tally.lost
    return {
        "Played": f"{tally.played:,}",
        "Won": f"{tally.won:,}",
        "Win rate": f"{100 * tally.won // decided}%" if decided else "-",
        "Win streak": f"{tally.streak:,}",
        "Best streak": f"{tally.best_streak:,}",
        "Unassisted wins": f"{tally.unassisted:,}",
        "Fewest moves": "-" if tally.fewest_moves is None else str(tally.fewest_moves),
        "Best time": "-" if tally.best_seconds is None else clock_text(tally.best_seconds),
    }
