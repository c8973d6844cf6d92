"""`freecell server`"""

from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.server import CannotStart

_EXTRA = ("starlette", "anyio", "uvicorn", "sqlalchemy", "alembic", "argon2", "psycopg")


def run(arguments: Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        where = "in FreeCell's source folder"
        raise BadInput(f"the server needs the 'server' extra: {where}, run pip install '.[server]'")
    from freecell.server.serve import serve

    url = arguments.database
    if url is None:
        url = _url_in(arguments.data_dir or default_folder())
    try:
        serve(arguments.host, arguments.port, url, arguments.workers, arguments.proxy)
    except CannotStart as error:
        raise BadInput(str(error)) from None
    return 0


def _url_in(folder: Path) -> str:
    from sqlalchemy import URL

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder}: {error.strerror}") from None
    return str(URL.create("sqlite", database=str(folder / "server.db")))
