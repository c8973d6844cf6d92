"""These try what `build/bundle.py` has built, in the folder that FREECELL_DIST names."""

import os
from pathlib import Path

import pytest

from tests.downloads import systems


@pytest.fixture(scope="session", autouse=True)
def dist():
    if not (folder := os.environ.get("FREECELL_DIST")):
        pytest.skip("needs the downloads: see docs/programmers/packaging.md")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    with systems.wine(tmp_path_factory.mktemp("wine")) as wine:
        yield wine


@pytest.fixture(scope="session")
def old_arm(tmp_path_factory):
    return systems.old_linux("linux-aarch64", tmp_path_factory.mktemp("arm") / "old")
