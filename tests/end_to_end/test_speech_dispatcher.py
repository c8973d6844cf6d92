"""Speech through a real speech-dispatcher, whose one voice writes what it is given to a file."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

import pytest

from tests.support.desktop import process, until, window

pytestmark = pytest.mark.needs("Xvfb", "xdotool", "speech-dispatcher")
SERVER = """\
AudioOutputMethod "libao"
AddModule "file" "sd_generic" "{folder}/file.conf"
DefaultModule file
"""
MODULE = """\
GenericExecuteSynth "printf '%s %s\\\\n' \\'$VOICE\\' \\'$DATA\\' >> {folder}/heard.txt"
GenericDefaultCharset "utf-8"
GenericDelimiters "¶"
AddVoice "en" "MALE1" "english"
AddVoice "de" "MALE1" "german"
DefaultVoice "english"
"""


@pytest.fixture
def dispatcher(screen):
    with tempfile.TemporaryDirectory() as name:  # a socket's path must be short
        folder = Path(name)
        (folder / "speechd.conf").write_text(SERVER.format(folder=folder))
        (folder / "file.conf").write_text(MODULE.format(folder=folder))
        (folder / ".libao").write_text("default_driver=null\n")
        (heard := folder / "heard.txt").touch()
        socket, home = folder / "socket", {"HOME": name, "XDG_RUNTIME_DIR": name}
        places = ("-C", folder, "-S", socket, "-P", folder / "pid", "-L", folder)
        command = (shutil.which("speech-dispatcher"), "-s", "-t", "0", "-c", "unix_socket", *places)
        with process(*command, env=screen | home):
            until(socket.exists)
            yield (
                screen | home | {"SPEECHD_ADDRESS": f"unix_socket:{socket}"},
                partial(heard.read_text, errors="replace"),
            )


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "english three of diamonds to a free cell"), ("de", "german Karo")],
)
def test_a_move_is_heard_in_the_games_language(dispatcher, tmp_path, language, words):
    env, heard = dispatcher
    with window(env | {"LANGUAGE": language}, tmp_path / "data", "--speak", "--deal", "1") as game:
        until(heard)
        game.type("6a")
        until(lambda: words in heard())
