"""Make assets/tables/pars: the shortest win known for each classic deal and each daily.

Run `python build/pars.py` where the game is installed. It takes some hours, and each process may
need 1 GiB. It can be stopped at any time, and goes on with the deals that are missing.
"""

import argparse
import datetime as dt
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from freecell.asset_files import asset
from freecell.engine import daily_deal, deal, replay
from freecell.profile.statistics import CLASSIC_DEALS
from freecell.solver import solve
from freecell.solver._layout import layout_of
from freecell.solver._line import plays_of
from freecell.solver._par_table import Row, file_for
from freecell.solver._prove import lower_bound
from freecell.solver._solve import par_from_the_table, search_for_par

FIRST_DAILY, LAST_DAILY = dt.date(2026, 1, 1), dt.date(2031, 12, 31)
UNWINNABLE = 11982
HEADING = "# Made by build/pars.py. freecell/solver/_par_table.py has the format.\n"


@cache
def dailies() -> dict[int, None]:
    days = range(FIRST_DAILY.toordinal(), LAST_DAILY.toordinal() + 1)
    return dict.fromkeys(daily_deal(dt.date.fromordinal(day)) for day in days)


def wanted() -> list[int]:
    return [n for n in dailies() | dict.fromkeys(range(1, CLASSIC_DEALS + 1)) if n != UNWINNABLE]


def rows() -> list[Row]:
    files = sorted(asset("tables/pars").glob("*.txt"))
    return [Row.parse(line) for file in files for line in file.read_text().splitlines()[1:]]


def row_of(number: int) -> Row:
    start = deal(number)
    found = solve(start, shortest=True) if number in dailies() else search_for_par(start)
    if not found.moves:
        found = solve(start, shortest=True)
    return Row(number, found.proved, plays_of(start, found.moves))


def build(processes: int) -> None:
    done = {row.deal for row in rows()}
    with ProcessPoolExecutor(processes) as pool:
        for row in pool.map(row_of, [number for number in wanted() if number not in done]):
            with file_for(layout_of(deal(row.deal))).open("a", newline="\n") as file:
                file.write(f"{HEADING * (not file.tell())}{row}\n")


def check() -> str:
    """Looks each deal up as the game does, and has the engine replay its line."""
    if sorted(row.deal for row in rows()) != sorted(wanted()):
        raise SystemExit("The table of pars does not have each deal once. Run build/pars.py.")
    proved = 0
    for number in wanted():
        found = par_from_the_table(start := deal(number))
        end = replay(start, found.moves if found else ())
        if not (found and end.position.is_won and end.length == found.length):
            raise SystemExit(f"Par's line does not win deal {number}.")
        if end.length < lower_bound(layout_of(start)):
            raise SystemExit(f"Par's line for deal {number} is under the lower bound.")
        proved += found.proved
    return f"All {len(wanted()):,} pars win, and {proved:,} are proved the shortest."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    build(parser.parse_args().processes)
    print(check())
