"""The codes with which players set a new password."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "resets",
        sa.Column(
            "player_id",
            sa.String(32),
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
