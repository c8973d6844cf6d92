"""The three ways to move cards: pile keys, the quick move, and tap-to-select."""

import pytest

from freecell.engine import Pile
from freecell.table.selection import Selection
from tests.support.boards import cards, position
from tests.support.tables import line, refusals, table_at, type_keys

FULL = "KC KD KH QC"
NO_ROOM = "That run has 3 cards, but you can move only 2. Clear a cell or a column first."
NO_ROOM_IN_EMPTY = "That run has 3 cards, but only 2 can move into an empty column."


def test_a_pile_key_selects_the_longest_run_and_then_shortens_it():
    table = table_at(position("2C 9S 8H 7S"))
    held = [type_keys(table, "1").selection.cards(table.position) for _ in range(3)]
    assert held == [cards("9S 8H 7S"), cards("8H 7S"), cards("7S")]
    assert type_keys(table, "1").selection is None


@pytest.mark.parametrize(
    ("keys", "move", "moved"),
    [
        ("12", "12", "8H 7S"),
        ("13", "13v3", "9S 8H 7S"),
        ("1113", "13v2", "8H 7S"),
        ("11113", "13", "7S"),
        ("1c", "1c", "7S"),
        ("1h", "1h", "7S"),
        ("a2", "a2", "8D"),
    ],
)
def test_a_second_pile_key_moves_what_the_pile_takes(keys, move, moved):
    table = table_at(position("TH 9S 8H 7S", "9C", "", cells="8D KC - -", home="6S"))
    type_keys(table, keys)
    assert (line(table), table.last_moved, table.selection) == (move, cards(moved), None)


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ("12", NO_ROOM),
        ("34", "5♦ does not go on Q♥, which takes a black Jack."),
        ("32", "5♦ does not go on 10♦, which takes a black 9."),
        ("35", "5♦ does not go on A♣, which takes no card."),
        ("3h", "5♦ cannot go home yet. A♦ comes first."),
        ("3a", "That cell already holds K♣."),
        ("3d", "This game has only 3 free cells."),
        ("d", "This game has only 3 free cells."),
        ("c", "Cell c is empty."),
    ],
)
def test_a_refused_key_says_why_and_moves_nothing(keys, sentence):
    table = table_at(position("9S 8H 7S", "TD", "5D", "QH", "AC", cells="KC KD -"))
    type_keys(table, keys)
    assert (refusals(table), line(table), table.selection) == ([sentence], "", None)


@pytest.mark.parametrize(
    ("destination", "sentence"),
    [
        ("2", "9♠ does not go on 9♣, which takes a red 8."),
        ("3", NO_ROOM_IN_EMPTY),
        ("c", "A free cell holds only one card, and that run has 3."),
        ("h", "Cards go home one at a time, and that run has 3."),
    ],
)
def test_cards_picked_by_hand_move_together_or_not_at_all(destination, sentence):
    table = table_at(position("9S 8H 7S", "9C", "", cells="KC KD -", home="6S"))
    table.place(Selection(Pile("1"), 3), Pile(destination))
    assert (refusals(table), line(table)) == ([sentence], "")


@pytest.mark.parametrize(
    ("start", "pile", "count", "move"),
    [
        (position("2C 7S", "", "8H", home="6S"), "1", 1, "1h"),
        (position("2C 7S", "", "8H"), "1", 1, "13"),
        (position("2C 7S", ""), "1", 1, "12"),
        (position("2C 7S", cells="KC - - -"), "1", 1, "1b"),
        (position("7S", ""), "1", 1, "1a"),
        (position("2C 8H 7S", ""), "1", 2, "12v2"),
        (position("8H 7S", "", "9C"), "1", 2, "13"),
        (position("", cells="7S - - -"), "a", 1, "a1"),
        (position("8H", "8D 7S", "8H"), "2", 1, "23"),
    ],
)
def test_the_quick_move_prefers_home_then_a_card_then_a_column_then_a_cell(
    start, pile, count, move
):
    table = table_at(start)
    table.quick_move(Selection(Pile(pile), count))
    assert line(table) == move


@pytest.mark.parametrize(
    ("start", "pile", "count", "sentence"),
    [
        (position("8H 7S", ""), "1", 2, "The run from 8♥ has nowhere to go."),
        (position("7S", cells=FULL), "1", 1, "7♠ has nowhere to go."),
        (position(cells="7S - - -"), "a", 1, "7♠ has nowhere to go."),
        (position("9S 8H 7S", "TD", cells="KC -"), "1", 3, NO_ROOM),
        (position("2C 9S 8H 7S", "", cells="KC -"), "1", 3, NO_ROOM_IN_EMPTY),
        (
            position("8C 7S", ""),
            "1",
            2,
            "8♣ is covered. Only cards that descend in alternating colours move together.",
        ),
    ],
)
def test_a_quick_move_with_no_place_says_why(start, pile, count, sentence):
    table = table_at(start)
    table.quick_move(Selection(Pile(pile), count))
    assert (refusals(table), line(table)) == ([sentence], "")


def test_a_selection_knows_every_legal_destination():
    table = position("2C 7S", "", "8H", "8C", cells="KC - -", home="6S")
    moves = Selection(Pile("1"), 1).moves(table)
    assert [str(move.destination) for move in moves] == ["h", "3", "2", "b", "c"]


@pytest.mark.parametrize(
    ("taps", "moves", "held", "said"),
    [
        ("1:2", "", "8H 7S", []),
        ("1:2 1:2", "", "", []),
        ("1:2 1:1", "", "7S", []),
        ("1:2 2:1", "12", "", []),
        ("1:1 b:0", "1b", "", []),
        ("1:1 h:0", "1h", "", []),
        ("1:2 3:1", "", "TD", []),
        ("b:0", "", "", []),
        ("1:3 3:1", "", "", [NO_ROOM]),
        ("1:2 b:0", "", "", ["A free cell holds only one card, and that run has 2."]),
    ],
)
def test_tap_to_select(taps, moves, held, said):
    table = table_at(position("9S 8H 7S", "9C", "TD", cells="KC -", home="6S"))
    for tap in taps.split():
        table.tap_to_select(Pile(tap[0]), int(tap[2]))
    in_hand = table.selection.cards(table.position) if table.selection else ()
    assert (line(table), in_hand, refusals(table)) == (moves, cards(held), said)
