"""Deals that build/tables.py has rated, or proved winnable."""

from functools import cache

from freecell.asset_files import asset
from freecell.engine import Rules

UNPROVED = "?"


@cache
def classic_ratings() -> str:
    """A sign for each classic deal: the fewest cells that win it, 5 for no win, or `UNPROVED`."""
    return "".join(asset("tables/classics.txt").read_text().split())


@cache
def stock_of_deals(fewest_cells: int) -> list[int]:
    """Some of the first million deals that need this many cells."""
    return list(map(int, asset(f"tables/needs-{fewest_cells}-cells.txt").read_text().split()))


@cache
def winnable_deals(sister: Rules) -> list[int]:
    """Those of its first deals that a quick search wins."""
    digits = "".join(asset(f"tables/winnable-{sister.value}.txt").read_text().split())
    return [number for number, digit in enumerate(digits, 1) if digit == "1"]
