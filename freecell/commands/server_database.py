"""Which database `freecell server` and `freecell players` are to use."""

from argparse import Namespace

from sqlalchemy import URL

from freecell.profile.disk import default_folder
from freecell.server.database import read_url, url_in


def chosen_url(arguments: Namespace, *, makes_folder: bool) -> URL:
    if arguments.database is not None:
        return read_url(arguments.database)
    return url_in(arguments.data_dir or default_folder(), makes_folder=makes_folder)
