"""`freecell players`"""

import datetime as dt
import sys
import textwrap
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.server import OperatorError, Refusal, resets, roster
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
            is_list = arguments.action == "list"
            lines = list(_table(database) if is_list else _change(database, arguments))
    except (OperatorError, Refusal) as error:
        raise BadInput(str(error)) from None
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding))
    return 0


def _table(database: Database) -> Iterator[str]:
    yield _ROW.format("Id", "Kind", "Joined", "Wins", "Name")
    for player_id, name, is_account, created, wins in roster.everyone(database):
        kind = "account" if is_account else "guest"
        joined = dt.datetime.fromtimestamp(created, dt.UTC).date().isoformat()
        yield _ROW.format(player_id, kind, joined, wins, printable(name))


def _change(database: Database, arguments: Namespace) -> Iterator[str]:
    player_id = roster.find(database, arguments.player)
    if arguments.action == "rename":
        old, new = roster.rename(database, player_id, arguments.name)
        yield f"Renamed '{printable(old)}' to '{printable(new)}'."
    elif arguments.action == "remove":
        yield f"Removed '{printable(roster.remove(database, player_id))}'."
    else:
        name, code = roster.reset(database, player_id, time.time())
        yield f"Name: {printable(name)}"
        yield f"Code: {' '.join(textwrap.wrap(code, 4))}"
        yield f"Use it once, within {resets.HOURS} hours, under Settings, Online, Forgot password."
