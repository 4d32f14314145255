"""Games and their lessons."""

import sqlalchemy as sa

from app.storage.tables.columns import metadata, owner, required

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("source", sa.Text, nullable=False, index=True),
    sa.Column("agent_id", sa.ForeignKey("agents.id", ondelete="SET NULL"), index=True),
    sa.Column("agent_name", sa.Text),
    sa.Column("version", sa.Integer),
    sa.Column("color", sa.Text),
    sa.Column("level", sa.Integer),
    required("learn", sa.Boolean),
    required("seed", sa.Integer),
    sa.Column("start_fen", sa.Text),
    required("moves", sa.Text),
    sa.Column("result", sa.Text),
    sa.Column("reason", sa.Text),
    sa.Column("lesson_version", sa.Integer),
    sa.Column("not_learned", sa.Text),
    required("revision", sa.Integer),
    required("created_at", sa.Float),
    sa.Index(None, "agent_id", "source"),
    sqlite_autoincrement=True,
)

lessons = sa.Table(
    "lessons",
    metadata,
    # The key is what makes it impossible to learn one game twice.
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    owner("agent_id", "agents"),
    required("version", sa.Integer),
    required("rate", sa.Float),
    required("weights_before", sa.LargeBinary),
    required("weights_after", sa.LargeBinary),
    required("steps", sa.LargeBinary),
    sa.UniqueConstraint("agent_id", "version"),
)
