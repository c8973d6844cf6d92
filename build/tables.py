"""Make the tables in assets/tables: the puzzles, the classic deals' ratings, and further deals.

Run `python build/tables.py` where the game is installed. It takes about an hour. A puzzle's number
is for good, so a table that is there is left alone. It also checks every line of build/pars.py.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, count, islice
from pathlib import Path
from random import Random

import pars
from freecell.engine import Position, Rules, deal, replay
from freecell.profile.statistics import CLASSIC_DEALS
from freecell.solver import Verdict, rate, solve
from freecell.solver._budget import Budget
from freecell.solver._layout import layout_of
from freecell.solver._line import key_of, with_safe_cards_home
from freecell.solver._prove import shortest
from freecell.solver._puzzles import PUZZLE_LENGTHS, PUZZLES_IN_A_TABLE, packed
from freecell.solver._rate import UNPROVED
from rescues import rescues

TABLES = Path(__file__).resolve().parents[1] / "assets" / "tables"
STOCK = {0: 200, 1: 2000, 2: 2000, 3: 2000, 4: 1000}
"""How many deals are kept, by the fewest cells that win them."""
SISTER_DEALS = 10_000
QUICK = 100_000
THOROUGH = 25_000_000


def wins_within(position: Position, moves: int) -> bool:
    return shortest(layout_of(position), moves, Budget(0)) is not None


def is_puzzle(position: Position, moves: int) -> bool:
    if position.safe_move() or wins_within(position, moves - 1):
        return False
    following = [position.play(move) for move in position.legal_moves()]
    # The quarter holds whether positions are told apart before or after the safe cards go home.
    for found in (following, map(with_safe_cards_home, following)):
        different = {key_of(each): each for each in found}
        different.pop(key_of(position), None)
        if 4 * sum(wins_within(each, moves - 1) for each in different.values()) > len(different):
            return False
    return True


def puzzles(moves: int) -> Iterator[str]:
    """From the ends of short wins. No two come from one deal, so none gives another away."""
    seen = set()
    for number in count(moves * 1_000_000):
        start = deal(number)
        line = solve(start, short=True, states=20_000).moves
        for index, position in enumerate(accumulate(line, Position.play, initial=start)):
            is_due = not position.safe_move() and replay(position, line[index:]).length == moves
            if is_due and key_of(position) not in seen and is_puzzle(position, moves):
                seen.add(key_of(position))
                yield packed(position)


def deals(fewest: int) -> Iterator[int]:
    for number in Random(fewest).sample(range(1, 1_000_001), 1_000_000):
        # One quick search turns most deals away.
        cells, wanted = (3, Verdict.UNWINNABLE) if fewest == 4 else (fewest, Verdict.WINNABLE)
        is_likely = solve(deal(number, cells), states=QUICK).verdict is wanted
        if is_likely and rate(deal(number), states=QUICK).fewest_cells == fewest:
            yield number


def classics() -> Iterator[str]:
    """A sign for each deal, a hundred to a line, as `classic_ratings` describes it."""

    def digit(number: int) -> str:
        if (fewest := rate(deal(number)).fewest_cells) is not None:
            return str(fewest)
        # A few deals, such as 982 with two cells, have too many positions to be proved lost.
        one_fewer = Verdict.UNWINNABLE
        for cells in range(5):
            if (verdict := solve(deal(number, cells), states=THOROUGH).verdict) is Verdict.WINNABLE:
                # One cell and none are both Easy.
                return str(cells) if one_fewer is Verdict.UNWINNABLE or cells == 1 else UNPROVED
            one_fewer = verdict
        return "5" if one_fewer is Verdict.UNWINNABLE else UNPROVED

    for first in range(1, CLASSIC_DEALS, 100):
        yield "".join(map(digit, range(first, first + 100)))


def winnable(rules: Rules) -> Iterator[str]:
    """A digit for each deal, a hundred to a line: 1 if a quick search wins it, and else 0."""
    for first in range(1, SISTER_DEALS, 100):
        found = (solve(deal(n, rules=rules), states=QUICK) for n in range(first, first + 100))
        yield "".join(str(int(each.verdict is Verdict.WINNABLE)) for each in found)


def write(name: str, lines: Iterable[object]) -> None:
    if not (TABLES / name).exists():
        (TABLES / name).write_text("".join(f"{line}\n" for line in lines), "ascii")


def main() -> None:
    TABLES.mkdir(exist_ok=True)
    for moves in PUZZLE_LENGTHS:
        write(f"win-in-{moves}.txt", islice(puzzles(moves), PUZZLES_IN_A_TABLE))
    write("rescues.txt", rescues())
    write("classics.txt", classics())
    for fewest, size in STOCK.items():
        write(f"needs-{fewest}-cells.txt", islice(deals(fewest), size))
    for rules in Rules:
        if rules is not Rules.FREECELL:
            write(f"winnable-{rules.value}.txt", winnable(rules))
    print(pars.check())


if __name__ == "__main__":
    main()
