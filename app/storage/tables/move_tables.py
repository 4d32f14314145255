"""Tables of correct moves."""

import sqlalchemy as sa

from app.storage.tables.columns import metadata, required

move_tables = sa.Table(
    "move_tables",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    required("origin", sa.Text),
    required("rows", sa.Integer),
    required("created_at", sa.Float),
    # A line for each row: a FEN, a space and a move. Last, so that reading the rest skips it.
    required("content", sa.Text),
    sqlite_autoincrement=True,
)
