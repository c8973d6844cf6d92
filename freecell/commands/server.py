"""`freecell server`"""

from argparse import Namespace

from freecell.commands import BadInput
from freecell.commands.server_database import chosen_url, require_extra
from freecell.server import CannotStart


def run(arguments: Namespace) -> int:
    require_extra()
    from freecell.server.serve import serve

    try:
        url = chosen_url(arguments, makes_folder=True)
        serve(arguments.host, arguments.port, url, arguments.workers, arguments.proxy)
    except CannotStart as error:
        raise BadInput(str(error)) from None
    return 0
