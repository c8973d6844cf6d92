"""What the game and the server say to each other. See docs/programmers/routes.md."""

import datetime as dt
import hashlib
from enum import StrEnum, auto
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

MAX_NAME = 24
MIN_PASSWORD, MAX_PASSWORD = 8, 128
MAX_MOVES = 5000
MAX_SECONDS = 10**9
LINK_CODE_DIGITS = 8
RESET_CODE_DIGITS = 12
INVITATION_DIGITS = 10
MAX_BODY_BYTES = 64 * 1024
MAX_SYNC_BYTES = 2 * 1024 * 1024
MAX_ITEM_BYTES = 256 * 1024
MAX_SYNC_ITEMS = 500
ENVELOPE_BYTES = 128  # An item's key, revision and punctuation take fewer.

Whole = Annotated[int, Meta(ge=0, le=2**53)]
Key = Annotated[str, Meta(pattern=r"^[a-z0-9_/]{1,64}\Z")]


def fingerprint(certificate: bytes) -> str:
    """Of a certificate in DER form."""
    return hashlib.sha256(certificate).hexdigest()


def short_fingerprint(whole: str) -> str:
    """What people compare. Its 80 bits are too many for a forger to match."""
    return " ".join(whole[at : at + 4] for at in range(0, 20, 4)).upper()


class Code(StrEnum):
    """Why a request was refused, so that a client can say it in another language."""

    BAD_REQUEST = auto()
    TOO_LARGE = auto()
    SERVER_TROUBLE = auto()
    NAME_TAKEN = auto()
    NAME_LOOKS_ALIKE = auto()
    NAME_TOO_LONG = auto()
    NAME_UNSEEN = auto()
    HAS_ACCOUNT = auto()
    NEEDS_ACCOUNT = auto()
    NOT_SIGNED_IN = auto()
    PLAYER_DELETED = auto()
    PASSWORD_LENGTH = auto()
    WRONG_OLD_PASSWORD = auto()
    WRONG_SIGN_IN = auto()
    WRONG_CODE = auto()
    WRONG_RESET = auto()
    TOO_MANY_TRIES = auto()
    NEEDS_INVITATION = auto()
    ACCOUNT_FULL = auto()
    SERVER_FULL = auto()
    RESTORED = auto()
    UPDATE_DEVICE = auto()
    DATE_CLOSED = auto()
    NO_WIN = auto()


class Problem(Struct):
    """The body of every refusal."""

    error: str
    code: str = ""
    facts: dict[str, Any] = {}


class NewPlayer(Struct):
    name: str
    invitation: str = ""


class Identity(Struct):
    id: str
    token: str
    name: str


class Me(Struct):
    id: str
    name: str
    has_password: bool


class Credentials(Struct):
    name: str
    password: str


class PasswordChange(Struct):
    old: str
    new: str


class PasswordReset(Struct):
    name: str
    code: str
    password: str


class Link(Struct):
    code: str
    seconds: Whole = 0
    """How long the code lasts, in the server's answer."""


class Result(Struct):
    moves: list[str]
    seconds: float
    assisted: bool = False
    shows_moves: bool = False
    """Whether the sender wants other players to be able to open the game."""


class Standing(Struct, frozen=True):
    length: Whole
    rank: Whole
    players: Whole
    assisted: bool


class Leader(Struct, frozen=True):
    rank: Whole
    name: str
    length: Whole
    assisted: bool
    you: bool = False
    seconds: Annotated[float, Meta(ge=0, le=MAX_SECONDS)] = 0.0
    code: str | None = None


class WeekRow(Struct, frozen=True):
    rank: Whole
    name: str
    wins: Whole
    """Those with no help."""
    length: Whole
    """Of all those together."""
    you: bool = False


class WeekBoard(Struct, frozen=True):
    first: dt.date
    top: Annotated[list[WeekRow], Meta(max_length=100)]


class DailyBoard(Struct, frozen=True):
    deal: Whole
    players: Whole
    histogram: Annotated[dict[Whole, Whole], Meta(max_length=MAX_MOVES)]
    """How many players won in each number of moves."""
    top: Annotated[list[Leader], Meta(max_length=100)]
    you: Standing | None = None


class Item(Struct, frozen=True):
    """One thing that an account keeps. The server stores its value without reading it.

    Going up, `revision` is the one that the device last saw, or 0 for none.
    """

    key: Key
    revision: Whole
    value: Raw


class Push(Struct):
    since: Whole
    items: list[Item] = []
    latest: Whole = 0
    """The highest revision that this token was told of, by which a restore is noticed."""


class Pull(Struct):
    cursor: Whole
    more: bool
    accepted: dict[Key, Whole]
    """The new revision of each item that went up and was not out of date."""
    items: Annotated[list[Item], Meta(max_length=MAX_SYNC_ITEMS)]
