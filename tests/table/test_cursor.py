from freecell.actions import Command
from freecell.table.cursor import Cursor
from tests.support.boards import position
from tests.support.tables import dealt, line, refusals, table_at, type_keys

_COMMANDS = {
    "<": Command.LEFT,
    ">": Command.RIGHT,
    "^": Command.UP,
    "v": Command.DOWN,
    "t": Command.NEXT,
    "A": Command.CONFIRM,
    "X": Command.QUICK_MOVE,
    "Y": Command.TO_CELL,
}


def steer(cursor, presses):
    """Where the cursor stands after each press: a destination, or a pile and a count."""
    stops = []
    for press in presses:
        cursor.obey(_COMMANDS[press])
        cards = cursor.cards
        stops.append(str(cursor.destination or (cards and f"{cards.pile}:{cards.count}")))
    return " ".join(stops)


def test_it_stops_only_on_cards_that_can_move_and_wraps_around():
    cursor = Cursor(table_at(position("9H", "TS", "5C", "AD", cells="KH KD KC 4D")))
    assert steer(cursor, ">>><") == "4:1 d:1 1:1 d:1"


def test_with_no_move_left_there_is_no_cursor():
    table = table_at(position(cells="KH KD KC 9S"))
    assert steer(Cursor(table), ">^AXY") == "None None None None None"
    assert (line(table), refusals(table)) == ("", [])


def test_destinations_start_at_the_likeliest_and_one_empty_place_stands_for_all():
    start = position("KD 3H", "", "4S", "", "4C", home="2H")
    assert steer(Cursor(table_at(start)), "Attttt") == "h 3 5 2 a h"
    assert steer(Cursor(table_at(start)), "A>>>>>") == "h 2 3 5 a h"


def test_up_and_down_choose_how_much_of_a_run_enters_an_empty_column():
    table = table_at(position("KD 9S 8H 7S", ""))
    steer(Cursor(table), "vv^AA")
    assert line(table) == "12v2"


def test_tab_visits_each_length_of_a_run():
    cursor = Cursor(table_at(position("KD 9S 8H 7S", "")))
    assert steer(cursor, "ttt") == "1:2 1:1 3:1"


def test_past_the_end_of_a_run_it_crosses_to_the_cells_and_back():
    cursor = Cursor(table_at(position("KD", "KC", "9S", cells="8H - - -")))
    assert steer(cursor, ">^v") == "2:1 a:1 2:1"


def test_after_a_move_it_stays_by_its_column():
    table = dealt()
    steer(Cursor(table), ">YY")
    assert line(table) == "2a 2b"


def test_y_says_why_it_cannot():
    table = table_at(position("9H", "TS", cells="KH KD KC 9D"))
    steer(Cursor(table), "Y^Y")
    assert (line(table), len(set(refusals(table)))) == ("", 2)


def test_it_forgets_a_run_that_undo_took_apart():
    table = table_at(position("9S", "KD 8H", cells="KH KC QS -"))
    cursor = Cursor(table)
    steer(cursor, ">")
    type_keys(table, "21 1")
    cursor.obey(Command.DOWN)
    cursor.obey(Command.UP)
    table.undo()
    assert (str(cursor.cards.pile), cursor.cards.count) == ("1", 1)


def test_a_destination_is_not_kept_for_the_next_cards_from_the_pile():
    table = table_at(position("KD 8D 8H", "9S", "9C"))
    cursor = Cursor(table)
    assert steer(cursor, "A<") == "2 a"
    table.selection = None
    type_keys(table, "13 1")
    assert str(cursor.destination) == "2"
