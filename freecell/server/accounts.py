"""The routes that make, change and delete a player."""

import secrets
from contextlib import AbstractContextManager

import sqlalchemy as sa

from freecell.online import wire
from freecell.online.wire import Code
from freecell.server import Refusal, invitation, passwords, ranking, rates, schema, tokens
from freecell.server.call import Call
from freecell.server.database import take_turns
from freecell.server.names import account_key, look_alike, read_new_name, visible_key
from freecell.server.schema import links, players, resets, results


def join(call: Call) -> wire.Identity:
    wanted = call.read(wire.NewPlayer)
    invitation.check(call, wanted.invitation)
    guest = tokens.Player(secrets.token_hex(16), read_new_name(wanted.name), None)
    rates.spend(call, (rates.NEW_PLAYERS, call.address))
    with call.database.writing() as connection:
        call.check_room(connection)
        connection.execute(players.insert(), {**guest._asdict(), "created": call.now})
        return tokens.issue(connection, guest, call.now)


def me(call: Call) -> wire.Me:
    player = tokens.caller(call)
    return wire.Me(player.id, player.name, player.password_hash is not None)


def make_account(call: Call) -> wire.Me:
    player, wanted = tokens.caller(call), call.read(wire.Credentials)
    name = read_new_name(wanted.name)
    rates.spend(call, (rates.PASSWORD_CALLS, call.address))
    password_hash = passwords.hashed(wanted.password)
    with call.database.writing() as connection:
        if tokens.lock_caller(connection, call, player).password_hash is not None:
            # Without this check, a token alone would be enough to change the password.
            raise Refusal(409, Code.HAS_ACCOUNT, "You already have an account; sign in to it.")
        name_account(connection, player.id, name)
        connection.execute(
            players.update().filter_by(id=player.id).values(password_hash=password_hash)
        )
    return wire.Me(player.id, name, has_password=True)


def name_account(connection: sa.Connection, player_id: str, name: str) -> None:
    """Refuse a name that is another's. No other writer can take a free name before the commit."""
    take_turns(connection, "names")
    keys = {"account_key": account_key(name), "visible_key": visible_key(name)}
    others = sa.select(players.c.name).where(players.c.id != player_id)
    if connection.execute(others.filter_by(account_key=keys["account_key"])).first():
        raise Refusal(409, Code.NAME_TAKEN, "That name is taken.")
    similar = connection.scalars(others.filter_by(visible_key=keys["visible_key"]))
    if any(look_alike(name, other) for other in similar.all()):
        raise Refusal(
            409,
            Code.NAME_LOOKS_ALIKE,
            "That name differs from another account's only by signs that cannot be seen.",
        )
    connection.execute(players.update().filter_by(id=player_id).values(name=name, **keys))


def change_password(call: Call) -> None:
    player = tokens.calling_account(call, "have a password")
    change = call.read(wire.PasswordChange)
    wrong = Refusal(403, Code.WRONG_OLD_PASSWORD, "The old password is wrong.")
    with guessing_password(call, player.name):
        if not passwords.matches(change.old, player.password_hash):
            raise wrong
    password_hash = passwords.hashed(change.new)
    with call.database.writing() as connection:
        if tokens.lock_caller(connection, call, player).password_hash != player.password_hash:
            raise wrong
        set_password(connection, player.id, password_hash, kept_token=call.token)


def set_password(
    connection: sa.Connection, player_id: str, password_hash: str, kept_token: str = ""
) -> None:
    """Close every other way into an account that is locked."""
    connection.execute(players.update().filter_by(id=player_id).values(password_hash=password_hash))
    is_other = schema.tokens.c.hash != tokens.digest(kept_token)
    connection.execute(schema.tokens.delete().filter_by(player_id=player_id).where(is_other))
    # A code that a revoked device knows would let that device straight back in.
    for codes in (links, resets):
        connection.execute(codes.delete().filter_by(player_id=player_id))


def delete(call: Call) -> None:
    player = tokens.caller(call)
    with call.database.writing() as connection:
        tokens.lock_caller(connection, call, player)
        erase(connection, player.id)


def erase(connection: sa.Connection, player_id: str) -> None:
    """Delete a player who is locked, and all that is theirs."""
    ranking.withdraw(connection, results.c.player_id == player_id)
    own_tokens = sa.select(schema.tokens.c.hash).filter_by(player_id=player_id)
    connection.execute(schema.deleted_tokens.insert().from_select(["hash"], own_tokens))
    connection.execute(players.delete().filter_by(id=player_id))


def guessing_password(call: Call, name: str) -> AbstractContextManager[None]:
    """Limit wrong passwords. The tight limit is per address, so no stranger locks the owner out."""
    key = account_key(name)
    rates.spend(call, (rates.PASSWORD_CALLS, call.address))
    return rates.guessing(
        call, (rates.WRONG_PASSWORDS_HERE, f"{call.address}\n{key}"), (rates.WRONG_PASSWORDS, key)
    )
