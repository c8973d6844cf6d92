"""Adds a result's code. Earlier ones get none, since their moves were promised to stay unseen."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("results", sa.Column("code", sa.Text))
