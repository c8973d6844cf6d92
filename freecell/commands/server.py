"""`freecell server`"""

from argparse import Namespace
from importlib.util import find_spec

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.server import CannotStart

_EXTRA = ("starlette", "anyio", "uvicorn", "sqlalchemy", "alembic", "argon2", "psycopg")


def run(arguments: Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        raise BadInput(
            "the server needs the 'server' extra: in FreeCell's folder, run pip install '.[server]'"
        )
    from freecell.server.serve import serve

    url = _default_url() if arguments.database is None else arguments.database
    try:
        serve(arguments.host, arguments.port, url, arguments.workers, arguments.proxy)
    except CannotStart as error:
        raise BadInput(str(error)) from None
    return 0


def _default_url() -> str:
    from sqlalchemy import URL

    folder = default_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder}: {error.strerror}") from None
    return str(URL.create("sqlite", database=str(folder / "server.db")))
