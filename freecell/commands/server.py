"""`freecell server`"""

from argparse import Namespace
from importlib.util import find_spec

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.server import CannotStart

_EXTRA = ("starlette", "anyio", "uvicorn", "sqlalchemy", "alembic", "argon2", "psycopg")


def run(arguments: Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        where = "in FreeCell's source folder"
        raise BadInput(f"the server needs the 'server' extra: {where}, run pip install '.[server]'")
    from freecell.server.database import read_url, url_in
    from freecell.server.serve import serve

    try:
        if arguments.database is None:
            url = url_in(arguments.data_dir or default_folder())
        else:
            url = read_url(arguments.database)
        serve(arguments.host, arguments.port, url, arguments.workers, arguments.proxy)
    except CannotStart as error:
        raise BadInput(str(error)) from None
    return 0
