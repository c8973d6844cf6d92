"""The routes that make, change and delete a player."""

import secrets
from contextlib import AbstractContextManager

import sqlalchemy as sa

from freecell.online import wire
from freecell.server import Refusal, passwords, ranking, rates, schema, tokens
from freecell.server.call import Call
from freecell.server.names import account_key, read_name
from freecell.server.schema import links, players


def join(call: Call) -> wire.Identity:
    guest = tokens.Player(secrets.token_hex(16), read_name(call.read(wire.NewPlayer).name), None)
    rates.spend(call, (rates.NEW_PLAYERS, call.address))
    with call.database.writing() as connection:
        connection.execute(players.insert(), {**guest._asdict(), "created": call.now})
        return tokens.issue(connection, guest, call.now)


def me(call: Call) -> wire.Me:
    player = tokens.caller(call)
    return wire.Me(player.id, player.name, player.password_hash is not None)


def make_account(call: Call) -> wire.Me:
    player, wanted = tokens.caller(call), call.read(wire.Credentials)
    name = read_name(wanted.name)
    rates.spend(call, (rates.PASSWORD_CALLS, call.address))
    password_hash = passwords.hashed(wanted.password)
    try:
        with call.database.writing() as connection:
            if tokens.lock_caller(connection, call, player).password_hash is not None:
                # Or a token alone would be enough to change the password.
                raise Refusal(409, "You already have an account; sign in to it.")
            connection.execute(
                players.update()
                .filter_by(id=player.id)
                .values(name=name, account_key=account_key(name), password_hash=password_hash)
            )
    except sa.exc.IntegrityError:
        raise Refusal(409, "That name is taken.") from None
    return wire.Me(player.id, name, has_password=True)


def change_password(call: Call) -> None:
    player = tokens.calling_account(call, "have a password")
    change = call.read(wire.PasswordChange)
    wrong = Refusal(403, "The old password is wrong.")
    with guessing_password(call, player.name):
        if not passwords.matches(change.old, player.password_hash):
            raise wrong
    password_hash = passwords.hashed(change.new)
    with call.database.writing() as connection:
        if tokens.lock_caller(connection, call, player) != player:
            raise wrong
        connection.execute(
            players.update().filter_by(id=player.id).values(password_hash=password_hash)
        )
        is_other = schema.tokens.c.hash != tokens.digest(call.token)
        connection.execute(schema.tokens.delete().filter_by(player_id=player.id).where(is_other))
        # A code made by a revoked device would let it straight back in.
        connection.execute(links.delete().filter_by(player_id=player.id))


def delete(call: Call) -> None:
    player = tokens.caller(call)
    with call.database.writing() as connection:
        tokens.lock_caller(connection, call, player)
        ranking.withdraw(connection, player.id)
        connection.execute(players.delete().filter_by(id=player.id))


def guessing_password(call: Call, name: str) -> AbstractContextManager[None]:
    """The tight limit is for one address, so that one stranger cannot lock the owner out."""
    key = account_key(name)
    rates.spend(call, (rates.PASSWORD_CALLS, call.address))
    return rates.guessing(
        call, (rates.WRONG_PASSWORDS_HERE, f"{call.address}\n{key}"), (rates.WRONG_PASSWORDS, key)
    )
