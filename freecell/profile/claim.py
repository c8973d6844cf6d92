"""Whether save.json is this window's to write."""

from pathlib import Path

from filelock import FileLock, Timeout

from freecell.profile.save_file import COPIES

_OTHER_WINDOW = "FreeCell was already open, so this window keeps only the games that it finishes."
_CHANGED = "The save has changed since this window opened, and is left alone. Start FreeCell again."


class Claim:
    """A lock on the folder, taken at the start or as soon as the folder can be written."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)
        self._seen_while_waiting: list[bytes | None] | None = None
        self.refusal = ""
        """Why the save must be left alone, or nothing."""

    def take(self) -> None:
        """Raises `OSError` while the folder cannot be written."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._lock.is_locked or self.refusal:
                return
            self._lock.acquire()
        except Timeout:
            self.refusal = _OTHER_WINDOW
        except OSError:
            self._seen_while_waiting = self._seen_while_waiting or self._copies()
            raise
        else:
            # A folder that turns up late, such as a card that was mounted, may hold a game.
            if self._seen_while_waiting not in (None, self._copies()):
                self.refusal = _CHANGED

    def release(self) -> None:
        self._lock.release(force=True)

    def _copies(self) -> list[bytes | None]:
        return [_contents(self._folder / name) for name in COPIES]


def _contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None
