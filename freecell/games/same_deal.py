"""Whether a solver's line for one start would be a line for another."""

from functools import lru_cache

from freecell.engine import Position, Rules, deal
from freecell.engine.internal import Start, dealt_as


def is_of_deal(start: Start, numbered: Start) -> bool:
    """Whether it is that deal with any number of cells, or a board that was reached from it."""
    rules = dealt_as(numbered.rules)
    if dealt_as(start.rules) is not rules:
        return False
    if start.board:
        return _comes_from(start.board, numbered.deal, rules)
    return start.deal == numbered.deal


@lru_cache(maxsize=16)
def _comes_from(board: Position, number: int, rules: Rules) -> bool:
    """A card that lies on one which does not take it has not moved, nor has any beneath it."""
    dealt = {column[0]: column for column in deal(number, rules=rules).columns}
    up_to_the_runs = (
        cards[: len(cards) - len(board.run(pile)) + 1]
        for pile, cards in zip(board.column_piles, board.columns, strict=True)
    )
    unmoved = [cards for cards in up_to_the_runs if cards[1:]]
    return bool(unmoved) and all(dealt.get(c[0], ())[: len(c)] == c for c in unmoved)
