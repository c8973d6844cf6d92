"""`freecell server`"""

from argparse import Namespace

from freecell.commands import BadInput
from freecell.profile.disk import default_folder
from freecell.server import OperatorError
from freecell.server.app import Options
from freecell.server.database import chosen_url
from freecell.server.serve import serve


def run(arguments: Namespace) -> int:
    if arguments.key and not arguments.certificate:
        raise BadInput("--key needs --certificate")
    folder = arguments.data_dir or default_folder()
    options = Options(arguments.is_open, tuple(arguments.proxy), arguments.storage)
    try:
        url, tls = chosen_url(arguments.database, folder), (arguments.certificate, arguments.key)
        serve(arguments.host, arguments.port, url, arguments.workers, options, folder, *tls)
    except OperatorError as error:
        raise BadInput(str(error)) from None
    return 0
