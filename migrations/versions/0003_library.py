"""Imported games, players' names, and games between two people or two agents."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("games", table_kwargs={"sqlite_autoincrement": True}) as games:
        for name in ("black", "white", "event", "date", "tags", "annotated", "rival_name"):
            games.add_column(sa.Column(name, sa.Text()))
        for name in ("rival_id", "rival_level", "given_plies"):
            games.add_column(sa.Column(name, sa.Integer()))
        games.add_column(sa.Column("aided", sa.Boolean()))
        games.add_column(sa.Column("fingerprint", sa.LargeBinary()))
        games.create_foreign_key(
            op.f("fk_games_rival_id"), "agents", ["rival_id"], ["id"], ondelete="SET NULL"
        )
    op.drop_index("ix_games_agent_id_source", "games")
    op.create_index("ix_games_source_result", "games", ["source", "result"])
    for name in ("agent_id", "rival_id", "black", "white"):
        op.create_index(
            f"ix_games_{name}_source_result",
            "games",
            [name, "source", "result"],
            sqlite_where=sa.text(f"{name} IS NOT NULL"),
        )
    op.create_index(
        "ix_games_fingerprint",
        "games",
        ["fingerprint"],
        unique=True,
        sqlite_where=sa.text("fingerprint IS NOT NULL"),
    )
    op.create_table(
        "players",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("folded", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", "source", name=op.f("pk_players")),
        sqlite_with_rowid=False,
    )
