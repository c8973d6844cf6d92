"""`freecell server`"""

from argparse import Namespace

from freecell.commands import BadInput
from freecell.commands.server_database import chosen_url
from freecell.server import OperatorError
from freecell.server.serve import serve


def run(arguments: Namespace) -> int:
    try:
        url = chosen_url(arguments, makes_folder=True)
        serve(arguments.host, arguments.port, url, arguments.workers, arguments.proxy)
    except OperatorError as error:
        raise BadInput(str(error)) from None
    return 0
