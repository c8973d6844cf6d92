"""account.json: the server, who the player is there, and how far sync has got."""

import datetime as dt
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from freecell.defaults import FORMAT
from freecell.online.migrations import migrate_account
from freecell.online.wire import Identity
from freecell.profile.formats import Save, Settings, Slot
from freecell.profile.puzzle_progress import Levels, PuzzleProgress
from freecell.profile.rival_games import RivalGames
from freecell.profile.save_file import sound_settings
from freecell.profile.stored_games import is_playable
from freecell.profile.versioned import Found, read_versioned

ACCOUNT, SPARE = "account.json", "account.spare.json"
# All other settings, such as the window's size, stay on their device.
SHARED_SETTINGS = (
    "cells",
    "auto_home",
    "show_clock",
    "show_moves",
    "winnable_only",
    "verdict",
    "difficulty",
    "statistics_from",
)


def shared_in(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in SHARED_SETTINGS}


class SeenSetting(Struct, frozen=True):
    revision: int
    value: object


UNSENT = SeenSetting(0, None)


class SeenSlot(Struct, frozen=True):
    revision: int = 0
    theirs: Slot | None = None
    """The game under way that the server holds."""
    base: str = ""
    """The `moves_digest` of the last game that this device took from the server, or sent to it."""


class SeenPuzzles(Struct, frozen=True):
    revision: int = 0
    progress: PuzzleProgress = PuzzleProgress()


class SeenLevels(Struct, frozen=True):
    revision: int = 0
    levels: Levels = Levels()


class SeenRivals(Struct, frozen=True):
    revision: int = 0
    games: RivalGames = RivalGames()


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
    puzzles: SeenPuzzles = SeenPuzzles()
    levels: SeenLevels = SeenLevels()
    rivals: SeenRivals = SeenRivals()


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
    version: int = FORMAT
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


def read_account(folder: Path) -> list[Found[Account]]:
    """Its copies, up to the first that is neither damaged nor missing."""
    first = read_versioned(folder / ACCOUNT, Account, FORMAT, migrate_account)
    if first.value or first.is_newer:
        return [first]
    return [first, read_versioned(folder / SPARE, Account, FORMAT)]


def delete_kept_copies(folder: Path) -> None:
    """An older or damaged one holds a token, which a sign-out with no server cannot revoke."""
    for copy in {*folder.glob("account.*.json")} - {folder / SPARE}:
        with suppress(OSError):
            copy.unlink()


def peek_account(folder: Path) -> Account:
    """Reads the file and changes nothing. A file that cannot be used gives an empty account."""
    try:
        return read_account(folder)[-1].value or Account()
    except OSError:
        return Account()


def save_from_account(folder: Path) -> Save:
    """A save made of what the server was last known to hold. It replaces lost parts of the save."""
    account = peek_account(folder)
    seen = account.seen
    shared = {name: each.value for name, each in seen.settings.items() if name in SHARED_SETTINGS}
    held = (each.theirs for each in seen.slots.values())
    # The player may have used Undo since the last sync.
    games = (replace(each, no_undo=False) for each in held if each)
    slots = {s.name: s for s in games if s.id not in seen.games and is_playable(s)}
    save = replace(Save(settings=Settings(**sound_settings(shared))), **slots)
    if not account.id:
        return save
    puzzles, levels = {account.id: seen.puzzles.progress}, {account.id: seen.levels.levels}
    return replace(save, puzzles=puzzles, levels=levels, rivals={account.id: seen.rivals.games})
