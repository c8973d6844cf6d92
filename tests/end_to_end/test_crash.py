import json
import os
import subprocess
import sys

import pytest

CRASH = """
import sys
from unittest import mock
from freecell.cli import main
from freecell.ui.scenes.play.play import PlayScene

def play_and_fail(scene):
    scene.table.play(next(scene.table.position.legal_moves()))
    raise RuntimeError("a made-up fault")

PlayScene.each_frame = play_and_fail
with mock.patch("pygame.display.message_box") as box:
    status = main(sys.argv[1:])
print(box.call_args.args[1])
sys.exit(status)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="moves the log folder by XDG_STATE_HOME")
def test_an_unexpected_error_saves_the_game_writes_a_log_and_says_where(tmp_path, pytestconfig):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "XDG_STATE_HOME": str(tmp_path)}
    command = [sys.executable, "-c", CRASH, "--deal", "1", "--data-dir", tmp_path]
    done = subprocess.run(
        command, env=env, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=60
    )
    log = tmp_path / "freecell" / "log" / "errors.log"
    assert done.returncode == 1
    assert str(log) in done.stdout and str(log) in done.stderr and "Traceback" not in done.stderr
    assert "RuntimeError: a made-up fault" in log.read_text()
    assert json.loads((tmp_path / "save.json").read_text())["free_play"]["turns"] == ["1a"]
