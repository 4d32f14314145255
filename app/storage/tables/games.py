"""Games and their lessons."""

import sqlalchemy as sa

from app.storage.tables.columns import metadata, owner, required


def _index_where_set(*columns: str, unique: bool = False) -> sa.Index:
    is_set = sa.text(f"{columns[0]} IS NOT NULL")
    return sa.Index(f"ix_games_{'_'.join(columns)}", *columns, unique=unique, sqlite_where=is_set)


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
    sa.Column("black", sa.Text),
    sa.Column("white", sa.Text),
    sa.Column("event", sa.Text),
    sa.Column("date", sa.Text),
    sa.Column("tags", sa.Text),
    sa.Column("annotated", sa.Text),
    sa.Column("rival_name", sa.Text),
    sa.Column("rival_id", sa.ForeignKey("agents.id", ondelete="SET NULL")),
    sa.Column("rival_level", sa.Integer),
    sa.Column("given_plies", sa.Integer),
    sa.Column("aided", sa.Boolean),
    sa.Column("fingerprint", sa.LargeBinary),
    sa.Index(None, "source", "result"),
    _index_where_set("agent_id", "source", "result"),
    _index_where_set("rival_id", "source", "result"),
    _index_where_set("black", "source", "result"),
    _index_where_set("white", "source", "result"),
    _index_where_set("fingerprint", unique=True),
    sqlite_autoincrement=True,
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("source", sa.Text, primary_key=True),
    required("folded", sa.Text),
    sqlite_with_rowid=False,
)

lessons = sa.Table(
    "lessons",
    metadata,
    # The key is what makes it impossible to learn one game twice.
    owner("game_id", "games", primary_key=True),
    owner("agent_id", "agents"),
    required("version", sa.Integer),
    required("rate", sa.Float),
    required("weights_before", sa.LargeBinary),
    required("weights_after", sa.LargeBinary),
    required("steps", sa.LargeBinary),
    sa.UniqueConstraint("agent_id", "version"),
)
