"""The rules' reasons, in words for the player."""

from freecell.engine import (
    Card,
    CellTaken,
    DoesNotFit,
    IllegalMove,
    NoSuchCell,
    NotNextHome,
    Pile,
    RunTooLong,
)
from freecell.table.selection import TooLongForEmptyColumn

_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen"}
NO_MOVES = "No moves are left. Undo, or find Rewind and Restart in the menu."
NO_MOVES_AND_NO_WIN = "No moves are left, and this deal cannot be won. Leaving it is no loss."
NOW_ASSISTED = "This game now counts as assisted."
CELLS_FULL = "Every free cell is taken."
CELLS_STUCK = "No card in a free cell can move."
IN_A_CELL = "That card is in a free cell already."


def refusal(reason: IllegalMove, destination: Pile | None = None) -> str:
    match reason:
        case RunTooLong() if destination and destination.is_cell:
            return f"A free cell holds one card, and that run is {reason.cards}."
        case RunTooLong() if destination is Pile.HOME:
            return f"Cards go home one at a time, and that run is {reason.cards}."
        case TooLongForEmptyColumn(cards=cards, room=room):
            return (
                f"That run is {cards} cards and there is room for {room}. "
                "An empty column does not count as room when the run moves into it."
            )
        case RunTooLong(cards=cards, room=room):
            return (
                f"That run is {cards} cards and there is room for {room}. "
                "Clear a cell or a column first."
            )
        case DoesNotFit(card=card, onto=onto):
            return f"{card.label} does not go on {onto.label}, which takes {_wanted_on(onto)}."
        case NotNextHome(card=card, needed=needed):
            return f"{card.label} cannot go home yet. {needed.label} comes first."
        case CellTaken(card=card):
            return f"That cell already holds {card.label}."
        case NoSuchCell(cells=cells):
            return f"This game has only {cells} free cells."
    return f"{str(reason).capitalize()}."


def covered(card: Card) -> str:
    return f"{card.label} is covered. Only cards that descend in alternating colours move together."


def nowhere(cards: tuple[Card, ...]) -> str:
    what = cards[0].label if len(cards) == 1 else f"The run from {cards[0].label}"
    return f"{what} has nowhere to go."


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def against_par(moves: int, par: int) -> str:
    if moves == par:
        return "Level with par: as short as the best line found."
    if moves < par:
        return f"{plural(par - moves, 'move')} under par. You beat the solver!"
    return f"{plural(moves - par, 'move')} over par."


def _wanted_on(card: Card) -> str:
    if card.rank == 1:
        return "no card"
    colour, rank = "black" if card.suit.is_red else "red", card.rank - 1
    return f"a {colour} {_RANK_NAMES.get(rank, rank)}"
