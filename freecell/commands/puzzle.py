"""`freecell puzzle`"""

import json
from argparse import Namespace

from freecell.commands import BadInput
from freecell.engine import write_game
from freecell.solver import puzzle, rescue


def run(arguments: Namespace) -> int:
    number, length = arguments.number, arguments.length
    try:
        found = rescue(number) if arguments.rescue else puzzle(length, number)
    except ValueError as error:
        raise BadInput(str(error)) from None
    if arguments.json:
        board, line = found.board, list(map(str, found.line))
        print(json.dumps({"board": str(board), "cells": len(board.cells), "line": line}))
    else:
        goal = "win back room to move four cards" if arguments.rescue else f"win in {length}"
        print(f"# {'Rescue' if arguments.rescue else 'Puzzle'} {number}: {goal}")
        print(write_game(found.board, ()), end="")
    return 0
