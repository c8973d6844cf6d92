"""Figures that follow from the history."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass

from freecell.engine import CELL_COUNTS
from freecell.profile.formats import Record

CLASSIC_DEALS = 32_000
_UNWINNABLE_CLASSIC = 11982


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    """Giving up a deal that is proved unwinnable is neither won nor lost."""
    streak: int = 0
    best_streak: int = 0
    unassisted: int = 0
    fewest_moves: int | None = None
    best_seconds: float | None = None

    def add(self, game: Record) -> None:
        self.played += 1
        if game.won:
            self.won += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self.unassisted += not game.assisted
            if self.fewest_moves is None or game.moves < self.fewest_moves:
                self.fewest_moves = game.moves
            if self.best_seconds is None or game.seconds < self.best_seconds:
                self.best_seconds = game.seconds
        elif not game.unwinnable:
            self.lost += 1
            self.streak = 0


class Statistics:
    def __init__(self, games: Iterable[Record] = ()) -> None:
        self.games: list[Record] = []
        """In the order in which they ended."""
        self.all = Tally()
        self.daily = Tally()
        self.by_cells = {cells: Tally() for cells in CELL_COUNTS}
        self.daily_wins: dict[dt.date, Record] = {}
        """The win that counts for each date: the first."""
        self.classics_won: set[int] = set()
        self._replays: set[str] = set()
        for game in sorted(games, key=sequence):
            self.add(game)

    @property
    def tallies(self) -> dict[str, Tally]:
        by_cells = {f"{cells} cells": tally for cells, tally in self.by_cells.items()}
        return {"All": self.all, **by_cells, "Daily": self.daily}

    def add(self, game: Record) -> None:
        """Count a game that ended after all the others."""
        self.games.append(game)
        self.all.add(game)
        self.by_cells[game.cells].add(game)
        if game.won and game.deal <= CLASSIC_DEALS:
            self.classics_won.add(game.deal)
        if game.daily in self.daily_wins:
            self._replays.add(game.id)
        elif game.daily:
            self.daily.add(game)
            if game.won:
                self.daily_wins[game.daily] = game

    def is_replay(self, game: Record) -> bool:
        return game.id in self._replays

    def daily_streak(self, today: dt.date) -> int:
        """Days in a row that were dealt on their date and won. Today may still be open."""
        days = {date.toordinal() for date, win in self.daily_wins.items() if win.on_time}
        last, streak = today.toordinal() - (today.toordinal() not in days), 0
        while last - streak in days:
            streak += 1
        return streak

    def next_unwon(self) -> int | None:
        """The lowest classic deal that is still to be won, and can be."""
        unwon = (n for n in range(1, CLASSIC_DEALS + 1) if n not in self.classics_won)
        return next((n for n in unwon if n != _UNWINNABLE_CLASSIC), None)


def sequence(game: Record) -> tuple[int, str]:
    """Sorts games the same way on every device."""
    return game.order, game.id
