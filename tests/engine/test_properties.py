from hypothesis import given
from hypothesis import strategies as st

from freecell.engine import (
    DECK,
    LAST_DEAL,
    Card,
    Game,
    Move,
    Pile,
    Position,
    deal,
    read_board,
    read_moves,
    replay,
    write_moves,
)
from tests.support.boards import DEAL_1_SOLVED, every_card, position, run_down

SOLUTION = read_moves(DEAL_1_SOLVED)


@st.composite
def games(draw):
    """Random play from a deal, or from part of the way to a win, where columns are empty."""
    if draw(st.booleans()):
        start = deal(draw(st.integers(1, LAST_DEAL)), draw(st.sampled_from((4, 3, 2))))
    else:
        start = replay(deal(1), SOLUTION[: draw(st.integers(40, len(SOLUTION)))]).position
    game = Game(start, auto_home=draw(st.booleans()))
    for choice in draw(st.lists(st.integers(0, 999), min_size=4, max_size=25)):
        if moves := list(game.position.legal_moves()):
            game.play(moves[choice % len(moves)])
    return game


@given(games())
def test_there_are_always_52_distinct_cards(game):
    for turn in (game.opening, *game.turns):
        assert every_card(turn.position) == sorted(DECK)


@given(games(), st.integers(1, 30))
def test_undo_then_redo_changes_nothing(game, depth):
    before = (game.position, game.length, game.line)
    undone = sum(game.undo() for _ in range(depth))
    assert undone == min(depth, len(game.turns))
    assert sum(game.redo() for _ in range(depth)) == undone
    assert (game.position, game.length, game.line) == before


@given(games())
def test_text_forms_read_back(game):
    assert read_board(str(game.position), len(game.position.cells)) == game.position
    end = replay(game.start, read_moves(write_moves(game.line)))
    assert (end.position, end.length) == (game.position, game.length)


@given(games())
def test_a_stored_game_resumes_as_it_was(game):
    resumed = Game.resume(game.start, game.opening.moves, [turn.moves for turn in game.turns])
    assert (resumed.opening, resumed.turns) == (game.opening, game.turns)


def test_every_card_reads_back():
    assert [Card.parse(str(card)) for card in DECK] == list(DECK)
    assert [Card.parse(card.label) for card in DECK] == list(DECK)


@given(st.integers(0, 4), st.integers(0, 6), st.booleans())
def test_a_run_moves_exactly_when_the_formula_says(empty_cells, empty_columns, onto_card):
    cells = "- " * empty_cells + "KC " * (4 - empty_cells)
    for length in range(1, 13):
        columns = [run_down(12, length), "KD" if onto_card else "", *[""] * empty_columns]
        move = Move(Pile.COLUMN_1, Pile.COLUMN_2, 1 if onto_card else length)
        expected = length <= (empty_cells + 1) * 2**empty_columns
        assert position(*columns, cells=cells).allows(move) is expected


@given(st.permutations(DECK), st.lists(st.integers(0, 7), min_size=48, max_size=48))
def test_descending_columns_finish_by_themselves_whatever_their_colours(deck, places):
    columns = [[] for _ in range(8)]
    for card, place in zip(sorted(deck[4:], key=lambda card: -card.rank), places, strict=True):
        columns[place].append(card)
    game = Game(Position(tuple(map(tuple, columns)), tuple(deck[:4])))
    assert (game.position.is_won, game.length) == (True, 0)
