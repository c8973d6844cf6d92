"""account.json: the server, who the player is there, and how far sync has got."""

import datetime as dt
from pathlib import Path

import msgspec
from msgspec import Struct

from freecell.online.wire import Identity
from freecell.profile.disk import aside_name
from freecell.profile.formats import Slot
from freecell.profile.save_file import NewerSave

ACCOUNT = "account.json"
ACCOUNT_VERSION = 1


class SeenSetting(Struct, frozen=True):
    revision: int
    value: object


class SeenSlot(Struct, frozen=True):
    revision: int = 0
    theirs: Slot | None = None
    """The game under way that the server holds."""
    base: str = ""
    """The mark of the last game that this device took from there, or put there."""


class Seen(Struct, frozen=True):
    """What the server is known to hold. Losing it costs one full sync, and nothing else."""

    cursor: int = 0
    games: frozenset[str] = frozenset()
    outdone: dict[str, int] = {}
    """The revisions of games that ended better on this device than the server has them."""
    settings: dict[str, SeenSetting] = {}
    slots: dict[str, SeenSlot] = {}


class Account(Struct, frozen=True, kw_only=True):
    version: int = ACCOUNT_VERSION
    server: str = ""
    player: Identity | None = None
    has_password: bool = False
    submitted: tuple[dt.date, ...] = ()
    seen: Seen = Seen()


class _Versioned(Struct):
    version: int = ACCOUNT_VERSION


def read_account(folder: Path) -> tuple[Account, str]:
    """The account, and the name that a damaged one was set aside as.

    Raises `OSError` or `NewerSave` for a file that must be left alone.
    """
    try:
        data = (folder / ACCOUNT).read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return Account(), ""
    try:
        if msgspec.json.decode(data, type=_Versioned).version > ACCOUNT_VERSION:
            raise NewerSave
        return msgspec.json.decode(data, type=Account), ""
    except (ValueError, RecursionError):
        return Account(), (folder / ACCOUNT).replace(folder / aside_name(ACCOUNT, data)).name
