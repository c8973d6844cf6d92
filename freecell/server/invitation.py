"""The code that a new player needs, unless they are at the server's own machine."""

import secrets

import sqlalchemy as sa

from freecell.online.wire import INVITATION_DIGITS, Code
from freecell.server import Refusal, rates
from freecell.server.call import Call
from freecell.server.codes import new_code, read_code
from freecell.server.database import Database, take_turns
from freecell.server.schema import invitations


def current(database: Database, replacing: bool = False) -> str:
    """It is made when it is first asked for."""
    with database.writing() as connection:
        take_turns(connection, "invitation")
        if replacing:
            connection.execute(invitations.delete())
        if not (code := connection.scalar(sa.select(invitations.c.code))):
            connection.execute(
                invitations.insert(), {"code": (code := new_code(INVITATION_DIGITS))}
            )
        return str(code)


def check(call: Call, typed: str) -> None:
    if not call.needs_invitation:
        return
    if not (given := read_code(typed)):
        raise Refusal(403, Code.NEEDS_INVITATION, "This server takes only those it has invited.")
    limits = (rates.WRONG_INVITATIONS_HERE, call.address), (rates.WRONG_INVITATIONS, "")
    with rates.guessing(call, *limits), call.database.reading() as connection:
        code = connection.scalar(sa.select(invitations.c.code)) or ""
        if not secrets.compare_digest(given.encode(), code.encode()):
            raise Refusal(403, Code.NEEDS_INVITATION, "That is not this server's invitation.")
