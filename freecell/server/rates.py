"""Rate limits. They are counted in the database, so they hold across workers and restarts."""

import ipaddress
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from freecell.online.wire import Code
from freecell.server import Refusal
from freecell.server.call import Call
from freecell.server.database import upsert
from freecell.server.schema import attempts
from freecell.server.tokens import digest

WINDOW_SECONDS = 600


class Limit(NamedTuple):
    what: str
    most: int


NEW_PLAYERS = Limit("new players from this address", 1000)
PASSWORD_CALLS = Limit("passwords from this address", 1000)
WRONG_PASSWORDS_HERE = Limit("wrong passwords", 20)
WRONG_PASSWORDS = Limit("wrong passwords for this account", 200)
NEW_CODES = Limit("link codes", 30)
WRONG_CODES_HERE = Limit("wrong codes from this address", 100)
WRONG_CODES = Limit("wrong codes on this server", 2000)
WRONG_INVITATIONS_HERE = Limit("wrong invitations from this address", 20)
WRONG_INVITATIONS = Limit("wrong invitations on this server", 500)
WRONG_RESETS_HERE = Limit("wrong reset codes", 20)
WRONG_RESETS = Limit("wrong reset codes for this account", 200)


def network_of(address: str) -> str:
    """What counts as one address. An IPv6 household has a whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def spend(call: Call, *counts: tuple[Limit, str]) -> None:
    """Count one use of each limit by its key, or refuse the request and count nothing."""
    with call.database.writing() as connection:
        for limit, whom in counts:
            is_over = attempts.c.expires <= call.now
            fresh = {"used": 1, "expires": call.now + WINDOW_SECONDS}
            used, expires = connection.execute(
                upsert(connection, attempts)
                .values(key=_key(limit, whom), **fresh)
                .on_conflict_do_update(
                    index_elements=["key"],
                    set_={
                        "used": sa.case((is_over, 1), else_=attempts.c.used + 1),
                        "expires": sa.case((is_over, fresh["expires"]), else_=attempts.c.expires),
                    },
                )
                .returning(attempts.c.used, attempts.c.expires)
            ).one()
            if used > limit.most:
                raise _too_many(limit, math.ceil(expires - call.now))
        # Skipping locked rows keeps the sweep from waiting for another worker.
        stale = sa.select(attempts.c.key).where(attempts.c.expires <= call.now)
        sweep = attempts.c.key.in_(stale.limit(100).with_for_update(skip_locked=True))
        connection.execute(attempts.delete().where(sweep))


@contextmanager
def guessing(call: Call, *counts: tuple[Limit, str]) -> Iterator[None]:
    """Count a guess only if the block raises. Paying up front keeps parallel guesses limited."""
    spend(call, *counts)
    yield
    with call.database.writing() as connection:
        for limit, whom in counts:
            paid = attempts.update().where(attempts.c.key == _key(limit, whom), attempts.c.used > 0)
            connection.execute(paid.values(used=attempts.c.used - 1))


def _key(limit: Limit, whom: str) -> str:
    return digest(f"{limit.what}\n{whom}")


def _too_many(limit: Limit, seconds: int) -> Refusal:
    wait = "a minute" if seconds <= 60 else f"{math.ceil(seconds / 60)} minutes"
    sentence = f"There were too many {limit.what}; try again in {wait}."
    return Refusal(
        429,
        Code.TOO_MANY_TRIES,
        sentence,
        {"Retry-After": str(seconds)},
        count=math.ceil(seconds / 60),
    )
