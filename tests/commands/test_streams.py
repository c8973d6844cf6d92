"""Commands whose standard streams are closed or cannot be written."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.boards import DEAL_1_SOLVED

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")
MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "moves").write_text(DEAL_1_SOLVED)
    (tmp_path / "history.jsonl").write_text("{torn")

    def run(line):
        command = ["sh", "-c", f'exec "$0" "$1" {line}', sys.executable, MAIN]
        env = os.environ | {"PYTHONUNBUFFERED": ""}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    return run


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("deal 1", 0),
        ("solve 1-2", 0),
        ("verify 1 moves", 0),
        ("verify 2 moves", 1),
        ("daily --date 2026-12-25", 0),
        ("stats --json --data-dir .", 0),
        ("--help", 0),
        ("--version", 0),
        ("deal 0", 2),
    ],
)
def test_a_closed_stream_changes_neither_the_status_nor_the_other_stream(shell, command, status):
    _, output, errors = shell(command)
    assert shell(f"{command} >&-") == (status, "", errors)
    assert shell(f"{command} 2>&-") == (status, output, "")


def test_closed_input_is_named(shell):
    assert shell("verify 1 - <&- >&-") == (2, "", "freecell: standard input is closed\n")


@pytest.mark.parametrize("command", ["deal 1", "--help"])
@pytest.mark.parametrize(("to", "cause"), [(">/dev/full", errno.ENOSPC), ("1<moves", errno.EBADF)])
def test_output_that_cannot_be_written_is_one_line_and_status_2(shell, command, to, cause):
    assert shell(f"{command} {to}") == (2, "", f"freecell: {os.strerror(cause)}\n")


@pytest.mark.parametrize("command", ["deal 0", "deal 1 >/dev/full"])
def test_an_error_that_cannot_be_told_is_still_status_2(shell, command):
    assert shell(f"{command} 2>/dev/full") == (2, "", "")
