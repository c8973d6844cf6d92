"""Deals that build/tables.py has rated by the fewest cells that win them."""

from functools import cache

from freecell.asset_files import asset


@cache
def classic_ratings() -> str:
    """A digit for each classic deal, in order: the fewest cells that win it, or 5 for no win."""
    return "".join(asset("tables/classics.txt").read_text().split())


@cache
def stock_of_deals(fewest_cells: int) -> list[int]:
    """Some of the first million deals that need this many cells."""
    return list(map(int, asset(f"tables/needs-{fewest_cells}-cells.txt").read_text().split()))
