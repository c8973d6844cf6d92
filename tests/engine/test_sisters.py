"""The sister games' deals, rules and text."""

import pytest

from freecell.engine import (
    CELLS,
    COLUMNS,
    LAST_DEAL,
    DoesNotFit,
    Game,
    Move,
    NotAKing,
    NotationError,
    Pile,
    Rules,
    RunTooLong,
    deal,
    read_board,
    read_games,
    read_moves,
    write_game,
)
from tests.support.boards import sister_ending
from tests.support.peers import SISTERS, layout_of, pysol_layout

every_sister = pytest.mark.parametrize("rules", SISTERS)


@every_sister
def test_deals_are_laid_out_as_in_pysolfc(rules):
    for number in (*range(1, 30), 32_000, 2**31, LAST_DEAL):
        assert layout_of(deal(number, rules=rules)) == pysol_layout(number, rules)


@pytest.mark.parametrize(
    ("rules", "allowed", "room"),
    [
        (Rules.FREECELL, "21 48 58", 4),
        (Rules.BAKERS, "31 48 58", 4),
        (Rules.FORECELL, "21 58", 2),
        (Rules.EIGHT_OFF, "31 58", 6),
        (Rules.SEAHAVEN, "31 58", 2),
    ],
)
def test_each_game_has_its_own_rules(rules, allowed, room):
    position = sister_ending(rules)
    assert [
        m for m in ("21", "31", "48", "58") if position.allows(Move.parse(m))
    ] == allowed.split()
    assert position.room() == room
    with pytest.raises(DoesNotFit) as refusal:
        position.play(Move.parse("21" if rules.builds_in_suit else "31"))
    assert str(refusal.value).endswith(": columns build in suit") == rules.builds_in_suit


def test_only_a_run_from_a_king_enters_an_empty_column_and_only_with_cells_to_spare():
    board = "Foundations: H-T C-T D-K S-K\nFreecells: {}\n: KH QH JH\n: {}\n" + ":\n" * 8
    roomy = read_board(board.format("JC", "QC KC"), rules=Rules.SEAHAVEN)
    assert roomy.play(Move.parse("10v3", Rules.SEAHAVEN)).columns[9] == roomy.columns[0]
    with pytest.raises(NotAKing):
        roomy.play(Move.parse("13v2"))
    with pytest.raises(RunTooLong):
        read_board(board.format("JC QC KC", ""), rules=Rules.SEAHAVEN).play(Move.parse("13v3"))


@pytest.mark.parametrize("rules", Rules)
def test_in_suit_every_card_that_is_next_is_safe(rules):
    board = "Foundations: H-Q C-T D-K S-K\n: KH\n: JC KC QC\n" + ":\n" * (rules.columns - 2)
    assert bool(read_board(board, rules=rules).safe_move()) == rules.builds_in_suit


def test_a_word_is_a_move_only_if_the_game_has_its_piles():
    assert str(Game(deal(1, rules=Rules.SEAHAVEN)).play("0a").moves[0]) == "0a"
    assert list(map(str, read_moves("kd 1m", rules=Rules.EIGHT_OFF))) == ["kd", "1m"]
    for word, rules in ("10", Rules.FREECELL), ("kd", Rules.SEAHAVEN), ("19", Rules.EIGHT_OFF):
        with pytest.raises(NotationError):
            Move.parse(word, rules)


def test_going_through_the_piles_gives_those_of_every_game():
    assert "".join(map(str, Pile)) == "12345678abcdh90jklm"
    assert list(Pile)[:13] == [*COLUMNS, *CELLS, Pile.HOME]


@every_sister
def test_every_text_names_its_game_and_reads_back(rules):
    game = Game(start := deal(617, rules=rules))
    for _ in range(3):
        game.play([*game.position.legal_moves()][-1])
    assert read_board(str(game.position)) == game.position
    for text in write_game(start, game.line, 617), write_game(start, game.line):
        assert text.startswith(f"Rules: {rules.label}\n")
        (read,) = read_games(text, rules=Rules.BAKERS)
        assert (read.start, list(read.reading.moves)) == (start, game.line)


@pytest.mark.parametrize("line", ["rules:bakers", "RULES : Baker’s game", " Rules: bakers game "])
def test_a_rules_line_is_read_however_it_is_typed_and_applies_to_one_game(line):
    games = read_games(f"{line}\r\n\r\n#1\r\n#2\r\n", rules=Rules.SEAHAVEN)
    assert [game.start.rules for game in games] == [Rules.BAKERS, Rules.SEAHAVEN]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rules: Eight Off\n#1 with 4 cells", "Eight Off has 8 cells, not 4"),
        ("#1\n1a\nRules: bakers\n2b", "must stand above"),
        (f"Rules: seahaven\n{deal(1)}", "after 8 of 10 columns"),
    ],
)
def test_a_text_at_odds_with_its_rules_is_refused(text, cause):
    with pytest.raises(NotationError, match=cause):
        list(read_games(text))


def test_another_games_moves_are_refused():
    with pytest.raises(NotationError, match="moves of Baker's Game"):
        read_moves("Rules: bakers\n1a")
