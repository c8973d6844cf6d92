"""Writes that a power cut cannot tear."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

# Windows replaces no file that another program has open, as a virus scanner may for a moment.
_IN_USE = (5, 32)
_PAUSES = (0.01, 0.02, 0.04, 0.08)


def default_folder() -> Path:
    return platformdirs.user_data_path("freecell", appauthor=False)


def replace_file(path: Path, data: bytes, has_spare: bool = False) -> None:
    """After a crash at any step, `path` holds either what it held or all of `data`.

    If another program keeps the file open, and the file has a spare copy, it is written in place.
    """
    temporary = path.with_name(path.name + ".tmp")
    _write(temporary, data)
    try:
        _replace_patiently(temporary, path)
    except PermissionError as error:
        if not (has_spare and _is_in_use(error)):
            raise
        _write(path, data)
        temporary.unlink()
    _sync_folder(path.parent)


def append_lines(path: Path, lines: bytes) -> None:
    """If they cannot all be written, as on a full disk, none is."""
    with open(path, "a+b", buffering=0, opener=_owner_only) as file:
        if size := file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                lines = b"\n" + lines  # A last line that was cut short must not spoil the next.
        try:
            while lines:
                lines = lines[file.write(lines) :]
        except OSError:
            file.truncate(size)
            raise
        _sync(file.fileno())
    _sync_folder(path.parent)


def _replace_patiently(temporary: Path, path: Path) -> None:
    for pause in _PAUSES:
        try:
            temporary.replace(path)
            return
        except PermissionError as error:
            if not _is_in_use(error):
                raise
        time.sleep(pause)
    temporary.replace(path)


def _is_in_use(error: PermissionError) -> bool:
    return getattr(error, "winerror", None) in _IN_USE


def _write(path: Path, data: bytes) -> None:
    with open(path, "wb", opener=_owner_only) as file:
        file.write(data)
        file.flush()
        _sync(file.fileno())


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, that only reaches the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network drives refuse it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _sync_folder(folder: Path) -> None:
    if os.name == "nt":
        return  # Windows cannot open a folder, and makes a rename durable by itself.
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _sync(descriptor)
    finally:
        os.close(descriptor)
