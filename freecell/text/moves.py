"""A move in a few true words."""

from freecell.engine import Card, Move, Pile, Position


def what(position: Position, move: Move) -> str:
    """`9♥ onto 10♣`"""
    first, *rest = position.moved(move)
    cards = f"the {first.label} run" if rest else first.label
    if move.destination is Pile.HOME:
        return f"{cards} home"
    if move.destination.is_cell:
        return f"{cards} to a free cell"
    column = position.cards(move.destination)
    return f"{cards} onto {column[-1].label}" if column else f"{cards} to the empty column"


def why(position: Position, move: Move) -> str:
    """The best thing that the move does: `frees the A♠`."""
    after = position.play(move)

    def is_needed(card: Card) -> bool:
        return after.foundations[card.suit] + 1 == card.rank

    if after.is_won:
        return "wins the game"
    if move.source.is_cell:
        return "frees a cell"
    left = after.cards(move.source)
    if not left:
        is_hop = move.destination.is_column and not position.cards(move.destination)
        return "changes columns" if is_hop else "empties a column"
    if is_needed(left[-1]):
        return f"frees the {left[-1].label}"
    if buried := next(filter(is_needed, reversed(left[-4:])), None):
        return f"digs toward the {buried.label}"
    return f"uncovers the {left[-1].label}"


def hint(position: Position, move: Move) -> str:
    words = what(position, move)
    return f"{words[0].upper()}{words[1:]}: {why(position, move)}."


def loss(position: Position, move: Move) -> str:
    return f"Moving {what(position, move)} lost the game."
