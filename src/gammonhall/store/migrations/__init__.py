"""Alembic's scripts, which move a database from any release's schema to this one's."""
