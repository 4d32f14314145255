"""People's results are added up as games end, and curves are thinned as they grow."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

RESULTS = """
    WITH results AS (
        SELECT games.id, agent_id, coalesce(guest_id, 0) AS guest_id, level, version,
            coalesce(aided, 0) AS aided,
            CASE WHEN result = 'draw' THEN 0 WHEN result = color THEN -1 ELSE 1 END AS sign
        FROM games LEFT JOIN guest_games USING (id)
        WHERE source = 'play' AND result IS NOT NULL AND agent_id IS NOT NULL
    )"""
FILL_STANDINGS = f"""{RESULTS}
    INSERT INTO standings (agent_id, guest_id, level, aided, sign, games)
    SELECT agent_id, guest_id, level, aided, sign, count(*) FROM results GROUP BY 1, 2, 3, 4, 5"""
FILL_RUNNING_TOTALS = f"""{RESULTS},
    seen AS (
        SELECT id, agent_id, 0 AS guest_id, sign FROM results WHERE version IS NULL
        UNION SELECT id, agent_id, guest_id, sign FROM results WHERE version IS NULL
    )
    INSERT INTO running_totals (agent_id, guest_id, number, game_id, sign, wins, draws)
    SELECT agent_id, guest_id, count(*) OVER so_far, id, sign,
        sum(sign = 1) OVER so_far, sum(sign = 0) OVER so_far
    FROM seen WINDOW so_far AS (PARTITION BY agent_id, guest_id ORDER BY id)"""


def upgrade() -> None:
    op.create_table(
        "standings",
        *_integers("agent_id", "guest_id", "level"),
        sa.Column("aided", sa.Boolean(), nullable=False),
        *_integers("sign", "games"),
        sa.ForeignKeyConstraint(
            ["agent_id"], ["agents.id"], "fk_standings_agent_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(
            "agent_id", "guest_id", "level", "aided", "sign", name="pk_standings"
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "running_totals",
        *_integers("agent_id", "guest_id", "number", "game_id", "sign", "wins", "draws"),
        sa.ForeignKeyConstraint(
            ["agent_id"], ["agents.id"], "fk_running_totals_agent_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], "fk_running_totals_game_id"),
        sa.PrimaryKeyConstraint("agent_id", "guest_id", "number", name="pk_running_totals"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_running_totals_game_id", "running_totals", ["game_id"])
    op.execute(FILL_STANDINGS)
    op.execute(FILL_RUNNING_TOTALS)

    op.drop_index("ix_curve_points_agent_id", "curve_points")
    for name, kind in ("level", sa.Integer), ("settled", sa.Boolean):
        op.add_column("curve_points", sa.Column(name, kind, nullable=False, server_default="0"))
    op.create_index(
        "ix_curve_points_shown", "curve_points", ["agent_id", "version", "level", "settled"]
    )
    op.create_index("ix_curve_points_waiting", "curve_points", ["agent_id", "settled", "level"])


def _integers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer(), nullable=False) for name in names]
