"""`freecell puzzle`"""

import json
from argparse import Namespace

from freecell.commands import BadInput
from freecell.engine import write_game
from freecell.solver import puzzle


def run(arguments: Namespace) -> int:
    try:
        found = puzzle(arguments.length, arguments.number)
    except ValueError as error:
        raise BadInput(str(error)) from None
    if arguments.json:
        board, line = found.board, list(map(str, found.line))
        print(json.dumps({"board": str(board), "cells": len(board.cells), "line": line}))
    else:
        print(f"# Puzzle {arguments.number}: win in {arguments.length}")
        print(write_game(found.board, ()), end="")
    return 0
