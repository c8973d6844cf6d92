"""Keeps two windows from writing the same save."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from freecell.messages import Notice
from freecell.profile.news import NotSaving
from freecell.profile.save_file import COPIES


class FolderInUse(Exception):
    """Another window has the lock."""


class SaveLock:
    """A lock on the folder, taken at the start or as soon as the folder can be written."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)
        self._locked_file: tuple[int, int] | None = None
        self._known: set[int] | None = None
        """Hashes of the saves that this window found at its start or has written since."""
        self.refusal: Notice | None = None
        """Why the save must be left alone, if it must."""

    def take(self) -> None:
        """Raises `OSError` while the folder cannot be written, and at the start `FolderInUse`."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if self.refusal or (self._locked_file and self._locked_file == self._lock_file()):
                return
            self.release()  # A lock guards nothing once its folder is removed or mounted over.
            self._lock.acquire()
            self._locked_file = self._lock_file()
            # A folder that turns up late, such as a card that was mounted, may hold a game.
            if self._known is not None and not self._copies() <= self._known:
                self.refusal = Notice(NotSaving.SAVE_CHANGED)
        except Timeout:
            if self._known is None:
                self._known = set()
                raise FolderInUse from None
            self.refusal = Notice(NotSaving.SAVE_CHANGED)
        finally:
            if self._known is None:
                self._known = self._copies()

    def own(self, data: bytes) -> None:
        """Note a save that this window is about to write."""
        if self._known is not None:
            self._known.add(hash(data))

    def release(self) -> None:
        self._locked_file = None
        self._lock.release(force=True)

    def _lock_file(self) -> tuple[int, int] | None:
        try:
            status = Path(self._lock.lock_file).stat()
        except FileNotFoundError:
            return None
        return status.st_dev, status.st_ino

    def _copies(self) -> set[int]:
        found = set()
        for name in COPIES:
            with suppress(OSError):
                found.add(hash((self._folder / name).read_bytes()))
        return found
