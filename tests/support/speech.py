"""A real speech-dispatcher, whose one voice writes what it is given to a file."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.support.desktop import process, until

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


@contextmanager
def dispatcher():
    """Yields what a program's environment needs to reach it, and a way to read what it heard."""
    with tempfile.TemporaryDirectory() as name:  # a socket's path must be short
        folder = Path(name)
        (folder / "speechd.conf").write_text(SERVER.format(folder=folder))
        (folder / "file.conf").write_text(MODULE.format(folder=folder))
        (folder / ".libao").write_text("default_driver=null\n")
        (heard := folder / "heard.txt").touch()
        socket, home = folder / "socket", {"HOME": name, "XDG_RUNTIME_DIR": name}
        places = ("-C", folder, "-S", socket, "-P", folder / "pid", "-L", folder)
        command = (shutil.which("speech-dispatcher"), "-s", "-t", "0", "-c", "unix_socket", *places)
        with process(*command, env=os.environ | home):
            until(socket.exists)
            yield (
                home | {"SPEECHD_ADDRESS": f"unix_socket:{socket}"},
                partial(heard.read_text, errors="replace"),
            )
