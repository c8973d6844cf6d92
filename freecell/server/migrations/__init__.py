"""Alembic's scripts. A version that has been released is never edited."""
