"""Players, tokens, links, daily results, sync items and rate limits."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _owner(*, primary_key: bool = False) -> sa.Column[str]:
    return sa.Column(
        "player_id",
        sa.String(32),
        sa.ForeignKey("players.id", ondelete="CASCADE"),
        nullable=False,
        primary_key=primary_key,
    )


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("account_key", sa.Text),
        sa.Column("password_hash", sa.Text),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("item_count", sa.BigInteger, nullable=False),
        sa.Column("item_bytes", sa.BigInteger, nullable=False),
        sa.Index("players_by_account", "account_key", unique=True),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String(64), primary_key=True),
        _owner(),
        sa.Column("created", sa.Double, nullable=False),
        sa.Index("tokens_by_player", "player_id"),
    )
    op.create_table(
        "links",
        sa.Column("hash", sa.String(64), primary_key=True),
        _owner(),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Index("links_by_player", "player_id"),
    )
    op.create_table(
        "results",
        _owner(primary_key=True),
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("submitted", sa.Double, nullable=False),
        sa.Index("results_by_rank", "date", "assisted", "length", "submitted"),
    )
    op.create_table(
        "tallies",
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("assisted", sa.Boolean, primary_key=True),
        sa.Column("length", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
    )
    op.create_table(
        "items",
        _owner(primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("value", sa.LargeBinary, nullable=False),
        sa.Index("items_by_revision", "player_id", "revision", unique=True),
    )
    op.create_table(
        "attempts",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Index("attempts_by_expiry", "expires"),
    )
