"""`freecell server`"""

from argparse import Namespace

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.server import OperatorError
from freecell.server.database import chosen_url
from freecell.server.serve import serve


def run(arguments: Namespace) -> int:
    try:
        url = chosen_url(arguments.database, arguments.data_dir or default_folder())
        serve(arguments.host, arguments.port, url, arguments.workers, arguments.proxy)
    except OperatorError as error:
        raise BadInput(str(error)) from None
    return 0
