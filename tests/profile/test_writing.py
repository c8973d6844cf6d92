"""Writes that fail, folders that come and go, and other windows."""

import errno
import json
import os
import shutil
import time
from itertools import count
from pathlib import Path
from unittest import mock

import pytest

from freecell.profile import disk, store
from freecell.profile.history_file import HISTORY, read_history
from freecell.profile.lock import FolderInUse
from freecell.profile.save_file import COPIES
from freecell.ui.stage.routes import Go
from tests.profile.games import WINNING, dealing, history_lines, play
from tests.support.desktop import until
from tests.support.player import playing

APPEND = [f"open {HISTORY}", f"write {HISTORY}", f"fsync {HISTORY}", "fsync folder"]
STEPS = APPEND + [
    step
    for name in COPIES
    for step in (
        *(f"{verb} {name}.tmp" for verb in ("open", "write", "fsync", "replace")),
        "fsync folder",
    )
]
if os.name == "nt":
    STEPS = [step for step in STEPS if step != "fsync folder"]
FULL = f"Not saving: {os.strerror(errno.ENOSPC)}. Play on; saving resumes when it can."
each_step = pytest.mark.parametrize("step", range(len(STEPS)), ids=STEPS)
not_on_windows = pytest.mark.skipif(os.name == "nt", reason="needs folders as POSIX has them")


