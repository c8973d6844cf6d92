"""account.json: the server, who the player is there, and how far sync has got."""

import datetime as dt
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from freecell.online.wire import Identity
from freecell.profile.formats import LATEST_VERSION, Slot, version_for
from freecell.profile.puzzle_progress import PuzzleProgress
from freecell.profile.versioned import Found, read_versioned

ACCOUNT = "account.json"


class SeenSetting(Struct, frozen=True):
    revision: int
    value: object


class SeenSlot(Struct, frozen=True):
    revision: int = 0
    theirs: Slot | None = None
    """The game under way that the server holds."""
    base: str = ""
    """The mark of the last game that this device took from there, or put there."""
    revision_2: int = 0
    """That of the key for version 2. `theirs` is from whichever of the two was written last."""


class SeenPuzzles(Struct, frozen=True):
    revision: int = 0
    progress: PuzzleProgress = PuzzleProgress()


class Seen(Struct, frozen=True):
    """What the server is known to hold. Losing it costs one full sync, and nothing else."""

    cursor: int = 0
    games: frozenset[str] = frozenset()
    outdone: dict[str, int] = {}
    """The revisions of games that ended better on this device than the server has them."""
    settings: dict[str, SeenSetting] = {}
    slots: dict[str, SeenSlot] = {}
    latest: int = 0
    """The highest revision that the server has told of. Past the cursor while pages remain."""
    unanswered: frozenset[str] = frozenset()
    """Digests of the settings and slots that were sent, and may or may not have arrived."""
    keys_known: int = 1
    """Which `merge.KEYS_KNOWN` the cursor was reached with."""
    puzzles: SeenPuzzles = SeenPuzzles()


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
    """Its id, or nothing if the leaderboard has none of them."""
    among: int
    """How many wins this device knew of when it asked."""


class Account(Struct, frozen=True, kw_only=True):
    version: int = 1
    server: str = ""
    player: Identity | None = None
    has_password: bool = False
    submitted: tuple[dt.date, ...] = ()
    ranked: dict[dt.date, Ranked] = {}
    seen: Seen = Seen()
    others: dict[str, Owner] = {}
    """The games on this device that are not the player's. See `owners`."""
    left: LeftSettings = LeftSettings()

    @property
    def id(self) -> str:
        """Empty for a guest, and with nobody signed in."""
        return self.player.id if self.player and self.has_password else ""


def as_stored(account: Account) -> Account:
    version = version_for(*(each.theirs for each in account.seen.slots.values()))
    return account if version == account.version else replace(account, version=version)


def read_account(folder: Path) -> Found[Account]:
    return read_versioned(folder / ACCOUNT, Account, LATEST_VERSION)


def peek_account(folder: Path) -> Account:
    """For a reader that changes nothing. A file that cannot be used counts as none."""
    try:
        return read_account(folder).value or Account()
    except OSError:
        return Account()
