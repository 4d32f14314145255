"""Agents and their snapshots."""

import sqlalchemy as sa

from app.storage.tables.columns import metadata, owner, required

agents = sa.Table(
    "agents",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    required("description", sa.Text),
    required("feature_set", sa.Text),
    required("feature_names", sa.JSON),
    required("design", sa.JSON),
    required("stock", sa.Boolean),
    required("frozen", sa.Boolean),
    required("version", sa.Integer),
    required("games_learned", sa.Integer),
    required("revision", sa.Integer),
    required("created_at", sa.Float),
    sqlite_autoincrement=True,
)

snapshots = sa.Table(
    "snapshots",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    owner("agent_id", "agents"),
    required("version", sa.Integer),
    required("games_learned", sa.Integer),
    required("feature_version", sa.Integer),
    required("cause", sa.Text),
    required("provisional", sa.Boolean),
    required("named", sa.LargeBinary),
    # For a model with tables: the whole snapshot that this one's differences build on, and the
    # size of all differences since. The blob is last, so that reading the rest skips it.
    sa.Column("base_version", sa.Integer),
    sa.Column("chain_bytes", sa.Integer),
    sa.Column("tables", sa.LargeBinary),
    sa.UniqueConstraint("agent_id", "version"),
    sqlite_autoincrement=True,
)

stretches = sa.Table(
    "stretches",
    metadata,
    owner("agent_id", "agents", primary_key=True),
    sa.Column("level", sa.Integer, primary_key=True),
    sa.Column("last_version", sa.Integer, primary_key=True),
    required("first_version", sa.Integer),
    required("extremes", sa.LargeBinary),
)

# So that an old lesson is explained by the settings that it was learned with.
former_designs = sa.Table(
    "former_designs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    owner("agent_id", "agents"),
    required("last_version", sa.Integer),
    required("design", sa.JSON),
    sa.Index(None, "agent_id"),
)
