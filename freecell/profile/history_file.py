"""history.jsonl: one line for each recorded game, only ever appended to."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import replace

from freecell.defaults import FORMAT
from freecell.profile.disk import append_lines
from freecell.profile.formats import Record

HISTORY = "history.jsonl"
_TAIL_BYTES = 256 * 1024
_ID = re.compile(rb'"id":"([0-9a-f]{32})"')


@dataclass
class History:
    """Recorded games by id, in the order of the file."""

    games: dict[str, Record] = field(default_factory=dict)
    unreadable_lines: int = 0


def read_history(
    folder: Path, pace: Callable[[Iterable[bytes]], Iterable[bytes]] = iter
) -> History:
    try:
        with (folder / HISTORY).open("rb") as file:
            return _decoded(pace(file))
    except (FileNotFoundError, NotADirectoryError):
        return History()


def was_just_recorded(folder: Path, game_id: str) -> bool:
    """Whether a game is among the last in the history. The cost does not grow with the file."""
    wanted = game_id.encode()
    return game_id in _decoded(line for line in _last_lines(folder) if wanted in line).games


def append_records(folder: Path, records: Iterable[Record]) -> None:
    """Append the records, except those that an earlier, failed attempt has already written."""
    there = set(_last_lines(folder))
    lines = (line + b"\n" for line in map(msgspec.json.encode, records) if line not in there)
    append_lines(folder / HISTORY, b"".join(lines))


def is_better_ending(record: Record, other: Record) -> bool:
    """Whether a record replaces another of the same game. A win does, and else the earlier one."""

    def rank(game: Record) -> tuple[bool, int, bool, bytes]:
        fields = msgspec.json.encode(replace(game, version=FORMAT))
        return not game.won, game.order, not game.no_undo, fields

    return rank(record) < rank(other)


def _last_lines(folder: Path) -> list[bytes]:
    try:
        with (folder / HISTORY).open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
            return file.read().split(b"\n")
    except OSError:
        return []  # Recording a game twice is harmless, so assume that it is not there.


def _decoded(lines: Iterable[bytes]) -> History:
    history, decode = History(), msgspec.json.Decoder(Record).decode
    damaged_games = []
    for line in lines:
        try:
            record = decode(line.decode("utf-8-sig"))
        except (msgspec.DecodeError, ValueError, RecursionError):
            if len(ids := _ID.findall(line)) == 1:
                damaged_games.append(ids[0].decode())
            else:
                history.unreadable_lines += bool(line.strip())
            continue
        if record.version <= FORMAT:
            if record.id not in history.games or is_better_ending(record, history.games[record.id]):
                history.games[record.id] = record
        else:
            history.unreadable_lines += 1
    # An append that was cut short and then made again has lost nothing.
    history.unreadable_lines += sum(game_id not in history.games for game_id in damaged_games)
    return history
