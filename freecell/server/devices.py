"""The routes that let a device into an account, by password or by code, and out again."""

import sqlalchemy as sa

from freecell.online import wire
from freecell.online.wire import Code
from freecell.server import Refusal, passwords, ranking, rates, schema, tokens
from freecell.server.accounts import guessing_password
from freecell.server.call import Call
from freecell.server.codes import new_code, read_code
from freecell.server.database import upsert
from freecell.server.names import account_key, read_name
from freecell.server.schema import links, players

LINK_SECONDS = 300


def sign_in(call: Call) -> wire.Identity:
    given = call.read(wire.Credentials)
    name = read_name(given.name)
    wrong = Refusal(401, Code.WRONG_SIGN_IN, "The name or the password is wrong.")
    with guessing_password(call, name):
        with call.database.reading() as connection:
            row = connection.execute(
                tokens.PLAYERS.filter_by(account_key=account_key(name))
            ).first()
        if not passwords.matches(given.password, row.password_hash if row else None) or not row:
            raise wrong
    with call.database.writing() as connection:
        account, guest = lock_both(connection, call, row.id)
        if account is None or account.password_hash != row.password_hash:
            raise wrong
        return admit(connection, call, account, guest)


def sign_out(call: Call) -> None:
    tokens.caller(call)
    with call.database.writing() as connection:
        connection.execute(schema.tokens.delete().filter_by(hash=tokens.digest(call.token)))


def make_link(call: Call) -> wire.Link:
    player = tokens.calling_account(call, "link another device")
    rates.spend(call, (rates.NEW_CODES, player.id))
    with call.database.writing() as connection:
        tokens.lock_caller(connection, call, player)
        # An account has one code at a time, so asking for many makes none easier to guess.
        connection.execute(links.delete().filter_by(player_id=player.id))
        insert = upsert(connection, links).on_conflict_do_nothing().returning(links.c.hash)
        row = {"player_id": player.id, "expires": call.now + LINK_SECONDS}
        while True:
            code = new_code(wire.LINK_CODE_DIGITS)
            if connection.scalar(insert.values(hash=tokens.digest(code), **row)):
                return wire.Link(code, LINK_SECONDS)


def redeem(call: Call) -> wire.Identity:
    code = read_code(call.read(wire.Link).code)
    is_live = (links.c.hash == tokens.digest(code)) & (links.c.expires > call.now)
    with (
        rates.guessing(call, (rates.WRONG_CODES_HERE, call.address), (rates.WRONG_CODES, "")),
        call.database.writing() as connection,
    ):
        owner = connection.scalar(sa.select(links.c.player_id).where(is_live))
        account, guest = lock_both(connection, call, owner) if owner else (None, None)
        use = links.delete().where(is_live).filter_by(player_id=owner)
        if account is None or not connection.execute(use).rowcount:
            raise Refusal(403, Code.WRONG_CODE, "That code is wrong, used or too old.")
        return admit(connection, call, account, guest)


def lock_both(
    connection: sa.Connection, call: Call, account_id: str
) -> tuple[tokens.Player | None, tokens.Player | None]:
    """Lock and return the account, and the caller too if the caller is a guest."""
    asker = tokens.holder(connection, call.token)
    asker_id = asker.id if asker else account_id
    locked = tokens.lock(connection, account_id, asker_id)
    guest = locked.get(asker_id)
    return locked.get(account_id), guest if guest and guest.password_hash is None else None


def admit(
    connection: sa.Connection, call: Call, account: tokens.Player, guest: tokens.Player | None
) -> wire.Identity:
    if guest:
        ranking.hand_over(connection, guest.id, account.id)
        connection.execute(players.delete().filter_by(id=guest.id))
    return tokens.issue(connection, account, call.now)
