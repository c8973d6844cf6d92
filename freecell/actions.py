"""What a player can ask for. Every device ends up as one of these."""

from enum import Enum, auto

from msgspec import Struct

from freecell.engine import Pile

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


class Sign(Struct, frozen=True):
    """A letter or digit pressed for what it stands for, such as a pile."""

    sign: str


class Read(Enum):
    """What a player can ask to hear, other than a column."""

    AGAIN = auto()
    CELLS = auto()
    FOUNDATIONS = auto()
    TABLE = auto()
    STATUS = auto()
    RANK = auto()
    """Where the four cards lie whose rank is typed next."""
    LOWER_RANK = auto()
    HIGHER_RANK = auto()


class ReadOut(Struct, frozen=True):
    what: Read | Pile


class Pressed(Struct, frozen=True):
    """A key or a gamepad's button itself, by SDL's name, for a scene that rebinds them."""

    is_gamepad: bool
    name: str


class Hover(Struct, frozen=True):
    at: Point


class Press(Struct, frozen=True):
    """The start of a gesture, which ends in a `Tap`, a `Drop` or a `LetGo`."""

    at: Point


class Drag(Struct, frozen=True):
    origin: Point
    at: Point


class Hold(Struct, frozen=True):
    """A press that lingers, to look at what is under it."""

    at: Point


class Tap(Struct, frozen=True):
    at: Point
    double: bool = False
    with_shift: bool = False


class RightClick(Struct, frozen=True):
    """Follows the `Hold` and the `LetGo` of a right button that stayed in its place."""

    at: Point


class Drop(Struct, frozen=True):
    origin: Point
    at: Point


class LetGo(Struct, frozen=True):
    """A gesture ended without asking for anything."""


class Wheel(Struct, frozen=True):
    notches: int
    """Towards the player is forward, as down a page."""


Gesture = Hover | Press | Drag | Hold | Tap | RightClick | Drop | LetGo | Wheel
