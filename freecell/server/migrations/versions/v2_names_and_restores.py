"""Columns for finding look-alike names, and for letting a device notice a restored backup."""

import sqlalchemy as sa
from alembic import op

from freecell.server.names import visible_key

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("players", sa.Column("visible_key", sa.Text))
    connection = op.get_bind()
    accounts = connection.execute(
        sa.text("SELECT id, name FROM players WHERE account_key IS NOT NULL")
    )
    if keys := [{"id": row.id, "key": visible_key(row.name)} for row in accounts]:
        connection.execute(sa.text("UPDATE players SET visible_key = :key WHERE id = :id"), keys)
    op.create_index("players_by_visible_key", "players", ["visible_key"])
    op.add_column(
        "tokens", sa.Column("revision", sa.BigInteger, nullable=False, server_default="0")
    )
    op.execute("UPDATE tokens SET revision = (SELECT revision FROM players WHERE id = player_id)")
