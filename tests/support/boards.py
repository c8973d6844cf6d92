"""Positions and lines of play that tests share."""

from freecell.engine import Card, Position, Suit, read_board

# As printed by `fc-solve -m -snx -l lg`, less the spaces at the ends of lines.
DEAL_1_SOLVED = """\
-=-=-=-=-=-=-=-=-=-=-=-

5a 5b 5c 5d 5h b2 8b a8 7a b7
58 a5 85 6b 6a 6h 6h ah 8a 8h
a2 8a 81 76 78 7h 3h ah ch 1h
4h 3a b3 4c 4b d4 c7 b4 6d 6c
6b 6h c6 d6 2d 2h a2 d2 1c 1a
1d 1h 1h dh a2 b1 3d 3h 3a 3b
34 3h b6 13v2 a1 67 57 26v4 2b 2a
25 5h 13 25 21 2h dh 8h 7h 6h
7h 7h 42v4 4d 48 8h ch 6h bh 6h
2h 2h 3h 2h a4 d1 64 78v6 7h 8h
4h 8h 4h 8h 3h 4h 8h 1h 3h 2h
8h 1h 3h 5h 8h

This game is solveable.
Total number of states checked is 96.
This scan generated 161 states.
"""

NOT_IN_THE_TABLE = 40_000
"""A deal whose par has to be searched for."""

# Deal 1 after `6a 6b`, with auto-home.
DEAL_1_UNDER_WAY = """\
Foundations: H-0 C-2 D-0 S-A
Freecells: 3D - - -
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC"""

# The longest column that a deal can come to, with the others about it as long as they can be.
LONGEST_COLUMN = """\
: AC 2C 4C 5C
: AD 3D 4D 5D 6C
: AH 2D 6D 7C 7D
: 2H 3C 4H 5S 6H 7S KS QH JS TH 9S 8H 7H 6S 5H 4S 3H 2S AS
: 3S 8C 8D 8S 9C
: 9D 9H TC TD TS
: JC JD JH QC QD
: QS KC KD KH"""
# The 8 of spades can only go from one red 9 to the other.
BACK_AND_FORTH = """\
Freecells: KC KD KH KS
: AC 2C 3C 4C 9H 8S
: AD 2D 3D 4D 5C 9D
: AH 2H 3H 4H 5D QC
: AS 2S 3S 4S 5H QD
: 5S 6C 6D 7C 7D QH
: 7H 7S 8C 8D JS QS
: 8H 9C 9S TC JC 6H
: TD TH TS JD JH 6S"""
NO_MOVES = BACK_AND_FORTH.replace("9H 8S", "8S 9H")


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(*columns, cells="- - - -", home="", rest="KS"):
    """A position that holds only the cards that matter.

    `home` names the top card of each foundation. Each column not given holds `rest`, so that
    only a column given as "" is empty.
    """
    tops = {card.suit: card.rank for card in cards(home)}
    return Position(
        tuple(map(cards, [*columns, *[rest] * (8 - len(columns))])),
        tuple(None if word == "-" else Card.parse(word) for word in cells.split()),
        tuple(tops.get(suit, 0) for suit in Suit),
    )


def run_down(top, length):
    """A run as text, from a black card of rank `top`."""
    suits = (Suit.SPADES, Suit.HEARTS)
    return " ".join(str(Card(top - step, suits[step % 2])) for step in range(length))


def every_card(position):
    """The cards in the columns, in the cells and at home, sorted."""
    home = [Card(rank + 1, suit) for suit in Suit for rank in range(position.foundations[suit])]
    return sorted([*home, *(card for pile in position.piles for card in position.cards(pile))])


# The player's moves alone: with auto-home on, they win deal 1.
DEAL_1_TURNS = """\
5a 5b 1c 1d 15 35 61 61 b2 8b 87 48 a7 82 8h 3a 83 87 17 61 c6 18v2 18 b8 4c 24 21 61 7b
7h 37 36 38 32 a2 36 16 2a 23 21 24 a3 31 54 5a 23 56 25 a2 12 78 7b 7a dh 4h 7a 41v4 4d
47
"""


def sister_ending(rules):
    """9♣ and 9♥ could go on 10♥, and J♠ and K♠ could enter column 8. Three cells are full."""
    columns = ["9D TH", "9S 9C", "TC 9H", "TD JS", "QD KS", "JH QH JD JC QC", "TS QS KH", ""]
    columns += [""] * (rules.columns - 8)
    board = "Foundations: H-8 C-7 D-8 S-8\nFreecells: KC KD 8C\n"
    return read_board(board + "\n".join(f": {each}" for each in columns), rules=rules)
