"""`freecell verify`"""

from argparse import Namespace

from freecell.commands import BadInput
from freecell.commands.inputs import read_file, read_start
from freecell.engine import BadLine, read_moves, replay


def run(arguments: Namespace) -> int:
    if arguments.what == arguments.moves == "-":
        raise BadInput("the board and the moves cannot both come from standard input")
    start = read_start(arguments.what, arguments.cells or 4)
    moves = read_file(arguments.moves, read_moves)
    try:
        end = replay(start, moves)
    except BadLine as error:
        print(f"Does not win: {error}.")
        return 1
    if not end.position.is_won:
        left = 52 - sum(end.position.foundations)
        print(f"Does not win: the line ends at length {end.length} with {left} of 52 not home.")
        return 1
    print(f"Wins: length {end.length}.")
    return 0
