import gc
import os
import shutil
import tempfile

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
# Or each of the many child processes would compile the whole game anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["LANGUAGE"] = "en"


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        answers = tempfile.TemporaryDirectory()
        os.environ["ANSWERS_OF_THIS_RUN"] = answers.name
        config.add_cleanup(answers.cleanup)
    config.addinivalue_line(
        "markers", "needs(*programs): skip if a program is missing, or fail if CI is set"
    )
    config.addinivalue_line("markers", "pixels: in tests/ui, paint the window to be looked at")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a window or a server."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """The game collects garbage at each change of scene, and need not walk the modules."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    needed = {program for mark in item.iter_markers("needs") for program in mark.args}
    if missing := sorted(program for program in needed if not shutil.which(program)):
        reason = f"not installed: {', '.join(missing)}"
        if os.environ.get("CI"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)


@pytest.fixture(autouse=True)
def _no_wait_for_the_disk(request, monkeypatch):
    """What outlives a crash is tested in tests/profile and tests/end_to_end."""
    if request.path.parent.name != "profile":
        monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def screen():
    from tests.support.desktop import x_screen

    with x_screen() as env:
        yield env


@pytest.fixture
def player(tmp_path):
    """At the table with deal 1, in this process."""
    from tests.support.player import playing

    with playing(tmp_path, deal=1) as player:
        player.wait(1.5)
        yield player
