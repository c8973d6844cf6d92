"""A par that is found after its game was won."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from freecell.coach.solver_queue import SolverQueue
from freecell.engine import deal
from freecell.engine.internal import Start
from freecell.profile.history_file import read_history
from freecell.solver import Solution, Verdict
from tests.coach.worker import QuickWorker, answer
from tests.profile.games import dealing, play, record
from tests.support.boards import NOT_IN_THE_TABLE

PARS = "pars.json"
VERSION_1 = Path(__file__).parent / "formats" / "1"


@pytest.fixture
def par():
    """Of deal 1."""
    return 38


def think(requests):
    queue = SolverQueue(QuickWorker())
    for _ in range(10):
        queue.work_on(requests())
    assert not queue.is_busy


def win_before_the_par(folder):
    """Gives the par that the game shows once the solver has caught up."""
    with dealing(folder) as games:
        won = play(games.deal(1)).record
        assert won.par is None, "no frame has looked it up"
        think(lambda: late(games))
    assert games.said == []
    return games.knowledge.par_of(won)


def late(games):
    return games.knowledge.late_requests([])


def kept(folder):
    return json.loads((folder / PARS).read_bytes())


def test_a_late_par_is_kept_and_read_at_the_next_start(tmp_path, par):
    assert par and win_before_the_par(tmp_path) == par
    assert kept(tmp_path) == {"pars": {"1/4": par}, "version": 1}
    (won,) = read_history(tmp_path).games.values()
    with dealing(tmp_path) as games:
        assert (won.par, games.knowledge.par_of(won)) == (None, par)
        assert list(late(games)) == []


def test_a_par_that_was_still_missing_at_closing_is_found_when_the_win_is_shown(tmp_path, par):
    with dealing(tmp_path) as games:
        won = play(games.deal(1)).record
    with dealing(tmp_path) as games:
        assert games.knowledge.par_of(won) is None
        think(lambda: late(games))
    assert kept(tmp_path)["pars"] == {"1/4": par}


def test_a_par_that_comes_in_time_is_in_the_record_and_needs_no_file(tmp_path, par):
    with dealing(tmp_path) as games:
        table = games.deal(1)
        think(lambda: games.knowledge.requests_about(table.start))
        assert play(table).record.par == par
    assert not (tmp_path / PARS).exists()


def test_a_file_of_version_1_opens_and_is_added_to(tmp_path, par):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    with dealing(tmp_path) as games:
        wins = [replace(record(1), deal=n, cells=cells) for n, cells in ((617, 4), (1, 3), (1, 4))]
        assert [*map(games.knowledge.recorded_par, wins)] == [38, 44, None]
    win_before_the_par(tmp_path)
    assert kept(tmp_path)["pars"] == {"617/4": 38, "1/3": 44, "1/4": par}


@pytest.mark.parametrize(
    "data",
    [b"", b'{"pars":{"1/4":3', b"[]", b'{"pars":{"1/4":-1}}', b"\xff", b"[" * 100_000],
    ids=["empty", "torn", "a list", "negative", "not UTF-8", "nested"],
)
def test_a_damaged_file_is_replaced(tmp_path, par, data):
    (tmp_path / PARS).write_bytes(data)
    assert win_before_the_par(tmp_path) == par
    assert kept(tmp_path) == {"pars": {"1/4": par}, "version": 1}


def test_a_newer_file_is_neither_used_nor_touched(tmp_path, par):
    newer = b'{"pars":{"1/4":1},"version":2}'
    (tmp_path / PARS).write_bytes(newer)
    assert win_before_the_par(tmp_path) == par
    assert (tmp_path / PARS).read_bytes() == newer


def test_a_file_that_cannot_be_read_is_left_alone(tmp_path, par):
    (tmp_path / PARS).mkdir()
    assert win_before_the_par(tmp_path) == par
    assert (tmp_path / PARS).is_dir()


def test_each_board_has_its_own_verdict_and_a_lost_one_needs_no_par(tmp_path):
    won, lost = Start.of_board(deal(5, 2)), Start.of_board(deal(32, 2))
    with dealing(tmp_path) as games:
        think(lambda: games.knowledge.requests_about(won))
        asked = games.knowledge.requests_about(lost)
        question, deliver, _ = next(asked)
        deliver(answer(question))
        assert list(asked) == []
        assert [games.knowledge.verdict(start.position) for start in (won, lost)] == [
            "winnable",
            "unwinnable",
        ]


def test_a_par_that_cannot_be_found_is_not_searched_for_at_every_start(tmp_path):
    for searches in (1, 0):
        with dealing(tmp_path) as games:
            assert games.knowledge.par_of(replace(record(1), deal=NOT_IN_THE_TABLE)) is None
            answered = [
                each.deliver(Solution(Verdict.UNKNOWN, (), None, 9)) for each in late(games)
            ]
            assert len(answered) == searches


def test_a_par_that_was_kept_stays_with_its_win_and_a_new_game_has_todays(tmp_path, par):
    (tmp_path / PARS).write_text('{"pars":{"1/4":45},"version":1}')
    with dealing(tmp_path) as games:
        think(lambda: games.knowledge.requests_about(Start(1)))
        assert games.knowledge.par_of(replace(record(1), deal=1)) == 45
        assert play(games.deal(1)).record.par == par


def test_a_deal_in_the_table_asks_the_solver_for_nothing(tmp_path):
    with dealing(tmp_path) as games:
        assert list(games.knowledge.requests_about(Start(6))) == []
        assert games.knowledge.verdict(deal(6)) is Verdict.WINNABLE
        assert games.knowledge.is_proved(Start(6), games.knowledge.par(Start(6)))
