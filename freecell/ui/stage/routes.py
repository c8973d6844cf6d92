"""Where a scene can ask to go. A route is a message, and the router follows it."""

import datetime as dt
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from freecell.actions import Command
from freecell.coach.loss import LossKind
from freecell.coach.moment import Guide
from freecell.coach.task import Task
from freecell.engine import Move, Position, Rules, Suit
from freecell.engine.internal import Start
from freecell.games.reviews import Opponent
from freecell.games.rush import Rush
from freecell.messages import Message
from freecell.profile.formats import Record
from freecell.solver import Difficulty
from freecell.table.table import Table
from freecell.text.phrase import Dialog, Phrase
from freecell.ui.menus.screen_keys import KEYPAD, Keys


class Route(Message):
    __slots__ = ()


class Go(Route, Enum):
    TITLE = auto()
    NEW_DEAL = auto()
    """At once, of the game and the difficulty that were last chosen."""
    CHOOSE_DEAL = auto()
    PUZZLES = auto()
    RUSH = auto()
    CLASSICS = auto()
    LOST_DEALS = auto()
    FREE_PLAY = auto()
    DAILY = auto()
    CALENDAR = auto()
    PASTE = auto()
    STATISTICS = auto()
    BEST_OF_TODAY = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    HELP = auto()
    LESSONS = auto()
    RIVALS = auto()
    QUIT = auto()
    """A kiosk ignores it, and closes only for `SHUT_DOWN`."""
    SHUT_DOWN = auto()
    NEXT_VISITOR = auto()
    """Drops the last one's games and settings, and waits."""
    NEXT_PLAYER = auto()
    """The same, for someone who is there already."""
    HAND_OVER = auto()
    """Asks first, if there is a game to lose."""
    SIGN = auto()
    """Puts a visitor's win on a kiosk's board."""
    BINDINGS = auto()


class Close(Route, Struct, frozen=True):
    scene: object


class PickDeal(Route, Struct, frozen=True):
    typed: str = ""
    rules: Rules | None = None
    """None for the game that the player is playing."""


class DealAnother(Route, Struct, frozen=True):
    """A random deal of this game, and of this difficulty or else the one last chosen."""

    difficulty: Difficulty | None = None
    rules: Rules = Rules.FREECELL


class Play(Route, Struct, frozen=True):
    start: Start


class PlayFromHere(Route, Struct, frozen=True):
    start: Start
    game: Record


class PlayPuzzle(Route, Struct, frozen=True):
    task: Task


class OpenDropped(Route, Struct, frozen=True):
    dropped: Path | str | None
    """A file, a text, or None for one whose name or text is not UTF-8."""


class ShowCardSets(Route, Struct, frozen=True):
    first: Path | None = None


class UseCardSet(Route, Struct, frozen=True):
    folder: Path


class AskWhichCards(Route, Struct, frozen=True):
    find: Callable[[int | None, Suit | None], object]
    """Takes a rank and perhaps its suit, or no rank to find nothing."""


class Copy(Route, Struct, frozen=True):
    game: Table | Record


class GiveUp(Route, Struct, frozen=True):
    """Practice has nothing to give up, and is only reviewed."""

    table: Table
    then: Literal["ask", "review", "deal"] = "ask"
    """What follows. A player who has chosen that in a dialog is not asked again."""


class Restart(Route, Struct, frozen=True):
    table: Table
    is_sure: bool = False


class Pause(Route, Struct, frozen=True):
    table: Table
    rewind: Callable[[], object]
    has_a_rival: bool = False


class Victory(Route, Struct, frozen=True):
    win: Record
    dealt: Start | None = None
    """It tells a random deal from one that was picked, which the record does not."""


class OpenReview(Route, Struct, frozen=True):
    game: Record
    opponent: Opponent | None = None
    """Whose game to set beside it, if not the latest rival's on its deal."""


class OpenGuide(Route, Struct, frozen=True):
    guide: Guide
    shows_the_answer: bool = False
    longest_column: int = 0
    """Room is kept for a column this long, so that the cards keep the size they had before."""


class OpenLesson(Route, Struct, frozen=True):
    kind: LossKind


class Share(Route, Struct, frozen=True):
    win: Record


class ShareText(Route, Struct, frozen=True):
    """To the clipboard, or as a QR code."""

    text: str


class StartRush(Route, Struct, frozen=True):
    is_timed: bool = True


class NextTable(Route, Struct, frozen=True):
    """Or the result, if the Rush is over."""

    rush: Rush
    cleared: tuple[Position, tuple[Move, ...]] | None = None
    """How the table before was won: from where, and by which moves."""


class TopTen(Route, Struct, frozen=True):
    date: dt.date


class Tutorial(Route, Struct, frozen=True):
    lesson: int = 0


class Fullscreen(Route, Struct, frozen=True):
    is_on: bool


class Choice(NamedTuple):
    label: Phrase
    then: Route | Callable[[], object] | None = None


class Ask(Route):
    """A hasty Enter takes the first choice, so that one must never destroy anything."""

    def __init__(self, dialog: Dialog, *choices: Choice, **facts: object) -> None:
        self.title, self.question = dialog.title(**facts), dialog.body(**facts)
        self.choices = choices


class AskForText(Route, Struct, frozen=True):
    title: Phrase
    prompt: str
    verb: Phrase
    accept: Callable[[str], str | None]
    """Takes the text, or returns what is wrong with it."""
    keys: Keys = KEYPAD
    limit: int = 24
    typed: str = ""
    is_secret: bool = False
    clears_wrong_text: bool = False
    stays_open: bool = False
    """For a text that may lead to a question, from which Cancel comes back."""


SHORTCUTS: dict[object, Route] = {
    Command.NEW_DEAL: Go.NEW_DEAL,
    Command.PICK_DEAL: PickDeal(),
    Command.PASTE: Go.PASTE,
    Command.STATISTICS: Go.STATISTICS,
    Command.SETTINGS: Go.SETTINGS,
}
"""The keys that lead straight to another scene, from the title, the table and their menus."""
