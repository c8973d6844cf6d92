"""The difficulty of the deals that were played."""

import shutil
from pathlib import Path

import pytest

from tests.profile.games import dealing, record

VERSION_1 = Path(__file__).parent / "formats" / "1"


def test_a_file_of_version_1_opens_whole(tmp_path):
    shutil.copy(VERSION_1 / "ratings.json", tmp_path)
    with dealing(tmp_path) as games:
        assert list(map(games.knowledge.difficulty, (1, 2, 11982, 3))) == [
            "hard",
            "easy",
            "unwinnable",
            None,
        ]


@pytest.mark.parametrize(("answer", "searches"), [([None], 0), (None, 1)], ids=["unsure", "crash"])
def test_a_deal_that_cannot_be_rated_is_searched_again_only_after_a_crash(
    tmp_path, answer, searches
):
    with dealing(tmp_path) as games:
        next(games.knowledge.late_requests([record(1, deal=982)])).deliver(answer)
        assert not list(games.knowledge.late_requests([record(1, deal=982)]))
    with dealing(tmp_path) as games:
        assert len(list(games.knowledge.late_requests([record(1, deal=982)]))) == searches
