"""Builds and runs exhaustive.c, the check on the solver's proofs."""

import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory


@cache
def _folder():
    folder, source = TemporaryDirectory(), Path(__file__).with_suffix(".c")
    subprocess.run(["cc", "-O2", source, "-o", f"{folder.name}/exhaustive"], check=True)
    return folder


def shortest_win(position, most):
    """Its length. None if there is no win, or none within `most` positions."""
    piles = (filter(None, position.cells), *position.columns)
    words = ("".join(chr(44 + 4 * card.rank + card.suit) for card in pile) for pile in piles)
    command = [f"{_folder().name}/exhaustive", str(len(position.cells)), str(most), *words]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    return int(printed) if printed else None
