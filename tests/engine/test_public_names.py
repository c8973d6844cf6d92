from freecell import cli, engine

PUBLIC = """
    BadLine CELLS COLUMNS Card CellTaken DECK DoesNotFit EVERY_CELL_COUNT EmptyPile Game
    IllegalMove LAST_DEAL Move NoSuchCell NoSuchColumn NotAKing NotARun NotNextHome NotationError
    Pile Position Reading Replay Rules RunTooLong SamePile StaysHome Suit Turn WrittenGame
    daily_date daily_deal daily_start deal read_board read_deal_number read_games read_moves
    read_published replay write_code write_game write_moves
"""


def test_the_public_names():
    assert sorted(engine.__all__) == PUBLIC.split()
    # The module `internal` is for the game alone, and shows here once anything has imported it.
    names = [name for name in dir(engine) if not name.startswith("_") and name != "internal"]
    assert names == PUBLIC.split()
    assert cli.__all__ == ["main"]
