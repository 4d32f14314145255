"""The tables. A change here needs a migration; a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def _required(name: str, kind: sa.types.TypeEngine[object] | type) -> sa.Column[object]:
    return sa.Column(name, kind, nullable=False)


def _owner(name: str, table: str) -> sa.Column[object]:
    return sa.Column(name, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False)


# Times are seconds since 1970. Ids are never used twice (AUTOINCREMENT), so caches and links hold.
agents = sa.Table(
    "agents",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    _required("description", sa.Text),
    _required("feature_set", sa.Text),
    _required("feature_names", sa.JSON),
    _required("design", sa.JSON),
    _required("stock", sa.Boolean),
    _required("frozen", sa.Boolean),
    _required("version", sa.Integer),
    _required("games_learned", sa.Integer),
    _required("revision", sa.Integer),
    _required("created_at", sa.Float),
    sqlite_autoincrement=True,
)

snapshots = sa.Table(
    "snapshots",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _owner("agent_id", "agents"),
    _required("version", sa.Integer),
    _required("games_learned", sa.Integer),
    _required("feature_version", sa.Integer),
    _required("cause", sa.Text),
    _required("provisional", sa.Boolean),
    _required("named", sa.LargeBinary),
    # For a model with tables: the whole snapshot that this one's differences build on, and the
    # size of all differences since. The blob is last, so that reading the rest skips it.
    sa.Column("base_version", sa.Integer),
    sa.Column("chain_bytes", sa.Integer),
    sa.Column("tables", sa.LargeBinary),
    sa.UniqueConstraint("agent_id", "version"),
    sqlite_autoincrement=True,
)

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
    _required("learn", sa.Boolean),
    _required("seed", sa.Integer),
    sa.Column("start_fen", sa.Text),
    _required("moves", sa.Text),
    sa.Column("result", sa.Text),
    sa.Column("reason", sa.Text),
    sa.Column("lesson_version", sa.Integer),
    sa.Column("not_learned", sa.Text),
    _required("revision", sa.Integer),
    _required("created_at", sa.Float),
    sa.Index(None, "agent_id", "source"),
    sqlite_autoincrement=True,
)

lessons = sa.Table(
    "lessons",
    metadata,
    # The key is what makes it impossible to learn one game twice.
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    _owner("agent_id", "agents"),
    _required("version", sa.Integer),
    _required("rate", sa.Float),
    _required("weights_before", sa.LargeBinary),
    _required("weights_after", sa.LargeBinary),
    _required("steps", sa.LargeBinary),
    sa.UniqueConstraint("agent_id", "version"),
)

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False, index=True),
    sa.Column("agent_id", sa.ForeignKey("agents.id", ondelete="SET NULL"), index=True),
    sa.Column("agent_name", sa.Text),
    _required("settings", sa.JSON),
    sa.Column("status", sa.Text, nullable=False, index=True),
    sa.Column("wanted", sa.Text),
    sa.Column("process", sa.Text),
    _required("interrupted", sa.Boolean),
    _required("games_done", sa.Integer),
    _required("state", sa.JSON),
    sa.Column("error", sa.Text),
    sa.Column("revision", sa.Integer, nullable=False, index=True),
    _required("created_at", sa.Float),
    sqlite_autoincrement=True,
)

curve_points = sa.Table(
    "curve_points",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _owner("job_id", "jobs"),
    _owner("agent_id", "agents"),
    _required("version", sa.Integer),
    _required("games_learned", sa.Integer),
    sa.Column("mean_squared_error", sa.Float),
    sa.Column("rating", sa.Float),
    sa.Column("rating_low", sa.Float),
    sa.Column("rating_high", sa.Float),
    sa.Index(None, "job_id"),
    sa.Index(None, "agent_id"),
)
