"""`freecell` with no command: the window."""

import gc
import os
import sys
from argparse import Namespace
from functools import partial

from freecell.commands import BadInput
from freecell.commands.inputs import read_file
from freecell.defaults import PUBLIC_CODE
from freecell.engine import NotationError, Rules, WrittenGame
from freecell.profile.disk import default_folder


def _playable(cells: int | None, rules: Rules, text: str) -> str:
    """Checked here, so that bad input opens no window."""
    from freecell.text.pasted import read_pasted

    found = read_pasted(text, cells, 4, rules)
    if isinstance(found, WrittenGame) and found.reading.error:
        raise NotationError(found.reading.error)
    return text


def run(arguments: Namespace) -> int:
    arguments.rules = arguments.rules or Rules.FREECELL
    check = partial(_playable, arguments.cells, arguments.rules)
    text = arguments.open and read_file(arguments.open, check)
    if arguments.operator_code == PUBLIC_CODE:  # no refusal: the kiosk must still come up
        print(
            f"freecell: everyone knows the code {PUBLIC_CODE}, so it opens nothing", file=sys.stderr
        )
    gc.disable()  # until the game is up: loading makes many objects and no garbage
    # pygame reads these as it is imported.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "freecell")
    from freecell.ui.host.display import NoDisplay, alert
    from freecell.ui.launch import Launch, play

    flags = {name: value for name, value in vars(arguments).items() if name in Launch._fields}
    launch = Launch(arguments.data_dir or default_folder(), game_text=text, **flags)
    try:
        play(launch)
    except NoDisplay as error:
        raise BadInput(str(error)) from None
    except Exception as error:
        from freecell.commands.crash import report
        from freecell.text.language import ENGLISH, use_language

        # Closing the game has written the save by now.
        words = (told := report(error))()
        use_language(ENGLISH)
        print(told(), file=sys.stderr)
        if not launch.kiosk:  # where nobody would dismiss it, and a restart is due
            alert(words)
        return 1
    finally:
        gc.enable()
    return 0
