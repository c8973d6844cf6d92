"""Each account's log of keys and values, which the server keeps and never reads."""

import re

import sqlalchemy as sa
from msgspec import Raw

from freecell.defaults import FORMAT
from freecell.online import wire
from freecell.online.wire import Code
from freecell.server import Refusal, schema, tokens
from freecell.server.call import Call
from freecell.server.database import upsert
from freecell.server.schema import items, players

QUOTA_ITEMS = 250_000
QUOTA_BYTES = 512 * 1024 * 1024
_KEY_OF_THE_GAME = r"^(game|slot|setting|puzzles)(_[0-9])?/"


def sync(call: Call) -> wire.Pull:
    player, push = tokens.calling_account(call, "sync your games"), call.read(wire.Push)
    if len(push.items) > wire.MAX_SYNC_ITEMS:
        raise Refusal(413, Code.TOO_LARGE, f"One sync carries at most {wire.MAX_SYNC_ITEMS} items.")
    if any(len(item.value) > wire.MAX_ITEM_BYTES for item in push.items):
        raise Refusal(
            413, Code.TOO_LARGE, f"An item has at most {wire.MAX_ITEM_BYTES // 1024} KiB."
        )
    with call.database.writing() as connection:
        # The lock is held until the commit, so revisions appear in order and no cursor skips one.
        tokens.lock_caller(connection, call, player)
        _check_format(call, connection, player.id, push)
        before = connection.execute(
            sa.select(players.c.revision).filter_by(id=player.id)
        ).scalar_one()
        # The token's own revision reveals a restored backup, even after other devices have pushed.
        own = schema.tokens.c.hash == tokens.digest(call.token)
        told = connection.execute(sa.select(schema.tokens.c.revision).where(own)).scalar_one()
        if push.since > before or push.latest > told:
            raise Refusal(
                409, Code.RESTORED, "The server has less than this device saw there before."
            )
        accepted = _store(call, connection, player.id, before, push.items) if push.items else {}
        after = max(accepted.values(), default=before)
        if after != told:
            connection.execute(schema.tokens.update().where(own).values(revision=after))
        room = wire.MAX_SYNC_BYTES - wire.ENVELOPE_BYTES * (len(accepted) + 1)
        found, more = page(connection, player.id, push.since, before, room)
    return wire.Pull(found[-1].revision if more else after, more, accepted, found)


def page(
    connection: sa.Connection, player_id: str, since: int, until: int, room: int
) -> tuple[list[wire.Item], bool]:
    """The first items after `since` that fit in `room` bytes, and whether more follow."""
    wanted = (
        sa.select(items.c.revision, items.c.size)
        .where(items.c.player_id == player_id, items.c.revision > since, items.c.revision <= until)
        .order_by(items.c.revision)
    )
    # The sizes are read first, so that values which do not fit are never loaded.
    sizes, last = connection.execute(wanted.limit(wire.MAX_SYNC_ITEMS + 1)).all(), since
    if not sizes:
        return [], False
    for revision, size in sizes[: wire.MAX_SYNC_ITEMS]:
        room -= size + wire.ENVELOPE_BYTES
        if room < 0:
            break
        last = revision
    whole = wanted.with_only_columns(items.c.key, items.c.revision, items.c.value)
    rows = connection.execute(whole.where(items.c.revision <= last))
    found = [wire.Item(key, revision, Raw(value)) for key, revision, value in rows]
    return found, len(found) < len(sizes)


def _check_format(call: Call, connection: sa.Connection, player_id: str, push: wire.Push) -> None:
    """A device of another format would misread the game's items, and write over them."""
    stated = call.path.get("format")
    if stated == str(FORMAT):
        return
    if stated is None:  # It may be another program, with items of its own.
        held = sa.exists().where(
            items.c.player_id == player_id, items.c.key.regexp_match(_KEY_OF_THE_GAME)
        )
        is_sent = any(re.match(_KEY_OF_THE_GAME, item.key) for item in push.items)
        if not (is_sent or connection.scalar(sa.select(held))):
            return
    elif stated not in map(str, range(FORMAT)):
        raise Refusal(404, Code.BAD_REQUEST, "This server does not know that format. Update it.")
    # Not 409, which an older device takes for a restored server.
    words = "Update the game on this device to sync. What you play here is kept."
    raise Refusal(422, Code.UPDATE_DEVICE, words)


def _store(
    call: Call, connection: sa.Connection, player_id: str, revision: int, pushed: list[wire.Item]
) -> dict[str, int]:
    known = connection.execute(
        sa.select(items.c.key, items.c.revision, items.c.size)
        .filter_by(player_id=player_id)
        .where(items.c.key.in_([item.key for item in pushed]))
    )
    held = {key: (current, size) for key, current, size in known}
    rows, more_items, more_bytes = {}, 0, 0
    for item in pushed:
        current, old_size = held.get(item.key, (0, 0))
        if item.revision == current:
            revision, size = revision + 1, len(item.value)
            more_items, more_bytes = more_items + (current == 0), more_bytes + size - old_size
            held[item.key] = revision, size
            rows[item.key] = {"revision": revision, "size": size, "value": bytes(item.value)}
    if not rows:
        return {}
    if more_bytes > 0:
        call.check_room(connection)
    count, size = connection.execute(
        players.update()
        .filter_by(id=player_id)
        .values(
            revision=revision,
            item_count=players.c.item_count + more_items,
            item_bytes=players.c.item_bytes + more_bytes,
        )
        .returning(players.c.item_count, players.c.item_bytes)
    ).one()
    if count > QUOTA_ITEMS or size > QUOTA_BYTES:
        raise Refusal(
            413, Code.ACCOUNT_FULL, "This account is full, so new games stay on this device."
        )
    insert = upsert(connection, items)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=items.primary_key,
            set_={name: insert.excluded[name] for name in ("revision", "size", "value")},
        ),
        [{"player_id": player_id, "key": key, **row} for key, row in rows.items()],
    )
    return {key: held[key][0] for key in rows}
