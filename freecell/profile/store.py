"""The player's folder: loaded once, then written on a thread of its own."""

import threading
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from freecell.messages import Notice, Tell
from freecell.profile.disk import replace_file
from freecell.profile.formats import Record, Save
from freecell.profile.history_file import append_records, was_just_recorded
from freecell.profile.lock import SaveLock
from freecell.profile.news import FileNews, NotSaving
from freecell.profile.save_file import Loaded, NewerSave, encode_save, read_save, write_save

_RETRY_SECONDS = 1.0
_LONGEST_HOLD = 0.1
_LONGEST_FLUSH = 2.0


class Store:
    """Holds the latest save, and gets it to the disk on a thread of its own."""

    def __init__(self, folder: Path, tell: Tell, last_resort: Callable[[], Save] = Save) -> None:
        """Raises `FolderInUse`."""
        self.folder, self._tell = folder, tell
        self._lock = SaveLock(folder)
        self._trouble: Notice | None = None
        self._told: Notice | None = None
        loaded = self._load(last_resort)
        self.save = replace(self._without_recorded_games(loaded.save), unrecorded=())
        self.was_whole = loaded.is_whole
        if loaded.report:
            tell(loaded.report)
        self._tell_warning()
        self._to_set_aside = loaded.damaged | loaded.originals
        self.unrecorded = loaded.save.unrecorded
        self._to_record = list(self.unrecorded)
        self._unwritten = bool(self._to_set_aside or self._to_record)
        self._beside: dict[str, object] = {}
        self._written_beside = self._beside
        self._on_disk = replace(self.save, unrecorded=self.unrecorded)
        self._closing = self._is_writing = False
        self._changed = threading.Condition()
        self._may_write = threading.Event()
        self._may_write.set()
        self._writer = threading.Thread(target=self._write_forever, name="saves", daemon=True)
        self._writer.start()

    @property
    def warning(self) -> Notice | None:
        """Why play is not being saved just now, if it is not."""
        return self._trouble or self._lock.refusal

    @property
    def is_ours(self) -> bool:
        return not self._lock.refusal

    @property
    def has_unsaved_play(self) -> bool:
        on_disk, waiting = self._on_disk, tuple(self._to_record)
        is_behind = replace(self.save, settings=on_disk.settings, unrecorded=waiting) != on_disk
        return is_behind or self._beside is not self._written_beside  # which says whose play it is

    def flush(self) -> None:
        """Wait for one more try at writing everything."""
        self.keep(self.save)
        self.go_on()
        with self._changed:
            self._changed.wait_for(
                lambda: not (self._unwritten or self._is_writing), _LONGEST_FLUSH
            )

    def keep(self, save: Save, *records: Record) -> None:
        """Append the records to the history, then write the save. Returns at once."""
        with self._changed:
            self.save, self._unwritten = save, True
            self._to_record += records
            self._changed.notify_all()

    def keep_beside(self, name: str, value: object) -> None:
        """Write another JSON file, after any records and save that were kept before it."""
        with self._changed:
            self._beside = self._beside | {name: value}
            self._changed.notify_all()

    def hold(self) -> None:
        """Delay writing until `go_on`, or for 0.1 s, so that it cannot slow the frame."""
        self._may_write.clear()

    def go_on(self) -> None:
        self._may_write.set()

    def close(self) -> None:
        """Write what is left, and let go of the folder."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._writer.join()
        self._lock.release()

    def _load(self, last_resort: Callable[[], Save]) -> Loaded:
        try:
            self._lock.take()
        except OSError as error:
            self._trouble = _cannot_save(error)
        try:
            return read_save(self.folder, last_resort)
        except NewerSave:
            self._lock.refusal = Notice(NotSaving.SAVE_IS_NEWER)
        except OSError as error:
            self._lock.refusal = Notice(NotSaving.SAVE_UNREADABLE, cause=error.strerror)
        return Loaded(Save())

    def _without_recorded_games(self, save: Save) -> Save:
        """Empties any slot whose game is in the history, as after a kill between the two writes."""
        slots = filter(None, (save.free_play, save.daily))
        return replace(
            save, **{s.name: None for s in slots if was_just_recorded(self.folder, s.id)}
        )

    def _has_work(self) -> bool:
        """A file beside the save that could not be written waits for the next retry."""
        is_beside_due = self._beside is not self._written_beside and not self._trouble
        return self._unwritten or is_beside_due or self._closing

    def _write_forever(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(self._has_work, _RETRY_SECONDS if self._trouble else None)
            self._may_write.wait(_LONGEST_HOLD)
            with self._changed:
                due, self._unwritten = self._unwritten or bool(self._trouble), False
                save, records, closing = self.save, tuple(self._to_record), self._closing
                beside, self._is_writing = self._beside, True
            try:
                if due:
                    self._write(save, records, beside)
                self._write_beside(beside)
                self._trouble = None
            except Exception as error:  # The player must hear of any failure, and saving goes on.
                self._trouble = _cannot_save(error)
            self._tell_warning()
            with self._changed:
                self._is_writing = False
                self._changed.notify_all()

    def _tell_warning(self) -> None:
        if self.warning != self._told:
            self._told = self.warning
            self._tell(self.warning or Notice(FileNews.SAVING_AGAIN))

    def _write(self, save: Save, records: tuple[Record, ...], beside: dict[str, object]) -> None:
        self._lock.take()
        try:
            self._record(records)
        except OSError:
            self._write_save(replace(save, unrecorded=records))
            self._write_beside(beside)
            raise
        self._write_save(save)

    def _record(self, records: tuple[Record, ...]) -> None:
        if records:
            append_records(self.folder, records)
            with self._changed:
                del self._to_record[: len(records)]

    def _write_save(self, save: Save) -> None:
        if not self._lock.refusal:
            for name, data in self._to_set_aside.items():
                replace_file(self.folder / name, data)
            self._to_set_aside = {}
            encoded = encode_save(save)
            self._lock.own(encoded)
            write_save(self.folder, encoded)
            self._on_disk = save

    def _write_beside(self, files: dict[str, object]) -> None:
        if files is not self._written_beside:
            self._lock.take()
            for name, value in files.items() if self.is_ours else ():
                if value is not self._written_beside.get(name):
                    replace_file(self.folder / name, msgspec.json.encode(value))
            self._written_beside = files


def _cannot_save(error: Exception) -> Notice:
    return Notice(NotSaving.WRITE_FAILS, cause=getattr(error, "strerror", None) or str(error))
