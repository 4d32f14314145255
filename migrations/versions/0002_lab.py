"""More measures on curves, agents' former designs, and experiments' trials."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("curve_points", sa.Column("held_out_error", sa.Float()))
    op.add_column("curve_points", sa.Column("opponent", sa.Text()))
    for name in ("wins", "draws", "losses"):
        op.add_column(
            "curve_points", sa.Column(name, sa.Integer(), nullable=False, server_default="0")
        )
    op.create_table(
        "former_designs",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column(
            "agent_id", sa.Integer(), sa.ForeignKey("agents.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("last_version", sa.Integer(), nullable=False),
        sa.Column("design", sa.JSON(), nullable=False),
    )
    op.create_index("ix_former_designs_agent_id", "former_designs", ["agent_id"])
    op.create_table(
        "trials",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column(
            "job_id", sa.Integer(), sa.ForeignKey("jobs.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("result", sa.JSON(), nullable=False),
    )
    op.create_index("ix_trials_job_id", "trials", ["job_id"])
