import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from freecell.engine import deal
from freecell.solver import Verdict
from freecell.solver.internal import FAILED, Effort, Question, Worker
from tests.support.desktop import until

HARD = Question(deal(982, 2), Effort.VERDICT)
GAME = """
import time
from freecell.engine import deal
from freecell.solver.internal import Effort, Question
from freecell.solver.internal import Worker
worker = Worker()
while not worker.work_on(Question(deal(1), Effort.VERDICT)):
    time.sleep(0.01)
worker.work_on(Question(deal(982, 2), Effort.VERDICT))
print(worker.pid, flush=True)
time.sleep(60)
"""


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def is_running(pid):
    try:
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def test_a_new_question_cancels_the_search_that_it_outdates(worker):
    easy, next_easy = (Question(deal(number), Effort.VERDICT) for number in (1, 2))
    until(lambda: worker.work_on(easy))
    worker.work_on(HARD)
    ((question, solution),) = until(lambda: worker.work_on(next_easy))
    assert (question, solution.verdict) == (next_easy, Verdict.WINNABLE)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_worker_ends_when_the_game_is_killed(pytestconfig):
    command = [sys.executable, "-c", GAME]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as game:
        pid = int(game.stdout.readline())
        assert is_running(pid)
        game.kill()
    assert until(lambda: not is_running(pid))


def test_the_worker_retires_after_a_hard_search_and_another_takes_over(worker):
    until(lambda: worker.work_on(Question(deal(2), Effort.VERDICT)))
    first = worker.pid
    until(lambda: worker.work_on(Question(deal(982, 2), Effort.PAR)), 60)
    assert until(lambda: not worker.work_on(None) and worker.pid is None)
    assert until(lambda: worker.work_on(Question(deal(3), Effort.VERDICT)))
    assert worker.pid != first


@pytest.mark.parametrize("python", ["missing", "false"])
def test_a_solver_that_will_not_run_is_not_sure(python, worker, monkeypatch):
    monkeypatch.setattr(sys, "executable", python)
    ((_, solution),) = until(lambda: worker.work_on(HARD))
    assert solution.verdict is Verdict.UNKNOWN


def test_a_job_that_runs_out_of_memory_has_failed(worker, monkeypatch, tmp_path):
    (tmp_path / "too_large.py").write_text("def answer(*_): raise MemoryError")
    monkeypatch.syspath_prepend(tmp_path)
    job = SimpleNamespace(answer=import_module("too_large").answer)
    assert until(lambda: worker.work_on(job)) == [(job, FAILED)]
    assert worker.pid, "it should fail at once, and not by three crashes"


def test_a_module_in_the_current_folder_is_not_run(worker, monkeypatch, tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    ((_, solution),) = until(lambda: worker.work_on(Question(deal(1), Effort.VERDICT)))
    assert solution.verdict is Verdict.WINNABLE


def test_what_python_prints_as_it_starts_is_no_answer(worker, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('Loaded the site', end='')")
    monkeypatch.syspath_prepend(tmp_path)
    ((_, solution),) = until(lambda: worker.work_on(Question(deal(1), Effort.VERDICT)))
    assert solution.verdict is Verdict.WINNABLE


def test_windows_is_told_to_show_no_busy_cursor(worker):
    with (
        mock.patch("sys.platform", "win32"),
        mock.patch("subprocess.STARTUPINFO", dict, create=True),
        mock.patch("subprocess.Popen", side_effect=OSError) as start,
    ):
        worker.work_on(HARD)
        worker.close()
    assert start.call_args.kwargs["startupinfo"] == {"dwFlags": 0x80}
