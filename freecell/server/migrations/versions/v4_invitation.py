"""The code with which new players join, and the tokens of players who were deleted."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table("invitations", sa.Column("code", sa.Text, primary_key=True))
    op.create_table("deleted_tokens", sa.Column("hash", sa.String(64), primary_key=True))
