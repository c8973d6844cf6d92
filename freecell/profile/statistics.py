"""Figures that follow from the history."""

from collections.abc import Iterable
from dataclasses import dataclass

from freecell.profile.formats import Record


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    streak: int = 0

    def add(self, game: Record) -> None:
        self.played += 1
        self.won += game.won
        if game.won or not game.unwinnable:
            self.streak = self.streak + 1 if game.won else 0


def tally(games: Iterable[Record]) -> Tally:
    total = Tally()
    for game in games:
        total.add(game)
    return total


def clock_text(seconds: float) -> str:
    """`4:07`, or `1:04:07` from an hour on."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
