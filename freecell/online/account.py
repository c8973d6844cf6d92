"""account.json: the server, who the player is there, and how far sync has got."""

import datetime as dt
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import Struct, defstruct
from msgspec.structs import replace

from freecell.online.wire import Identity
from freecell.profile.formats import LATEST_VERSION, VERSIONS, Slot, Version, version_for
from freecell.profile.puzzle_progress import Levels, PuzzleProgress
from freecell.profile.versioned import Found, read_versioned

ACCOUNT, SPARE = "account.json", "account.spare.json"


class SeenSetting(Struct, frozen=True):
    revision: int
    value: object


class _SeenGame(Struct, frozen=True):
    revision: int = 0
    theirs: Slot | None = None
    """The game under way that the server holds, under whichever key was written last."""
    base: str = ""
    """The fingerprint of the last game that this device took from the server, or sent to it."""


# A slot has a sync key for each format version, and so `revision`, `revision_2` and so on.
_LATER_REVISIONS = [(f"revision{version.suffix}", int, 0) for version in VERSIONS[1:]]
if not TYPE_CHECKING:
    _SeenGame = defstruct("_SeenGame", _LATER_REVISIONS, bases=(_SeenGame,), frozen=True)


class SeenSlot(_SeenGame, frozen=True):
    def revision_of(self, version: Version) -> int:
        return int(getattr(self, f"revision{version.suffix}"))

    def with_revision(self, version: Version, revision: int) -> Self:
        return replace(self, **{f"revision{version.suffix}": revision})


class SeenPuzzles(Struct, frozen=True):
    revision: int = 0
    progress: PuzzleProgress = PuzzleProgress()


class SeenLevels(Struct, frozen=True):
    revision: int = 0
    levels: Levels = Levels()


class Seen(Struct, frozen=True):
    """What the server is known to hold. Losing it costs one full sync."""

    cursor: int = 0
    games: frozenset[str] = frozenset()
    outdone: dict[str, int] = {}
    """The games that ended better here than the server knows, each with its revision there."""
    settings: dict[str, SeenSetting] = {}
    slots: dict[str, SeenSlot] = {}
    latest: int = 0
    """The highest revision that the server has named. It is past the cursor while pages remain."""
    unanswered: frozenset[str] = frozenset()
    """Digests of the settings and slots that were sent, and may or may not have arrived."""
    keys_fetched: int = 1
    """`merge.KEYS_KNOWN` of the release that last synced, which skipped the keys it did not know.

    Release 1.1 drops this field along with the levels, so they are fetched again after it.
    """
    puzzles: SeenPuzzles = SeenPuzzles()
    levels: SeenLevels = SeenLevels()


class Owner(Struct, frozen=True):
    name: str
    games: frozenset[str]


class LeftSettings(Struct, frozen=True):
    """The shared settings as they were when an account last signed out."""

    account: str = ""
    values: dict[str, object] = {}


class Ranked(Struct, frozen=True):
    """Which of a date's wins the leaderboard has."""

    game: str
    """The id of that win, or "" if the leaderboard has none of them."""
    among: int
    """How many wins this device knew of when it asked."""


class Account(Struct, frozen=True, kw_only=True):
    version: int = 1
    server: str = ""
    fingerprint: str = ""
    """Of the certificate that the player has accepted, if the system does not trust it."""
    allows_http: bool = False
    """Whether the player has typed `http://`, and has agreed to go unencrypted."""
    player: Identity | None = None
    has_password: bool = False
    submitted: tuple[dt.date, ...] = ()
    ranked: dict[dt.date, Ranked] = {}
    seen: Seen = Seen()
    others: dict[str, Owner] = {}
    """The games on this device that belong to other accounts, by account id. See `owners`."""
    left: LeftSettings = LeftSettings()
    has_lost_owners: bool = False
    """Whether `others` was lost with this file and its spare, until the history is read."""

    @property
    def id(self) -> str:
        """The account's id, or "" for a guest and when nobody is signed in."""
        return self.player.id if self.player and self.has_password else ""


def as_stored(account: Account) -> Account:
    version = version_for(*(each.theirs for each in account.seen.slots.values())).number
    return account if version == account.version else replace(account, version=version)


def read_account(folder: Path) -> list[Found[Account]]:
    """Its copies, up to the first that is neither damaged nor missing."""
    first = read_versioned(folder / ACCOUNT, Account, LATEST_VERSION)
    if first.value or first.is_newer:
        return [first]
    return [first, read_versioned(folder / SPARE, Account, LATEST_VERSION)]


def peek_account(folder: Path) -> Account:
    """Reads the file and changes nothing. A file that cannot be used gives an empty account."""
    try:
        return read_account(folder)[-1].value or Account()
    except OSError:
        return Account()
