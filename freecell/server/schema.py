"""The tables as they are now. A change here needs a new file in migrations/versions."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _owner(*, primary_key: bool = False) -> sa.Column[str]:
    return sa.Column(
        "player_id",
        sa.String(32),
        sa.ForeignKey("players.id", ondelete="CASCADE"),
        nullable=False,
        primary_key=primary_key,
    )


# Times are seconds since 1970, which both databases store and compare alike.
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    # A guest has neither an account key nor a password hash.
    sa.Column("account_key", sa.Text),
    sa.Column("password_hash", sa.Text),
    # Sync's counter, and what counts against the quota.
    sa.Column("revision", sa.BigInteger, nullable=False, default=0),
    sa.Column("item_count", sa.BigInteger, nullable=False, default=0),
    sa.Column("item_bytes", sa.BigInteger, nullable=False, default=0),
    # Null for a guest. Not unique: "Jo Ann" and "JoAnn" share one, as do version 1's look-alikes.
    sa.Column("visible_key", sa.Text),
    sa.Index("players_by_account", "account_key", unique=True),
    sa.Index("players_by_visible_key", "visible_key"),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    _owner(),
    sa.Column("created", sa.Double, nullable=False),
    # The account's revision when this token last synced.
    sa.Column("revision", sa.BigInteger, nullable=False, server_default="0"),
    sa.Index("tokens_by_player", "player_id"),
)

# A deleted player's, so that their devices learn that there is nothing to sign in to again.
deleted_tokens = sa.Table(
    "deleted_tokens", metadata, sa.Column("hash", sa.String(64), primary_key=True)
)

links = sa.Table(
    "links",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    _owner(),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Index("links_by_player", "player_id"),
)

# Apart from the links, so that neither kind of code can stand in for the other.
resets = sa.Table(
    "resets",
    metadata,
    _owner(primary_key=True),
    sa.Column("hash", sa.Text, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)

# Its one row is not hashed, since the operator must be able to read it out again.
invitations = sa.Table("invitations", metadata, sa.Column("code", sa.Text, primary_key=True))

results = sa.Table(
    "results",
    metadata,
    _owner(primary_key=True),
    sa.Column("date", sa.Date, primary_key=True),
    sa.Column("assisted", sa.Boolean, nullable=False),
    sa.Column("length", sa.Integer, nullable=False),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("moves", sa.Text, nullable=False),
    sa.Column("submitted", sa.Double, nullable=False),
    # Null unless its sender asked for the game to be shown.
    sa.Column("code", sa.Text),
    sa.Index("results_by_rank", "date", "assisted", "length", "submitted"),
)

# How many results share a score, so that no rank or histogram has to count results.
tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("date", sa.Date, primary_key=True),
    sa.Column("assisted", sa.Boolean, primary_key=True),
    sa.Column("length", sa.Integer, primary_key=True),
    sa.Column("players", sa.Integer, nullable=False),
)

items = sa.Table(
    "items",
    metadata,
    _owner(primary_key=True),
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("value", sa.LargeBinary, nullable=False),
    sa.Index("items_by_revision", "player_id", "revision", unique=True),
)

attempts = sa.Table(
    "attempts",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("used", sa.Integer, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Index("attempts_by_expiry", "expires"),
)
