"""`freecell deal`"""

from argparse import Namespace

from freecell.engine import deal


def run(arguments: Namespace) -> int:
    print(deal(arguments.number))
    return 0