class FaultyDisk:
    """Notes each step of a write, and fails those that `fails` picks. A failed write is torn."""

    def __init__(self, monkeypatch):
        self.steps, self.fails, self.code = [], lambda index, step: False, errno.ENOSPC
        self._names = {}
        replace = Path.replace

        def faulty_replace(path, target):
            self._step(f"replace {path.name}")
            return replace(path, target)

        monkeypatch.setattr(disk, "open", self._open, raising=False)
        monkeypatch.setattr(Path, "replace", faulty_replace)
        monkeypatch.setattr(os, "fsync", self._fsync)

    def _step(self, step):
        self.steps.append(step)
        if self.fails(len(self.steps) - 1, step):
            raise OSError(self.code, os.strerror(self.code))

    def _fsync(self, descriptor):
        self._step(f"fsync {self._names.pop(descriptor, 'folder')}")

    def _open(self, path, *arguments, **options):
        self._step(f"open {path.name}")
        file = open(path, *arguments, **options)  # noqa: PTH123, SIM115
        write = file.write

        def faulty_write(data):
            write(data[: len(data) // 2])
            self._step(f"write {path.name}")
            write(data[len(data) // 2 :])
            self._names[file.fileno()] = path.name
            return len(data)

        file.write = faulty_write
        return file


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(store, "_RETRY_SECONDS", 0.01)


@pytest.fixture
def faulty(monkeypatch):
    return FaultyDisk(monkeypatch)


@pytest.fixture
def almost_won(tmp_path, faulty):
    """The slot of a saved game that is one move from the win."""
    with dealing(tmp_path) as games:
        games.preferences.change(tap="select")
        slot = play(games.deal(1), len(WINNING) - 1).slot
    faulty.steps.clear()
    return slot


def saved_turns(folder):
    path = folder / COPIES[0]
    return path.exists() and (json.loads(path.read_bytes())["free_play"] or {}).get("cursor")


def files(folder):
    return {name: (folder / name).read_bytes() for name in COPIES}


def banner_after_a_frame(player):
    player.frame()
    words = player.app.ui.notices.banner.words
    return words.sentence if words else ""


def test_a_win_is_written_in_this_order(tmp_path, faulty, almost_won):
    with dealing(tmp_path) as games:
        play(games.slots.free_play)
    assert faulty.steps == STEPS


@each_step
def test_a_disk_that_stops_at_any_step_holds_the_game_or_its_record(
    tmp_path, faulty, almost_won, step
):
    faulty.fails = lambda index, _: index >= step
    with dealing(tmp_path) as games:
        play(games.slots.free_play)
    assert games.warning == FULL
    faulty.fails = lambda *_: False
    with dealing(tmp_path) as games:
        assert (games.said, games.preferences.current.tap) == ([], "select")
        if step <= STEPS.index(f"write {HISTORY}"):
            assert (games.slots.free_play.slot, read_history(tmp_path).games) == (almost_won, {})
            play(games.slots.free_play)
        assert games.slots.free_play is None
    assert_recorded_once(tmp_path, almost_won)


@each_step
def test_a_step_that_fails_once_is_made_good(tmp_path, faulty, almost_won, step):
    faulty.fails = lambda index, _: index == step
    with dealing(tmp_path) as games:
        play(games.slots.free_play)
        until(lambda: len(faulty.steps) > step + 1)
    assert games.warning == ""
    first, spare = map(json.loads, files(tmp_path).values())
    assert (first, first["free_play"], first["unrecorded"]) == (spare, None, [])
    assert_recorded_once(tmp_path, almost_won)


@pytest.mark.parametrize("refusals", [2, 100])
def test_a_save_that_windows_says_is_in_use_is_still_written(tmp_path, monkeypatch, refusals):
    in_use, replace, tries = PermissionError(errno.EACCES, "in use"), Path.replace, count()
    in_use.winerror = 32

    def guarded_replace(path, target):
        if target.name == COPIES[0] and next(tries) < refusals:
            raise in_use
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", guarded_replace)
    with dealing(tmp_path) as games:
        play(games.deal(1), 2)
    assert (saved_turns(tmp_path), games.warning, list(tmp_path.glob("*.tmp"))) == (2, "", [])


def assert_recorded_once(folder, slot):
    history = read_history(folder)
    assert [(game.id, game.won) for game in history.games.values()] == [(slot.id, True)]
    assert sum(line.endswith(b"}") for line in history_lines(folder)) == 1
    assert history.unreadable_lines == 0


def test_a_win_waits_in_the_save_until_the_history_takes_it(tmp_path, faulty, almost_won):
    faulty.fails = lambda _, step: HISTORY in step
    with dealing(tmp_path) as games:
        play(games.slots.free_play)
    with dealing(tmp_path) as games:
        games.ledger.open()
        until(lambda: games.ledger.is_read)
        assert (games.slots.free_play, games.ledger.statistics.all.won) == (None, 1)
    assert history_lines(tmp_path) == []
    faulty.fails = lambda *_: False
    with dealing(tmp_path):
        pass
    assert_recorded_once(tmp_path, almost_won)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_play_goes_on_under_a_warning_until_saving_resumes(tmp_path, faulty, code):
    faulty.fails, faulty.code = lambda *_: True, code
    with playing(tmp_path, deal=1) as player:
        until(lambda: player.app.games.store.warning)
        assert banner_after_a_frame(player).startswith(f"Not saving: {os.strerror(code)}.")
        player.type_moves(WINNING[:3])
        player.wait(11)
        ui = player.app.ui
        assert not banner_after_a_frame(player)
        assert ui.notices.stamps(ui.look, lambda: [[]], None), "a short warning stays"
        assert (player.table.game.cursor, saved_turns(tmp_path)) == (3, False)
        faulty.fails = lambda *_: False
        until(lambda: not player.app.games.store.warning)
        assert (banner_after_a_frame(player), saved_turns(tmp_path)) == ("Saving works again.", 3)


def test_a_folder_that_turns_up_late_gets_all_that_was_played(tmp_path):
    folder = tmp_path / "card"
    folder.touch()
    with dealing(folder) as games:
        won = play(games.deal(1)).slot
        play(games.deal(1), 2)
        assert games.warning.startswith("Not saving")
        assert read_history(folder).games == {}
        folder.unlink()
        until(lambda: not games.warning)
    assert saved_turns(folder) == 2
    assert_recorded_once(folder, won)


@not_on_windows
@pytest.mark.parametrize("placeholder", [Path.touch, Path.mkdir], ids=["file", "mount point"])
def test_a_folder_that_turns_up_late_keeps_its_own_save(tmp_path, placeholder):
    folder, card = tmp_path / "folder", tmp_path / "card"
    with dealing(card) as games:
        play(games.deal(1), 7)
    before = files(card)
    placeholder(tmp_path / "placeholder")
    folder.symlink_to("placeholder")
    with dealing(folder) as games:
        folder.unlink()
        folder.symlink_to("card")
        won = play(games.deal(1)).slot
    assert games.warning.startswith("Something else has changed the save")
    assert files(card) == before
    assert_recorded_once(card, won)


@not_on_windows
@pytest.mark.parametrize("comes_back", [False, True])
def test_a_folder_taken_away_in_play_is_locked_and_written_again(tmp_path, comes_back):
    folder = tmp_path / "folder"
    with dealing(folder) as games:
        table = games.deal(1)
        play(table, 1)
        until(lambda: (folder / COPIES[1]).exists() and b"5a" in files(folder)[COPIES[1]])
        folder.rename(tmp_path / "gone")
        if comes_back:
            shutil.copytree(tmp_path / "gone", folder, dirs_exist_ok=True)
        play(table, 1)
        until(lambda: saved_turns(folder) == 2)
        with pytest.raises(FolderInUse), dealing(folder):
            pass
    assert games.warning == ""


@pytest.mark.parametrize("names", [COPIES, COPIES[:1], COPIES[1:]])
def test_a_newer_save_is_left_untouched(tmp_path, names):
    newer = b'{"version": 99, "settings": "of a kind not yet known"}'
    for name in names:
        (tmp_path / name).write_bytes(newer)
    with dealing(tmp_path) as games:
        won = play(games.deal(1)).slot
    assert games.warning.startswith("The save is from a newer FreeCell")
    assert {p.name: p.read_bytes() for p in tmp_path.glob("save*")} == dict.fromkeys(names, newer)
    assert_recorded_once(tmp_path, won)


def test_an_append_that_fails_leaves_no_torn_line(tmp_path, faulty, almost_won):
    faulty.fails = lambda _, step: step.startswith("write")
    with dealing(tmp_path) as games:
        play(games.slots.free_play)
    assert history_lines(tmp_path) == []


@pytest.mark.parametrize("answer", ["Cancel", "Quit anyway"])
def test_quitting_asks_if_play_would_be_lost(tmp_path, faulty, almost_won, answer):
    with playing(tmp_path, deal=1) as player:
        faulty.fails = lambda _, step: step.startswith("write")
        play(player.table)
        player.go(Go.QUIT)
        player.go(Go.QUIT)  # as a window's close button says it twice
        assert player.app.is_running and os.strerror(errno.ENOSPC) in player.words
        player.press(answer)
        assert (
            player.app.is_running == (answer == "Cancel") and player.scene_name != "QuestionScene"
        )
        faulty.fails = lambda *_: False
        player.go(Go.QUIT)
        assert not player.app.is_running
    assert_recorded_once(tmp_path, almost_won)


def test_quitting_does_not_ask_if_nothing_was_played(tmp_path, faulty):
    faulty.fails = lambda *_: True
    with playing(tmp_path) as player:
        player.change_settings(theme="dark")
        player.go(Go.QUIT)
        assert not player.app.is_running


def test_any_error_in_saving_is_told_and_saving_goes_on(tmp_path, monkeypatch):
    with dealing(tmp_path) as games:
        with monkeypatch.context() as patched:
            patched.setattr(store, "encode_save", mock.Mock(side_effect=TypeError("a fault")))
            games.deal(7)
            assert until(lambda: games.warning).startswith("Not saving: a fault.")
        until(lambda: not games.warning)
    assert json.loads((tmp_path / COPIES[0]).read_bytes())["free_play"]["deal"] == 7


def test_a_write_waits_while_a_picture_is_drawn(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_LONGEST_HOLD", 60)
    with dealing(tmp_path) as games:
        games.store.hold()
        play(games.deal(1), 2)
        time.sleep(0.2)
        while_held = saved_turns(tmp_path)
        games.store.go_on()
        until(lambda: saved_turns(tmp_path) == 2)
    assert while_held is False


def test_a_picture_that_never_comes_does_not_stop_the_save(tmp_path):
    with dealing(tmp_path) as games:
        games.store.hold()
        play(games.deal(1), 2)
        until(lambda: saved_turns(tmp_path) == 2)
        play(games.slots.free_play, 1)
    assert saved_turns(tmp_path) == 3


@not_on_windows
def test_another_file_is_written_without_the_save(tmp_path, faulty, almost_won):
    with dealing(tmp_path) as games:
        games.store.keep_beside("other.json", [1])
        until((tmp_path / "other.json").exists)
        replaced = [step for step in faulty.steps if step.startswith("replace")]
    assert replaced == ["replace other.json.tmp"]
