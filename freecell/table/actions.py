"""What a player can ask for. Every device ends up as one of these."""

from dataclasses import dataclass
from enum import Enum, auto

Point = tuple[float, float]


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()
    CONFIRM = auto()
    CANCEL = auto()
    MENU = auto()
    ESCAPE = auto()
    """Cancels if there is anything to cancel, and else opens the menu."""
    QUICK_MOVE = auto()
    TO_CELL = auto()
    HINT = auto()
    FIND = auto()
    HELP = auto()
    UNDO = auto()
    REDO = auto()
    VERDICT = auto()
    NEW_DEAL = auto()
    PICK_DEAL = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    FULLSCREEN = auto()
    COPY = auto()
    PASTE = auto()
    SPEECH = auto()
    QUIT = auto()


@dataclass(frozen=True)
class Sign:
    """A letter or digit pressed for what it stands for, such as a pile."""

    sign: str


@dataclass(frozen=True)
class ReadOut:
    """Asks to hear a column, the cells (0) or the foundations (9), or else the last thing again."""

    sign: str = ""


@dataclass(frozen=True)
class Pressed:
    """A key or a gamepad's button itself, by SDL's name, for a scene that rebinds them."""

    is_gamepad: bool
    name: str


@dataclass(frozen=True)
class Hover:
    at: Point


@dataclass(frozen=True)
class Press:
    """The start of a gesture, which ends in a `Tap`, a `Drop` or a `LetGo`."""

    at: Point


@dataclass(frozen=True)
class Drag:
    origin: Point
    at: Point


@dataclass(frozen=True)
class Hold:
    """A press that lingers, to look at what is under it."""

    at: Point


@dataclass(frozen=True)
class Tap:
    at: Point
    double: bool = False
    with_shift: bool = False


@dataclass(frozen=True)
class RightClick:
    """Follows the `Hold` and the `LetGo` of a right button that stayed in its place."""

    at: Point


@dataclass(frozen=True)
class Drop:
    origin: Point
    at: Point


@dataclass(frozen=True)
class LetGo:
    """A gesture ended without asking for anything."""


@dataclass(frozen=True)
class Wheel:
    notches: int
    """Towards the player is forward, as down a page."""


Gesture = Hover | Press | Drag | Hold | Tap | RightClick | Drop | LetGo | Wheel
