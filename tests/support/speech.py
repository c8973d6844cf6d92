"""A real speech-dispatcher, whose voices write each sentence to a file as they begin it."""

import os
import shutil
import signal
import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from tests.support.desktop import process, until

SERVER = """\
AudioOutputMethod "libao"
AddModule "file" "sd_generic" "{folder}/file.conf"
DefaultModule file
DefaultLanguage "en-GB"
"""
MODULE = """\
GenericExecuteSynth "printf '%s %s\\\\n' \\'$VOICE\\' \\'$DATA\\' >>{folder}/heard; sleep {seconds}"
GenericDefaultCharset "utf-8"
GenericDelimiters "."
AddVoice "en-029" "MALE1" "caribbean"
AddVoice "en-GB" "MALE1" "own"
AddVoice "de" "MALE1" "german"
DefaultVoice "own"
"""


@contextmanager
def dispatcher(place=None, seconds=0):
    """Yields what a program's environment needs to reach it, and a way to read what it heard.

    Each sentence takes so many `seconds`. A `place` must have a short path, for the socket.
    """
    with tempfile.TemporaryDirectory() as fresh:
        folder = Path(name := place or fresh)
        (folder / "speechd.conf").write_text(SERVER.format(folder=folder))
        (folder / "file.conf").write_text(MODULE.format(folder=folder, seconds=seconds))
        (folder / ".libao").write_text("default_driver=null\n")
        (heard := folder / "heard").write_text("")
        socket, home = folder / "socket", {"HOME": name, "XDG_RUNTIME_DIR": name}
        places = ("-C", folder, "-S", socket, "-P", folder / "pid", "-L", folder)
        command = (shutil.which("speech-dispatcher"), "-s", "-t", "0", "-c", "unix_socket", *places)
        socket.unlink(missing_ok=True)
        with ExitStack() as stack:
            server = stack.enter_context(process(*command, env=os.environ | home, process_group=0))
            # It can hang on SIGTERM while it speaks, and its voice would outlive it.
            stack.callback(os.killpg, server.pid, signal.SIGKILL)
            until(socket.exists)
            yield (
                home | {"SPEECHD_ADDRESS": f"unix_socket:{socket}"},
                partial(heard.read_text, errors="replace"),
            )
