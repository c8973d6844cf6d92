"""Adds invitations, and merges the sync keys that each format had. Revisions stay as they are."""

import re

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

_OLD_KEYS = sa.text("""SELECT player_id, key, revision,
        CASE WHEN key = 'setting/cell_limit' THEN value END FROM items
    WHERE key = 'setting/cell_limit'
        OR substr(key, 1, 7) IN ('game_2/', 'game_3/', 'slot_2/', 'slot_3/')""")
_REVISION = sa.text("SELECT revision FROM items WHERE player_id = :player AND key = :key")
_DELETE = sa.text("DELETE FROM items WHERE player_id = :player AND key = :key")
_RENAME = sa.text("UPDATE items SET key = :key WHERE player_id = :player AND key = :old")
_COUNT_QUOTAS = """UPDATE players SET
    item_count = (SELECT count(*) FROM items WHERE player_id = players.id),
    item_bytes = (SELECT coalesce(sum(size), 0) FROM items WHERE player_id = players.id)"""


def upgrade() -> None:
    op.create_table("invitations", sa.Column("code", sa.Text, primary_key=True))
    op.create_table("deleted_tokens", sa.Column("hash", sa.String(64), primary_key=True))
    connection = op.get_bind()
    for player, old, written, limit in connection.execute(_OLD_KEYS).all():
        key = re.sub("_[23]/", "/", old, count=1) if limit is None else "setting/cells"
        new = {"player": player, "key": key}
        # Of the keys of one thing, the later stands. A limit of four cells was no limit.
        is_void = limit is not None and bytes(limit) not in (b"0", b"1")
        if is_void or written < (connection.scalar(_REVISION, new) or 0):
            connection.execute(_DELETE, new | {"key": old})
        else:
            connection.execute(_DELETE, new)
            connection.execute(_RENAME, new | {"old": old})
    op.execute(_COUNT_QUOTAS)
