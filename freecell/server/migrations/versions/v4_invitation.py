"""The code with which new players join."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table("invitations", sa.Column("code", sa.Text, primary_key=True))
