"""What the operator does to players. No route leads here."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from freecell.server import OperatorError, accounts, resets, tokens
from freecell.server.database import Database
from freecell.server.names import account_key, printable, read_new_name
from freecell.server.schema import players, results


def everyone(database: Database) -> Sequence[Sequence[Any]]:
    """Each player's id, name, whether it is an account, when it was made, and its wins."""
    wins = sa.select(sa.func.count()).where(results.c.player_id == players.c.id).scalar_subquery()
    is_account = players.c.password_hash.is_not(None)
    chosen = sa.select(players.c.id, players.c.name, is_account, players.c.created, wins)
    with database.reading() as connection:
        return connection.execute(chosen.order_by(players.c.created, players.c.id)).all()


def find(database: Database, id_or_name: str) -> tuple[str, str]:
    """The id and the name of the one player who is meant."""
    key = account_key(id_or_name.strip())
    # Guests have no stored key, and the two databases fold case differently.
    with database.reading() as connection:
        rows = connection.execute(sa.select(players.c.id, players.c.name))
        found = [row for row in rows if key in (row.id, account_key(row.name))]
    shown = printable(id_or_name)
    if not found:
        raise OperatorError(f"no player has the id or name '{shown}'")
    if len(found) > 1:
        raise OperatorError(
            f"{len(found)} players are called '{shown}'; give an id from 'freecell players list'"
        )
    return found[0].id, found[0].name


def rename(database: Database, player_id: str, wanted: str) -> tuple[str, str]:
    """Returns the old name and the new."""
    name = read_new_name(wanted)
    with database.writing() as connection:
        player = _lock(connection, player_id)
        if player.password_hash is None:
            connection.execute(players.update().filter_by(id=player.id).values(name=name))
        else:
            accounts.name_account(connection, player.id, name)
    return player.name, name


def remove(database: Database, player_id: str) -> str:
    """Returns the player's name."""
    with database.writing() as connection:
        player = _lock(connection, player_id)
        accounts.erase(connection, player.id)
    return player.name


def reset(database: Database, player_id: str, now: float) -> tuple[str, str]:
    """Returns the account's name and its code."""
    with database.writing() as connection:
        player = _lock(connection, player_id)
        if player.password_hash is None:
            raise OperatorError(f"'{printable(player.name)}' is a guest, and has no password")
        return player.name, resets.issue(connection, player.id, now)


def _lock(connection: sa.Connection, player_id: str) -> tokens.Player:
    if player := tokens.lock(connection, player_id).get(player_id):
        return player
    raise OperatorError("that player has just left the server")
