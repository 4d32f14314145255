"""Jobs, runs' curves and experiments' trials."""

import sqlalchemy as sa

from app.storage.tables.columns import metadata, owner, required

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False, index=True),
    sa.Column("agent_id", sa.ForeignKey("agents.id", ondelete="SET NULL"), index=True),
    sa.Column("agent_name", sa.Text),
    required("settings", sa.JSON),
    sa.Column("status", sa.Text, nullable=False, index=True),
    sa.Column("wanted", sa.Text),
    sa.Column("process", sa.Text),
    required("interrupted", sa.Boolean),
    required("games_done", sa.Integer),
    required("state", sa.JSON),
    sa.Column("error", sa.Text),
    sa.Column("revision", sa.Integer, nullable=False, index=True),
    required("created_at", sa.Float),
    sqlite_autoincrement=True,
)

curve_points = sa.Table(
    "curve_points",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    owner("job_id", "jobs"),
    owner("agent_id", "agents"),
    required("version", sa.Integer),
    required("games_learned", sa.Integer),
    sa.Column("mean_squared_error", sa.Float),
    sa.Column("rating", sa.Float),
    sa.Column("rating_low", sa.Float),
    sa.Column("rating_high", sa.Float),
    sa.Column("held_out_error", sa.Float),
    sa.Column("opponent", sa.Text),
    sa.Column("wins", sa.Integer, nullable=False, server_default="0"),
    sa.Column("draws", sa.Integer, nullable=False, server_default="0"),
    sa.Column("losses", sa.Integer, nullable=False, server_default="0"),
    sa.Column("level", sa.Integer, nullable=False, server_default="0"),
    sa.Column("settled", sa.Boolean, nullable=False, server_default="0"),
    sa.Index(None, "job_id"),
    sa.Index("ix_curve_points_shown", "agent_id", "version", "level", "settled"),
    sa.Index("ix_curve_points_waiting", "agent_id", "settled", "level"),
)

trials = sa.Table(
    "trials",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    owner("job_id", "jobs"),
    required("result", sa.JSON),
    sa.Index(None, "job_id"),
)
