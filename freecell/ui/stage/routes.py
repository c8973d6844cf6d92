"""Where a scene can ask to go. A route is a message, and the router follows it."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from freecell.coach.puzzle_attempt import Task
from freecell.engine.start import Start
from freecell.messages import Message
from freecell.profile.formats import Record
from freecell.table.actions import Command
from freecell.table.table import Table
from freecell.text.phrase import Dialog, Phrase
from freecell.ui.menus.screen_keys import KEYPAD, Keys


class Route(Message):
    pass


class Go(Route, Enum):
    TITLE = auto()
    NEW_DEAL = auto()
    """At once, of the difficulty that was last chosen."""
    CHOOSE_DEAL = auto()
    PUZZLES = auto()
    QUICK_PUZZLE = auto()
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
    QUIT = auto()
    """A kiosk ignores it, and closes only for `SHUT_DOWN`."""
    SHUT_DOWN = auto()
    NEXT_VISITOR = auto()
    """Drops the last one's games and settings, and waits."""
    NEXT_PLAYER = auto()
    """The same, for someone who is there already."""
    HAND_OVER = auto()
    """Asks first, if there is a game to lose."""
    BINDINGS = auto()


@dataclass(frozen=True)
class Close(Route):
    scene: object


@dataclass(frozen=True)
class PickDeal(Route):
    typed: str = ""


@dataclass(frozen=True)
class Play(Route):
    start: Start


@dataclass(frozen=True)
class PlayFromHere(Route):
    start: Start
    game: Record


@dataclass(frozen=True)
class PlayPuzzle(Route):
    task: Task


@dataclass(frozen=True)
class OpenFile(Route):
    path: Path


@dataclass(frozen=True)
class Copy(Route):
    game: Table | Record


@dataclass(frozen=True)
class GiveUp(Route):
    """And review. Practice has nothing to give up, and stays in its slot."""

    table: Table


@dataclass(frozen=True)
class Restart(Route):
    table: Table


@dataclass(frozen=True)
class Pause(Route):
    table: Table
    rewind: Callable[[], object]


@dataclass(frozen=True)
class Victory(Route):
    win: Record


@dataclass(frozen=True)
class OpenReview(Route):
    game: Record


@dataclass(frozen=True)
class Share(Route):
    win: Record


@dataclass(frozen=True)
class TopTen(Route):
    date: dt.date


@dataclass(frozen=True)
class Tutorial(Route):
    lesson: int = 0


@dataclass(frozen=True)
class Fullscreen(Route):
    is_on: bool


class Choice(NamedTuple):
    label: Phrase
    then: Route | Callable[[], object] | None = None


class Ask(Route):
    """A hasty Enter takes the first choice, so that one must never destroy anything."""

    def __init__(self, dialog: Dialog, *choices: Choice, **facts: object) -> None:
        self.title, self.question = dialog.title(**facts), dialog.body(**facts)
        self.choices = choices


@dataclass(frozen=True)
class AskForText(Route):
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
