"""The difficulty of the deals that were played."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from freecell.coach.knowledge import Knowledge
from freecell.coach.solver_queue import SolverQueue
from freecell.solver.internal import FAILED
from tests.profile.games import dealing, record

VERSION_1 = Path(__file__).parent / "formats" / "1"


def test_a_file_of_version_1_opens_whole(tmp_path):
    shutil.copy(VERSION_1 / "ratings.json", tmp_path)
    with dealing(tmp_path) as games:
        assert games.knowledge._ratings.facts == {1: "hard", 2: "easy", 11982: "unwinnable"}


def test_a_classic_deal_is_rated_with_no_search(tmp_path):
    with dealing(tmp_path) as games:
        found = map(games.knowledge.difficulty, (1, 2, 11982, 32_001, 0))
        assert list(found) == ["hard", "easy", "unwinnable", None, None]
        assert not list(games.knowledge.late_requests([record(1, deal=32_000)]))


@pytest.mark.parametrize(
    ("answer", "searches"), [([None], 0), (FAILED, 1)], ids=["unsure", "crash"]
)
def test_a_deal_that_cannot_be_rated_is_searched_again_only_after_a_crash(
    tmp_path, answer, searches
):
    queue = SolverQueue(SimpleNamespace(work_on=lambda job: [(job, answer)]))
    with dealing(tmp_path) as games:
        knowledge = Knowledge(games.store, queue.failed)
        queue.work_on(knowledge.late_requests([record(1, deal=40_982)]))
        assert not list(knowledge.late_requests([record(1, deal=40_982)]))
    with dealing(tmp_path) as games:
        assert len(list(games.knowledge.late_requests([record(1, deal=40_982)]))) == searches
