import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell.engine import DECK, Pile, deal, read_moves
from freecell.profile.stored_games import game_of
from freecell.table.events import Dealt, Jumped, Played
from freecell.table.selection import Selection
from freecell.table.stuck import Stuck, stuck
from tests.support.boards import DEAL_1_SOLVED, DEAL_1_UNDER_WAY, cards, every_card, position
from tests.support.tables import dealt, line, resumed, type_keys


def test_undo_puts_back_the_cards_that_went_home_and_they_stay():
    table = type_keys(dealt(), "6a 6b")
    assert str(table.position) == DEAL_1_UNDER_WAY
    table.undo()
    table.tick(10)
    reloaded = resumed(table.slot)
    assert table.position.columns[5] == reloaded.position.columns[5] == cards("7H QC AS AC 2C")
    reloaded.redo()
    assert str(reloaded.position) == DEAL_1_UNDER_WAY


def test_the_players_last_move_stays_marked():
    table = dealt()
    assert table.last_moved == ()
    assert type_keys(table, "6a 6b").last_moved == cards("2C")
    table.undo()
    assert table.last_moved == cards("3D")


def test_the_screen_is_told_what_happened():
    table = dealt()
    table.deal()
    type_keys(table, "6a")
    table.undo()
    table.undo()
    table.redo()
    table.redo()
    played = Played(deal(1), tuple(read_moves("6a")))
    assert table.told == [Dealt(deal(1), ()), played, Jumped(deal(1), played.moves), played]


def test_the_clock_starts_at_the_first_move_and_undo_leaves_it_alone():
    table = dealt(2)
    assert table.game.opening.moves
    type_keys(table, "11").tick(3)
    assert table.facts.seconds == 0
    table.selection = None
    type_keys(table, "1a").tick(2)
    table.undo()
    table.tick(1.5)
    assert (table.facts.seconds, table.game.length) == (3.5, 0)


def test_a_win_stops_the_clock_and_cannot_be_undone():
    table = dealt(auto_home=False)
    for move in read_moves(DEAL_1_SOLVED):
        table.play(move)
        table.tick(1)
    table.undo()
    assert (table.position.is_won, bool(stuck(table.position)), table.facts.seconds) == (
        True,
        False,
        114,
    )


def test_a_move_is_reported_at_once_and_the_clock_every_five_seconds():
    reported = []
    table = type_keys(dealt(on_change=lambda table: reported.append(table.facts.seconds)), "6a")
    for _ in range(12):
        table.tick(1)
    assert reported == [0, 5, 10]


def test_restart_zeroes_counter_and_clock_and_is_still_the_same_game():
    table = type_keys(dealt(), "6a 6b")
    table._set_facts(id="1" * 32)
    table.tick(7)
    before = table.slot
    table.restart()
    table.tick(1)
    assert (table.position, table.game.length, table.facts.seconds) == (deal(1), 0, 0)
    assert (table.slot.id, table.slot.begun) == (before.id, True)


def test_after_restart_redo_has_the_earlier_try_until_a_different_move_is_made():
    table = type_keys(dealt(), "6a 6b 5c")
    table.restart()
    table.redo()
    type_keys(table, "6b").redo()
    assert line(table) == "6a 6b 6h 6h bh 5c"
    table.restart()
    assert not type_keys(table, "1a").game.can_redo


@pytest.mark.parametrize(
    ("start", "is_stuck"),
    [
        (position("5H", cells="9C 9D"), True),
        (position("5H", cells="9C QD"), False),
        (position("5H", cells="9C 9D", home="4H"), False),
        (position("5H", cells="9C 9D", home="8D"), False),
    ],
    ids=["none", "from a cell", "home", "from a cell home"],
)
def test_no_moves_are_left_only_when_there_is_none_at_all(start, is_stuck):
    assert (stuck(start) is Stuck.NO_MOVES) == is_stuck


@given(
    st.integers(1, 1000),
    st.lists(
        st.tuples(st.sampled_from("kkqqtur"), st.sampled_from("12345678abcd"), st.integers(1, 3)),
        min_size=20,
        max_size=60,
    ),
)
def test_any_input_keeps_the_deck_whole_and_the_slot_true(number, inputs):
    table = dealt(number)
    for kind, sign, count in inputs:
        pile = Pile(sign)
        count = min(count, len(table.position.cards(pile)))
        match kind:
            case "k":
                table.name_pile(pile)
            case "q" if count:
                table.quick_move(Selection(pile, count))
            case "t":
                table.tap_to_select(pile, count)
            case "u":
                table.undo()
            case "r":
                table.redo()
        assert table.slot.turns == tuple(turn.text for turn in table.game.turns)
    assert every_card(table.position) == sorted(DECK)
    stored = game_of(table.slot)
    assert (stored.position, stored.turns) == (table.position, table.game.turns), line(table)
