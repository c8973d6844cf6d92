"""What the game says aloud and does not show."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from freecell.engine import Card, Move, Pile, Position, Suit, replay
from freecell.text import moves
from freecell.text.controls import GO_BACK
from freecell.text.figures import listed, pile_sign
from freecell.text.phrase import _, ngettext, pgettext, rank_names

_MOST_LISTED = 4


class SpeechNews(Enum):
    ON = auto()
    OFF = auto()
    BACK = auto()
    NOT_INSTALLED = auto()
    NO_ENGINE = auto()
    OLD_LINUX = auto()


# Translators: a card's name when it is spoken, from the two lists that follow.
_CARD = _("{rank} of {suit}")
_RANKS = _("ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king")
_SUITS = _("clubs,diamonds,hearts,spades")
_COLUMN = _("column {sign}")
_CELL = _("cell {sign}")
_EMPTY = pgettext("a pile", "empty")
# Translators: {pile} is "column 3" or "cell a".
_HOLDS = _("{pile}: {cards}.")
_AT_HOME = _("Foundations: {cards}.")
_MOVE_TO = _("{move}, {pile}.")
# Translators: {sign} is the letter of a cell or the number of a column.
_TO_CELL = _("{card} to cell {sign}.")
_TO_COLUMN = _("{card} to column {sign}.")
_IN = _("{card} in {pile}")
_UNCOVERED = _("Uncovered: {cards}.")
_EMPTIED = _("Column {sign} is empty.")
PUT_BACK = _("{card} is put back.")
_HELD_ALONE = _("Holding {card}.")
_IS_HOME = _("{card} is home.")
# Translators: {keys} are the keys of the Ace, Jack, Queen and King.
_WHICH_RANK = _("Which cards? Type 2 to 9, 0 for the tens, or one of {keys}.")
_WENT_HOME = _("Gone home: {cards}.")
_UNDONE = _("Undone. {card} is back in {pile}.")
_BACK_FROM_HOME = _("Back from home: {cards}.")
_HELD = _("Holding {card} down to {last}.")
_CURSOR = _("{card}, in {pile}.")
_CURSOR_ON_A_RUN = _("The {card} run, in {pile}.")
_FROM_AND_TO = _("From {source} to {destination}.")
_FROM = _("From {source}.")
_AIM = _("Place: {move}")
_LIES = ngettext(
    "{card} is in {pile}, under {count} card.", "{card} is in {pile}, under {count} cards."
)
_LIES_FREE = _("{card} is free in {pile}.")
ALL_HOME = _("All cards are home.")
CHOSEN = _("chosen")
NOT_CHOSEN = _("not chosen")
TAB = pgettext("of a page", "tab")
FIELD = _("Text field")
ICONS = {
    "back": GO_BACK,
    "next": _("Next"),
    "globe": _("Language"),
    "backspace": _("Rub out"),
    "shift": _("Other keys"),
    "space": _("Space"),
    "copy": _("Copy"),
    "share": _("Share"),
    "calendar": _("Calendar"),
    "question": _("How to play"),
}


def aloud(text: str) -> str:
    """As one line, with each card named in full."""
    ranks = dict(zip(rank_names(), _RANKS().split(","), strict=True))
    suits = dict(zip((suit.sign for suit in Suit), _SUITS().split(","), strict=True))
    card = f"({'|'.join(map(re.escape, ranks))})([♣♦♥♠])"
    text = re.sub(card, lambda found: _CARD(rank=ranks[found[1]], suit=suits[found[2]]), text)
    return " ".join(text.replace(" · ", ", ").split())


def joined(sentences: Iterable[str]) -> str:
    """As one utterance, with a pause after each."""
    return " ".join(each if each[-1] in ".!?…:。！？" else f"{each}." for each in sentences)


def column(position: Position, pile: Pile) -> str:
    """From the covered card to the free one."""
    return _HOLDS(pile=_name(pile), cards=_cards(position.cards(pile)))


def cells(position: Position) -> str:
    return " ".join(column(position, pile) for pile in position.cell_piles) or _EMPTY()


def foundations(position: Position) -> str:
    tops = (Card(rank, suit) for suit, rank in zip(Suit, position.foundations, strict=True) if rank)
    return _AT_HOME(cards=_cards(tops))


def table(position: Position) -> Iterator[str]:
    yield from (column(position, pile) for pile in position.column_piles)
    yield from [cells(position)] * any(position.cells)
    yield from [foundations(position)] * any(position.foundations)


def move(position: Position, made: Move) -> str:
    caption = moves.caption(position, made)
    if made.destination is Pile.HOME:
        return moves.PLAIN(move=caption)
    if made.destination.is_cell:
        return _TO_CELL(card=position.moved(made)[0], sign=made.destination)
    if not position.cards(made.destination) and made.cards == 1:
        return _TO_COLUMN(card=position.moved(made)[0], sign=pile_sign(made.destination))
    return _MOVE_TO(move=caption, pile=_name(made.destination))


def played(before: Position, turn: tuple[Move, ...]) -> Iterator[str]:
    yield move(before, turn[0])
    after = replay(before, turn).position
    if after.is_won:
        yield ALL_HOME()
        return
    if len(turn[1:]) > _MOST_LISTED:
        yield foundations(after)
    elif turn[1:]:
        yield _WENT_HOME(cards=_cards(_sent_home(before, turn)))
    sources = [pile for pile in dict.fromkeys(made.source for made in turn) if pile.is_column]
    if left := [pile for pile in sources if after.cards(pile)]:
        # The player knows which column they played from.
        cards = (_cards(after.cards(pile)[-1:]) for pile in left)
        named = (
            each if pile is turn[0].source else _IN(card=each, pile=_name(pile))
            for each, pile in zip(cards, left, strict=True)
        )
        yield _UNCOVERED(cards=listed(named))
    yield from (_EMPTIED(sign=pile_sign(pile)) for pile in sources if not after.cards(pile))


def undone(before: Position, turn: tuple[Move, ...]) -> Iterator[str]:
    yield _UNDONE(card=before.moved(turn[0])[0], pile=_name(turn[0].source))
    if turn[1:]:
        yield _BACK_FROM_HOME(cards=_cards(_sent_home(before, turn)))


def held(cards: tuple[Card, ...]) -> str:
    return (_HELD if cards[1:] else _HELD_ALONE)(card=cards[0], last=cards[-1])


def cursor(pile: Pile, cards: tuple[Card, ...]) -> str:
    return (_CURSOR_ON_A_RUN if cards[1:] else _CURSOR)(pile=_name(pile), card=cards[0])


def from_and_to(made: Move) -> str:
    if made.destination is Pile.HOME:
        return _FROM(source=_name(made.source))
    return _FROM_AND_TO(source=_name(made.source), destination=_name(made.destination))


def aim(position: Position, made: Move) -> str:
    return _AIM(move=move(position, made))


def next_home(position: Position) -> Iterator[str]:
    due = (Card(rank + 1, suit) for suit, rank in zip(Suit, position.foundations, strict=True))
    return (_place(position, card) for card in due if card.rank <= 13)


def places(position: Position, rank: int) -> Iterator[str]:
    return (_place(position, Card(rank, suit)) for suit in Suit)


def where(position: Position, cards: Iterable[Card]) -> str:
    return " ".join(_place(position, card) for card in cards)


def rank_name(rank: int) -> str:
    return _RANKS().split(",")[rank - 1]


def which_rank() -> str:
    return _WHICH_RANK(keys=listed([rank_names()[0], *rank_names()[10:]]))


def rank_of_key(key: str) -> int | None:
    """By the letter on the card, or by a digit, with 1 for the Ace and 0 for the ten."""
    ranks = {name.lower(): rank for rank, name in enumerate(rank_names(), 1)}
    return ({"1": 1, "0": 10, "t": 10} | ranks).get(key)


def _place(position: Position, card: Card) -> str:
    for pile in position.piles:
        if card in (cards := position.cards(pile)):
            above = len(cards) - 1 - cards.index(card)
            return (_LIES if above else _LIES_FREE)(card=card, pile=_name(pile), count=above)
    return _IS_HOME(card=card)


def _name(pile: Pile) -> str:
    return (_COLUMN if pile.is_column else _CELL)(sign=pile_sign(pile))


def _cards(cards: Iterable[Card]) -> str:
    return listed(rank_names()[card.rank - 1] + card.suit.sign for card in cards) or _EMPTY()


def _sent_home(before: Position, turn: tuple[Move, ...]) -> Iterator[Card]:
    position = before.play(turn[0])
    for made in turn[1:]:
        yield from position.moved(made)
        position = position.play(made)
