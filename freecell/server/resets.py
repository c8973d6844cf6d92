"""The codes with which a player who forgot their password sets a new one."""

import sqlalchemy as sa

from freecell.online import wire
from freecell.online.wire import Code
from freecell.server import Refusal, accounts, devices, passwords, rates
from freecell.server.call import Call
from freecell.server.codes import new_code, read_code
from freecell.server.names import account_key, read_name
from freecell.server.schema import players, resets

HOURS = 24


def issue(connection: sa.Connection, account_id: str, now: float) -> str:
    """Replace the code of an account that is locked. Only the operator may ask for this."""
    code = new_code(wire.RESET_CODE_DIGITS)
    # Hashed as a password is, since a day is long enough to try every code against a quick hash.
    row = {"player_id": account_id, "hash": passwords.hashed(code), "expires": now + HOURS * 3600}
    connection.execute(resets.delete().filter_by(player_id=account_id))
    connection.execute(resets.insert(), row)
    return code


def redeem(call: Call) -> wire.Identity:
    given = call.read(wire.PasswordReset)
    key = account_key(read_name(given.name))
    wrong = Refusal(
        403, Code.WRONG_RESET, "The name is wrong, or the code is wrong, used or too old."
    )
    live = (
        resets.select()
        .join(players)
        .where(players.c.account_key == key, resets.c.expires > call.now)
    )
    rates.spend(call, (rates.PASSWORD_CALLS, call.address))
    # Counted apart from wrong passwords, which whoever needs a code may just have used up.
    limits = (rates.WRONG_RESETS_HERE, f"{call.address}\n{key}"), (rates.WRONG_RESETS, key)
    with rates.guessing(call, *limits):
        with call.database.reading() as connection:
            row = connection.execute(live).first()
        code = read_code(given.code)
        if not passwords.matches(code, row.hash if row else None) or not row:
            raise wrong
    password_hash = passwords.hashed(given.password)
    with call.database.writing() as connection:
        account, guest = devices.lock_both(connection, call, row.player_id)
        use = resets.delete().filter_by(player_id=row.player_id, hash=row.hash)
        if account is None or not connection.execute(use).rowcount:
            raise wrong
        accounts.set_password(connection, account.id, password_hash)
        return devices.admit(connection, call, account, guest)
