"""What is left behind by an unexpected error in the game."""

import datetime as dt
import platform
import traceback

import platformdirs

from freecell.defaults import VERSION
from freecell.text import crash


def report(error: BaseException) -> str:
    """Write the log, and return what to tell the player."""
    path = platformdirs.user_log_path("freecell", appauthor=False) / "errors.log"
    now = dt.datetime.now().astimezone().isoformat(timespec="seconds")
    heading = f"{now} FreeCell {VERSION} {platform.platform()} Python {platform.python_version()}"
    details = "".join(traceback.format_exception(error))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{details}\n")
    except OSError as trouble:
        return crash.NOT_LOGGED(path=path, cause=trouble.strerror, details=details)
    return crash.LOGGED(path=path)
