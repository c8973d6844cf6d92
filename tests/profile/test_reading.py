"""Saves and histories as they come back: whole, damaged or very long."""

import datetime as dt
import json
import shutil
import threading
from pathlib import Path

import msgspec
import pytest

from freecell.defaults import FORMAT
from freecell.engine import Move, deal
from freecell.profile import ledger, save_file
from freecell.profile.formats import Save
from freecell.profile.history_file import HISTORY, append_records, read_history
from freecell.profile.save_file import COPIES, read_save
from freecell.text.notices import sentence
from tests.profile.games import dealing, history_lines, play, record
from tests.support.desktop import until
from tests.support.player import playing

VERSION_1 = Path(__file__).parent / "formats" / "1"
SAVE = (VERSION_1 / COPIES[0]).read_bytes()
SOUND = msgspec.structs.replace(msgspec.json.decode(SAVE, type=Save), version=FORMAT)
FOUR_CELLS = msgspec.structs.replace(SOUND.settings, cells=4)


def edited(part, **changes):
    fields = json.loads(SAVE)
    fields[part] |= changes
    return json.dumps(fields).encode()


def holds(loaded, stored):
    """Whether every stored value was loaded. Fields added since may stand beside them."""
    if isinstance(stored, dict):
        return all(holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


def test_files_of_version_1_open_whole(tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    loaded, history = read_save(tmp_path), read_history(tmp_path)
    stored = [json.loads(SAVE), *map(json.loads, history_lines(tmp_path))]
    for part in stored:
        del part["version"]
    assert (loaded.damaged, history.unreadable_lines) == ({}, 0)
    assert holds(json.loads(msgspec.json.encode([loaded.save, *history.games.values()])), stored)
    with dealing(tmp_path) as games:
        assert (games.slots.free_play.game.cursor, len(games.slots.free_play.game.turns)) == (4, 5)
        assert games.slots.daily.slot.daily == dt.date(2026, 12, 25)
    assert [game.won for game in read_history(tmp_path).games.values()] == [True, False, True]


def test_files_of_version_3_open_whole(tmp_path):
    shutil.copytree(VERSION_1.with_name("3"), tmp_path, dirs_exist_ok=True)
    loaded, history = read_save(tmp_path), read_history(tmp_path)
    stored = [json.loads((tmp_path / COPIES[0]).read_text()), json.loads(*history_lines(tmp_path))]
    del stored[0]["version"]
    assert stored[0]["settings"].pop("cell_limit") == 4
    assert (loaded.damaged, history.unreadable_lines) == ({}, 0)
    assert holds(json.loads(msgspec.json.encode([loaded.save, *history.games.values()])), stored)
    with dealing(tmp_path) as games:
        assert games.slots.free_play.position.cells[7] and games.slots.practice.start.board
        assert games.reviews.of(*history.games.values()).rewound


def test_an_object_that_is_no_save_costs_the_spare_nothing(tmp_path):
    sample = VERSION_1.with_name("2") / "with-puzzles"
    (tmp_path / COPIES[0]).write_text("{}")
    shutil.copy(sample / COPIES[0], tmp_path / COPIES[1])
    assert read_save(tmp_path).save.puzzles == read_save(sample).save.puzzles != {}


def test_a_part_added_to_the_format_does_not_make_older_saves_damaged(tmp_path, monkeypatch):
    class Later(Save, frozen=True, kw_only=True):
        account: str = "none"

    monkeypatch.setattr(save_file, "Save", Later)
    monkeypatch.setitem(save_file._PARTS, "account", str)
    (tmp_path / COPIES[0]).write_bytes(SAVE)
    loaded = read_save(tmp_path)
    assert (loaded.report, loaded.save.account, loaded.save.daily) == (None, "none", SOUND.daily)


DAMAGE = {
    "torn": SAVE[:200],
    "empty": b"",
    "zeroed": bytes(len(SAVE)),
    "not UTF-8": SAVE.replace(b"select", b"\xff"),
    "nested": b'{"version":1,"daily":' + b"[" * 100_000,
    "a list": b"[]",
    "a part renamed": SAVE.replace(b'"free_play"', b'"freeplay"'),
    "an illegal move": edited("free_play", turns=["12"], cursor=1),
    "a cursor past the end": edited("free_play", cursor=6),
    "another deal as the daily": edited("daily", deal=1),
    "bad settings": edited("settings", cells=9),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_gives_way_to_the_spare_and_is_set_aside(tmp_path, damage):
    (tmp_path / COPIES[0]).write_bytes(DAMAGE[damage])
    (tmp_path / COPIES[1]).write_bytes(SAVE)
    with dealing(tmp_path) as games:
        assert games.store.save == msgspec.structs.replace(SOUND, unrecorded=())
    (aside,) = tmp_path.glob("save.damaged-*.json")
    assert aside.read_bytes() == DAMAGE[damage]
    assert games.said == [
        f"The save was damaged and is set aside as {aside.name}. The last good copy is in use."
    ]
    again = read_save(tmp_path)
    assert (again.report, again.save) == (None, games.store.save)


@pytest.mark.parametrize(
    ("data", "lost", "told"),
    [
        (DAMAGE["an illegal move"], {"free_play": None}, "Not recovered: free play."),
        (DAMAGE["another deal as the daily"], {"daily": None}, "Not recovered: the daily game."),
        (DAMAGE["bad settings"], {"settings": FOUR_CELLS}, "Not recovered: some settings."),
        (SAVE.replace(b'"won"', b'"one"'), {"unrecorded": ()}, "waiting to be recorded."),
        (b"", msgspec.structs.asdict(Save()), "No good copy was found. The statistics are kept."),
    ],
    ids=["free play", "daily", "settings", "unrecorded", "all"],
)
def test_a_part_that_is_bad_in_both_copies_costs_no_other(tmp_path, data, lost, told):
    for name in COPIES:
        (tmp_path / name).write_bytes(data)
    loaded = read_save(tmp_path)
    assert loaded.save == msgspec.structs.replace(SOUND, **lost)
    assert sentence(loaded.report).endswith(told)


def test_a_save_that_cannot_be_read_is_left_alone(tmp_path):
    (tmp_path / COPIES[0]).mkdir()
    (tmp_path / COPIES[1]).write_bytes(SAVE)
    with dealing(tmp_path) as games:
        games.deal(2)
    assert games.warning.startswith("The save cannot be read")
    assert (tmp_path / COPIES[1]).read_bytes() == SAVE


def test_the_player_is_told_of_damage_and_plays_on(tmp_path):
    (tmp_path / COPIES[0]).write_bytes(DAMAGE["torn"])
    (tmp_path / COPIES[1]).write_bytes(SAVE)
    (tmp_path / HISTORY).write_bytes(b"rubbish\n")
    with playing(tmp_path, deal=1) as player:
        banner = player.app.ui.notices.banner
        assert banner.words.sentence.startswith("The save was damaged")
        player.key("u")
        assert player.table.game.cursor == 3
        player.wait(11)
        assert (
            banner.words.sentence == "Some lines of the history are damaged, and were skipped: 1."
        )


@pytest.mark.parametrize(
    "bad",
    [
        b"\0\xff",
        b"[" * 100_000,
        msgspec.json.encode(record(9))[:80],
        msgspec.json.encode(record(9)).replace(b'"cells":4', b'"cells":8'),
        msgspec.json.encode(record(9, cells=2)).replace(b"freecell", b"bakers"),
        msgspec.json.encode(record(9, daily=dt.date.min)).replace(b"freecell", b"bakers"),
        msgspec.json.encode(record(9)).replace(b"freecell", b"klondike"),
        msgspec.json.encode(record(9, version=99)),
    ],
    ids=["bytes", "nested", "torn", "cells", "a sister's cells", "daily", "rules", "newer"],
)
def test_a_bad_history_line_costs_no_other(tmp_path, bad):
    append_records(tmp_path, [record(1)])
    with (tmp_path / HISTORY).open("ab") as file:
        file.write(bad)
    append_records(tmp_path, [record(2), record(1, won=False)])
    history = read_history(tmp_path)
    assert (list(history.games.values()), history.unreadable_lines) == ([record(1), record(2)], 1)
    assert history_lines(tmp_path)[1] == bad


def test_games_that_end_while_the_history_is_read_take_their_place_in_it(tmp_path, monkeypatch):
    append_records(tmp_path, [record(1), record(5), record(3)])
    may_read = threading.Event()
    monkeypatch.setattr(ledger, "read_history", lambda *a: may_read.wait() and read_history(*a))
    book = ledger.Ledger(tmp_path, lambda message: None)
    book.open()
    book.add(record(2, won=False))
    book.add(record(3))
    may_read.set()
    until(lambda: book.is_read)
    statistics = book.statistics
    assert [game.order for game in statistics.games] == [1, 2, 3, 5]
    assert (statistics.all.streak, book.last_order) == (2, 5)


def test_a_game_after_one_of_the_highest_order_can_be_read_back(tmp_path):
    append_records(tmp_path, [record(1, order=2**62)])
    with dealing(tmp_path) as games:
        games.ledger.open()
        until(lambda: games.ledger.is_read)
        won = play(games.deal(1)).record
    assert read_history(tmp_path).games[won.id] == won


def test_a_game_of_10_000_moves_saves_loads_and_undoes(tmp_path):
    with dealing(tmp_path) as games:
        table = games.deal(1)
        for move in map(Move.parse, ["5a", *["ab", "ba"] * 4999]):
            table.game.play(move)
        table.play(Move.parse("5b"))
    with dealing(tmp_path) as games:
        again = games.slots.free_play
        assert (again.slot, again.position) == (table.slot, table.position)
        for _ in range(10_000):
            assert again.game.can_undo
            again.undo()
        assert (again.position, len(again.game.turns)) == (deal(1), 10_000)


def test_version_2_opens_whole(tmp_path):
    shutil.copytree(VERSION_1.with_name("2"), tmp_path, dirs_exist_ok=True)
    with dealing(tmp_path) as games:
        free_play, practice = games.slots.free_play, games.slots.practice
        assert (free_play.start.deal, free_play.start.cells, free_play.game.length) == (892, 0, 1)
        assert (practice.start.board.foundations, practice.game.length) == ((2, 0, 0, 1), 1)
        assert (games.preferences.current.cells, games.said) == (0, [])
    assert [(g.deal, g.cells, g.won) for g in read_history(tmp_path).games.values()] == [
        (164, 1, False)
    ]
