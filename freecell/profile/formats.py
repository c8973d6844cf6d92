"""What is stored, field by field. docs/programmers/formats.md describes the files."""

import datetime as dt
import hashlib
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from freecell.engine import CELL_COUNTS, LAST_DEAL, read_board
from freecell.engine.start import Challenge, Start
from freecell.profile.puzzle_progress import PuzzleProgress

LATEST_VERSION = 2
"""Of the save, a record and account.json. Each is written as version 1 unless it needs more."""
HIGHEST_ORDER = 2**62
SLOTS = ("free_play", "daily")
"""Those that sync. Practice has a third, which stays on its device."""
PRACTICE = "practice"

DealNumber = Annotated[int, Meta(ge=1, le=LAST_DEAL)]
CellCount = Annotated[int, Meta(ge=0, le=4)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Seconds = Annotated[float, Meta(ge=0, le=10**12)]
Side = Annotated[int, Meta(ge=1, le=2**15)]
GameId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Misstep = tuple[Count, Annotated[str, Meta(pattern=r"^[1-8a-d][1-8a-dh](v[2-9a-d])?\Z")]]
"""A move that lost the game and was rewound, after the move counter that it was played from."""


class Settings(Struct, frozen=True, kw_only=True):
    cells: Literal[4, 3, 2] = 4
    cell_limit: Literal[4, 1, 0] = 4
    """Fewer than two cells stand apart from `cells`, where release 1.0 would call them damage."""
    auto_home: bool = True
    tap: Literal["move", "select"] = "move"
    show_clock: bool = True
    winnable_only: bool = True
    difficulty: Literal["any", "easy", "medium", "hard", "expert"] | None = None
    """None until the player chooses."""
    statistics_from: Annotated[int, Meta(ge=0, le=HIGHEST_ORDER)] = 0
    """The totals count the games of this `order` and later."""
    verdict: Literal["always", "ask", "never"] = "ask"
    left_handed: bool = False
    swap_a_and_b: bool = False
    rumble: bool = True
    theme: Literal["felt", "dark", "contrast"] = "felt"
    deck: Literal["auto", "classic", "large"] = "auto"
    colours: Literal["two", "four", "banded"] = "two"
    speed: Literal["slow", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    sound: bool = True
    volume: Annotated[int, Meta(ge=1, le=5)] = 3
    language: Annotated[str, Meta(max_length=20)] = ""
    """A catalog's name, or nothing for the system's language."""
    local_letters: bool = False
    speech: bool = False
    patient_touch: bool = False
    text_size: Literal[100, 125, 150] = 100
    keys: dict[str, Annotated[str, Meta(max_length=24)]] = {}
    buttons: dict[str, Annotated[str, Meta(max_length=24)]] = {}
    has_learnt: bool = False
    fullscreen: bool = False
    window: tuple[Side, Side] | None = None

    @property
    def free_cells(self) -> int:
        return min(self.cells, self.cell_limit)

    def changed(self, **changes: object) -> Self:
        """A copy with other values, of which `free_cells` may be one."""
        free_cells = changes.pop("free_cells", None)
        if free_cells in CELL_COUNTS:
            changes |= {"cells": free_cells, "cell_limit": 4}
        elif free_cells is not None:
            changes["cell_limit"] = free_cells
        return replace(self, **changes)


class Slot(Struct, frozen=True, kw_only=True):
    """A game under way. Moves are in the notation, one string a turn."""

    id: GameId
    deal: DealNumber
    cells: CellCount
    daily: dt.date | None = None
    on_time: bool = False
    opening: str = ""
    turns: tuple[str, ...] = ()
    cursor: Count = 0
    seconds: Seconds = 0.0
    begun: bool = False
    assisted: bool = False
    missteps: tuple[Misstep, ...] = ()
    clock_resets: Count = 0
    """How often Restart has set the clock back, which nothing else may do."""
    dealt_as_winnable: bool = False
    no_undo: bool = False
    """Set at the deal, and cleared by Undo, Rewind and Restart."""

    @property
    def start(self) -> Start:
        return Start(self.deal, self.cells, self.daily, is_winnable=self.dealt_as_winnable)

    @property
    def name(self) -> str:
        return slot_name(self.start)


class PracticeSlot(Slot, frozen=True, kw_only=True):
    deal: Annotated[int, Meta(ge=0, le=LAST_DEAL)]
    """0 for a board."""
    board: str = ""
    challenge: tuple[Count | None, Count | None] | None = None

    @property
    def start(self) -> Start:
        """Raises `ValueError` for a board that cannot be read."""
        if self.deal:
            return Start(self.deal, self.cells, is_practice=True)
        challenge = Challenge(*self.challenge) if self.challenge else None
        return Start.of_board(read_board(self.board, self.cells), challenge)


def slot_name(start: Start) -> str:
    """Which of the slots a game belongs in."""
    return PRACTICE if start.is_practice else "daily" if start.daily else "free_play"


class Record(Struct, frozen=True, kw_only=True, gc=False):
    """A game that was won or given up: one line of the history."""

    version: int = 1
    id: GameId
    ended: Annotated[dt.datetime, Meta(tz=True)]
    order: Annotated[int, Meta(ge=0, le=HIGHEST_ORDER)]
    deal: DealNumber
    cells: CellCount
    daily: dt.date | None = None
    on_time: bool = False
    won: bool
    moves: Count
    seconds: Seconds
    assisted: bool = False
    unwinnable: bool = False
    par: Count | None = None
    line: str = ""
    missteps: tuple[Misstep, ...] = ()
    no_undo: bool = False

    @property
    def start(self) -> Start:
        return Start(self.deal, self.cells, self.daily)


class PracticeRecord(Record, frozen=True, kw_only=True):
    """How a practice game ended. It is shown and reviewed, and never stored."""

    practised: Start

    @property
    def start(self) -> Start:
        return self.practised


def version_for(*games: Slot | Record | None) -> int:
    """The first version that can hold these games."""
    return 2 if any(game and game.cells not in CELL_COUNTS for game in games) else 1


def twin_id(game_id: str, order: int) -> str:
    """The id under which a second win of one daily game is kept."""
    return hashlib.sha256(f"{game_id} {order}".encode()).hexdigest()[:32]


class Save(Struct, frozen=True, kw_only=True):
    version: int = 1
    settings: Settings = Settings()
    free_play: Slot | None = None
    daily: Slot | None = None
    practice: PracticeSlot | None = None
    unrecorded: tuple[Record, ...] = ()
    """Finished games that the history could not take yet."""
    parked: tuple[Slot, ...] = ()
    """Games under way that wait for their own player to sign in again."""
    puzzles: dict[str, PuzzleProgress] = {}
    """By the id of the account, or "" for none."""
