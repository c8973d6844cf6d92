"""`freecell deal`"""

from argparse import Namespace

from freecell.engine import Rules, deal


def run(arguments: Namespace) -> int:
    print(deal(arguments.number, rules=arguments.rules or Rules.FREECELL))
    return 0
