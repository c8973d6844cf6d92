"""What is stored, field by field. docs/programmers/formats.md describes the files."""

import datetime as dt
import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from freecell.defaults import FORMAT
from freecell.engine import LAST_DEAL, Move, Rules, read_board, replay, write_moves
from freecell.engine.internal import Challenge, Start, cell_count
from freecell.profile.puzzle_progress import Levels, PuzzleProgress, PuzzleUnderWay
from freecell.profile.rival_games import RivalGames

HIGHEST_ORDER = 2**62
SLOTS = ("free_play", "daily")
"""The slots that sync. Practice has a third, which stays on its device."""
PRACTICE = "practice"
CARD_SET_PATTERN = r"^[^/\\\x00\ud800-\udfff]{0,255}\Z"

DealNumber = Annotated[int, Meta(ge=1, le=LAST_DEAL)]
CellCount = Annotated[int, Meta(ge=0, le=8)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Seconds = Annotated[float, Meta(ge=0, le=10**12)]
Side = Annotated[int, Meta(ge=1, le=2**15)]
GameId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Misstep = tuple[Count, Annotated[str, Meta(pattern=r"^[0-9a-dj-m][0-9a-dj-mh](v[2-9a-d])?\Z")]]
"""A losing move that was rewound: the move counter before it, and the move."""


class Settings(Struct, frozen=True, kw_only=True):
    cells: Literal[4, 3, 2, 1, 0] = 4
    auto_home: bool = True
    tap: Literal["move", "select"] = "move"
    show_clock: bool = True
    show_moves: bool = True
    show_rival: bool = True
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
    card_set: Annotated[str, Meta(pattern=CARD_SET_PATTERN)] = ""
    """The folder of a player's own cards, beside the saves."""
    cloth: Count = 0
    """0 for the theme's. Each picture of the player's own gets a higher number than the last."""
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
    lessons_done: tuple[Annotated[str, Meta(max_length=20)], ...] = ()
    fullscreen: bool = False
    window: tuple[Side, Side] | None = None


class Slot(Struct, frozen=True, kw_only=True):
    """A game under way, with every fact about it. Moves are in the notation, one string a turn."""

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
    """Whether leaving it is a loss. Only then does it sync."""
    assisted: bool = False
    missteps: tuple[Misstep, ...] = ()
    clock_resets: Count = 0
    """How often Restart has set the clock back, or Redo has undone that."""
    dealt_as_winnable: bool = False
    no_undo: bool = False
    """Set at the deal, and cleared by Undo, Rewind and Restart."""
    rules: Rules = Rules.FREECELL
    earlier_seconds: Seconds = 0.0
    """The time of the try before a Restart, while Redo could play moves of that try."""
    made_again: Count = 0
    """How many turns of that try the player has made again without Redo."""

    @staticmethod
    def of(start: Start, game_id: str = "", on_time: bool = False) -> "Slot":
        """A game that has just been dealt."""
        practice = partial(PracticeSlot, board=str(start.board or ""), challenge=start.challenge)
        return (practice if start.is_practice else Slot)(
            id=game_id,
            deal=start.deal,
            cells=start.cells,
            daily=start.daily,
            on_time=on_time,
            dealt_as_winnable=start.is_winnable,
            no_undo=True,
            rules=start.rules,
        )

    def pooled(self, other: "Slot") -> Self:
        """This game, with the time, the help and the undoing that another copy of it has had."""
        was_reset = self.clock_resets > other.clock_resets
        return replace(
            self,
            seconds=self.seconds if was_reset else max(self.seconds, other.seconds),
            assisted=self.assisted or other.assisted,
            no_undo=self.no_undo and other.no_undo,
        )

    @property
    def start(self) -> Start:
        is_winnable = self.dealt_as_winnable
        return Start(self.deal, self.cells, self.daily, is_winnable=is_winnable, rules=self.rules)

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
            return Start(self.deal, self.cells, is_practice=True, rules=self.rules)
        challenge = Challenge(*self.challenge) if self.challenge else None
        return Start.of_board(read_board(self.board, self.cells, rules=self.rules), challenge)


def slot_name(start: Start) -> str:
    """Which of the slots a game belongs in."""
    return PRACTICE if start.is_practice else "daily" if start.daily else "free_play"


class Record(Struct, frozen=True, kw_only=True, gc=False):
    """A game that was won or given up: one line of the history."""

    version: int = FORMAT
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
    rules: Rules = Rules.FREECELL

    def __post_init__(self) -> None:
        """Refuses a game that cannot be. A slot is refused when it is replayed."""
        if self.cells != self.rules.cells:
            cell_count(self.rules, self.cells)
        if self.daily and self.rules is not Rules.FREECELL:
            raise ValueError("only FreeCell has a daily")

    @property
    def start(self) -> Start:
        return Start(self.deal, self.cells, self.daily, rules=self.rules)


class PracticeRecord(Record, frozen=True, kw_only=True):
    """How a practice game ended. It is shown and reviewed, and never stored."""

    practised: Start

    @classmethod
    def of_win(
        cls, start: Start, line: Sequence[Move], seconds: float = 0, assisted: bool = False
    ) -> Self:
        """A win that was not played here, so that it can be reviewed."""
        return cls(
            id="",
            ended=dt.datetime.fromtimestamp(0, dt.UTC),
            order=0,
            deal=start.deal,
            cells=start.cells,
            won=True,
            moves=replay(start.position, line).length,
            seconds=seconds,
            assisted=assisted,
            line=write_moves(line),
            rules=start.rules,
            practised=start,
        )

    @property
    def start(self) -> Start:
        return self.practised


_SHARED_FIELDS = set(Slot.__struct_fields__) & set(Record.__struct_fields__)


def facts_of(game: Slot | Record) -> dict[str, Any]:
    """The fields that a slot and a record both have."""
    return {name: getattr(game, name) for name in _SHARED_FIELDS}


def twin_id(game_id: str, order: int) -> str:
    """The id under which a second win of one daily game is kept."""
    return hashlib.sha256(f"{game_id} {order}".encode()).hexdigest()[:32]


class Save(Struct, frozen=True, kw_only=True):
    version: int = FORMAT
    settings: Settings = Settings()
    free_play: Slot | None = None
    daily: Slot | None = None
    practice: PracticeSlot | None = None
    unrecorded: tuple[Record, ...] = ()
    """Finished games that the history could not take yet."""
    parked: tuple[Slot, ...] = ()
    """Games under way that wait for their own player to sign in again."""
    puzzles: dict[str, PuzzleProgress] = {}
    """Each player's progress, by the id of their account, or by "" for no account."""
    levels: dict[str, Levels] = {}
    """Each player's levels in the puzzles, by the same keys."""
    puzzles_under_way: dict[str, tuple[PuzzleUnderWay, ...]] = {}
    """By the same keys, the latest last."""
    rivals: dict[str, RivalGames] = {}
    """By the same keys."""
    helped_deals: tuple[tuple[DealNumber, Rules], ...] = ()
    """Those that had help, and were left before their first move."""
