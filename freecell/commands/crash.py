"""What is left behind by an unexpected error in the game."""

import datetime as dt
import platform
import traceback
from collections.abc import Callable
from functools import partial

import platformdirs

from freecell.defaults import VERSION
from freecell.text import crash


def report(error: BaseException) -> Callable[[], str]:
    """Write the log. The result gives what to tell the player, in the language then in use."""
    path = platformdirs.user_log_path("freecell", appauthor=False) / "errors.log"
    now = dt.datetime.now().astimezone().isoformat(timespec="seconds")
    heading = f"{now} FreeCell {VERSION} {platform.platform()} Python {platform.python_version()}"
    details = "".join(traceback.format_exception(error))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{details}\n")
    except OSError as trouble:
        return partial(crash.NOT_LOGGED, path=path, cause=trouble.strerror, details=details)
    return partial(crash.LOGGED, path=path)
