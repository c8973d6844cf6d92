"""Writes that a power cut cannot tear."""

import os
from pathlib import Path

import platformdirs


def default_folder() -> Path:
    return platformdirs.user_data_path("freecell", appauthor=False)


def replace_file(path: Path, data: bytes) -> None:
    """After a crash at any step, `path` holds either what it held or all of `data`."""
    temporary = path.with_name(path.name + ".tmp")
    with open(temporary, "wb", opener=_owner_only) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)
    _sync_folder(path.parent)


def append_lines(path: Path, lines: bytes) -> None:
    with open(path, "a+b", opener=_owner_only) as file:
        if file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            if file.read(1) != b"\n":
                lines = b"\n" + lines  # a torn last line must not swallow the next
        file.write(lines)
        file.flush()
        os.fsync(file.fileno())
    _sync_folder(path.parent)


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _sync_folder(folder: Path) -> None:
    if os.name == "nt":
        return  # Windows cannot open a folder, and journals a rename by itself
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
