"""What `freecell server` and `freecell players` share: the extra, and which database is meant."""

from argparse import Namespace
from importlib.util import find_spec
from typing import TYPE_CHECKING

from freecell.commands import BadInput
from freecell.profile.disk import default_folder

if TYPE_CHECKING:
    from sqlalchemy import URL

_EXTRA = ("starlette", "anyio", "uvicorn", "sqlalchemy", "alembic", "argon2", "psycopg")


def require_extra() -> None:
    if not all(map(find_spec, _EXTRA)):
        where = "in FreeCell's source folder"
        raise BadInput(f"the server needs the 'server' extra: {where}, run pip install '.[server]'")


def chosen_url(arguments: Namespace, *, makes_folder: bool) -> "URL":
    from freecell.server.database import read_url, url_in

    if arguments.database is not None:
        return read_url(arguments.database)
    return url_in(arguments.data_dir or default_folder(), makes_folder=makes_folder)
