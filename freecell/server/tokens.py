"""Bearer tokens: making them, and finding out who holds one."""

import hashlib
import secrets
from typing import NamedTuple

import sqlalchemy as sa

from freecell.online import wire
from freecell.online.wire import Code
from freecell.server import Refusal
from freecell.server.call import Call
from freecell.server.schema import deleted_tokens, players, tokens

MOST_TOKENS = 100
_CHALLENGE = {"WWW-Authenticate": "Bearer"}


class Player(NamedTuple):
    id: str
    name: str
    password_hash: str | None


PLAYERS = sa.select(players.c.id, players.c.name, players.c.password_hash)
_HOLDER = PLAYERS.join(tokens).where(tokens.c.hash == sa.bindparam("hash"))


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def issue(connection: sa.Connection, player: Player, now: float) -> wire.Identity:
    """A player's oldest token makes way, since a refusal could lock them out of their account."""
    own = sa.select(tokens.c.hash).filter_by(player_id=player.id)
    oldest = own.order_by(tokens.c.created.desc()).offset(MOST_TOKENS - 1)
    connection.execute(tokens.delete().where(tokens.c.hash.in_(oldest)))
    token = secrets.token_urlsafe(32)
    connection.execute(
        tokens.insert(), {"hash": digest(token), "player_id": player.id, "created": now}
    )
    return wire.Identity(player.id, token, player.name)


def holder(connection: sa.Connection, token: str) -> Player | None:
    row = connection.execute(_HOLDER, {"hash": digest(token)}).first() if token else None
    return Player(*row) if row else None


def caller(call: Call) -> Player:
    with call.database.reading() as connection:
        player = holder(connection, call.token)
        was_deleted = deleted_tokens.select().filter_by(hash=digest(call.token))
        if not player and connection.execute(was_deleted).first():
            raise Refusal(401, Code.PLAYER_DELETED, "This player was deleted.", _CHALLENGE)
        return _known(player)


def calling_account(call: Call, purpose: str) -> Player:
    player = caller(call)
    if player.password_hash is None:
        raise Refusal(403, Code.NEEDS_ACCOUNT, f"Make an account to {purpose}.")
    return player


def lock(connection: sa.Connection, *ids: str) -> dict[str, Player]:
    """Lock these players against other writers until the commit, and return those that exist."""
    chosen = PLAYERS.where(players.c.id.in_(ids)).order_by(players.c.id).with_for_update()
    return {row.id: Player(*row) for row in connection.execute(chosen)}


def lock_caller(connection: sa.Connection, call: Call, player: Player) -> Player:
    """Lock the caller and read them again, since their token may have been revoked meanwhile."""
    lock(connection, player.id)
    return _known(holder(connection, call.token))


def _known(player: Player | None) -> Player:
    if player is None:
        raise Refusal(401, Code.NOT_SIGNED_IN, "This device is not signed in.", _CHALLENGE)
    return player
