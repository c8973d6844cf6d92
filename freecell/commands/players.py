"""`freecell players`"""

import datetime as dt
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.server import OperatorError, Refusal, invitation, resets, roster
from freecell.server.codes import spaced
from freecell.server.database import Database, chosen_url
from freecell.server.names import printable

# The name is last, so that one which is wide or runs right to left moves no other column.
_ROW = "{:32}  {:7}  {:10}  {:>4}  {}"


def run(arguments: Namespace) -> int:
    try:
        folder = arguments.data_dir or default_folder()
        url = chosen_url(arguments.database, folder, makes_folder=False)
        with closing(Database(url)) as database, database.explaining_errors():
            database.check_current()
            if arguments.action == "invitation":
                lines = [f"Invitation: {spaced(invitation.current(database, arguments.replace))}"]
            elif arguments.action == "list":
                lines = list(_table(database))
            else:
                lines = list(_change(database, arguments))
    except (OperatorError, Refusal) as error:
        raise BadInput(str(error)) from None
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding))
    return 0


def _is_meant(name: str) -> bool:
    """A person at a terminal is asked. A script is not."""
    if not (sys.stdin and sys.stdin.isatty()):
        return True
    question = f"Delete '{printable(name)}' for good, with their results and synced games? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _table(database: Database) -> Iterator[str]:
    yield _ROW.format("Id", "Kind", "Joined", "Wins", "Name")
    for player_id, name, is_account, created, wins in roster.everyone(database):
        kind = "account" if is_account else "guest"
        joined = dt.datetime.fromtimestamp(created, dt.UTC).date().isoformat()
        yield _ROW.format(player_id, kind, joined, wins, printable(name))


def _change(database: Database, arguments: Namespace) -> Iterator[str]:
    player_id, name = roster.find(database, arguments.player)
    if arguments.action == "rename":
        old, new = roster.rename(database, player_id, arguments.name)
        yield f"Renamed '{printable(old)}' to '{printable(new)}'."
    elif arguments.action == "remove" and not (arguments.yes or _is_meant(name)):
        yield "Nobody was removed."
    elif arguments.action == "remove":
        yield f"Removed '{printable(roster.remove(database, player_id))}'."
    else:
        name, code = roster.reset(database, player_id, time.time())
        yield f"Name: {printable(name)}"
        yield f"Code: {spaced(code)}"
        yield f"Use it once, within {resets.HOURS} hours, under Settings, Online, Forgot password."
