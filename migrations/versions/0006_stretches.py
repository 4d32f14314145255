"""Summaries of snapshots."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "stretches",
        sa.Column(
            "agent_id", sa.Integer, sa.ForeignKey("agents.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("level", sa.Integer, primary_key=True),
        sa.Column("last_version", sa.Integer, primary_key=True),
        sa.Column("first_version", sa.Integer, nullable=False),
        sa.Column("extremes", sa.LargeBinary, nullable=False),
    )
