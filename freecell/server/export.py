"""Everything stored about a player, as one JSON object."""

import datetime as dt
from collections.abc import Iterator

import sqlalchemy as sa
from msgspec.json import encode

from freecell.online import wire
from freecell.server import schema, sync, tokens
from freecell.server.call import Call
from freecell.server.schema import links, players, resets, results

_NO_END = 2**62


def export(call: Call) -> Iterator[bytes]:
    player = tokens.caller(call)
    with call.database.writing() as connection:
        tokens.lock_caller(connection, call, player)

        def times(column: sa.Column[float]) -> list[dt.datetime]:
            chosen = sa.select(column).filter_by(player_id=player.id).order_by(column)
            return [_time(each) for each in connection.scalars(chosen)]

        created = sa.select(players.c.created).filter_by(id=player.id)
        wins = results.select().filter_by(player_id=player.id).order_by(results.c.date)
        head = {
            "id": player.id,
            "name": player.name,
            "has_password": player.password_hash is not None,
            "created": _time(connection.execute(created).scalar_one()),
            "tokens": [{"created": time} for time in times(schema.tokens.c.created)],
            "links": [{"expires": time} for time in times(links.c.expires)],
            "resets": [{"expires": time} for time in times(resets.c.expires)],
            "results": [
                {
                    "date": win.date,
                    "moves": win.moves.split(),
                    "length": win.length,
                    "seconds": win.seconds,
                    "assisted": win.assisted,
                    "code": win.code,
                    "submitted": _time(win.submitted),
                }
                for win in connection.execute(wins)
            ],
        }
    return _with_items(call, player.id, encode(head))


def _with_items(call: Call, player_id: str, head: bytes) -> Iterator[bytes]:
    """Stream sync items by the page, so a slow download holds neither memory nor a connection."""
    yield head[:-1] + b',"items":['
    since, more = 0, True
    while more:
        with call.database.reading() as connection:
            found, more = sync.page(connection, player_id, since, _NO_END, wire.MAX_SYNC_BYTES)
        if found:
            yield (b"," if since else b"") + encode(found)[1:-1]
            since = found[-1].revision
    yield b"]}"


def _time(seconds: float) -> dt.datetime:
    return dt.datetime.fromtimestamp(seconds, dt.UTC)
