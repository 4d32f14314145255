"""People's results against agents, added up. `guest_id` is 0 for the token's holder."""

import sqlalchemy as sa

from app.storage.tables.columns import metadata, owner, required

# Of one person's own games. `sign` is 1 where the agent won.
standings = sa.Table(
    "standings",
    metadata,
    owner("agent_id", "agents", primary_key=True),
    sa.Column("guest_id", sa.Integer, primary_key=True),
    sa.Column("level", sa.Integer, primary_key=True),
    sa.Column("aided", sa.Boolean, primary_key=True),
    sa.Column("sign", sa.Integer, primary_key=True),
    required("games", sa.Integer),
    sqlite_with_rowid=False,
)

# The agent's wins and draws after each of the games that one person can see.
running_totals = sa.Table(
    "running_totals",
    metadata,
    owner("agent_id", "agents", primary_key=True),
    sa.Column("guest_id", sa.Integer, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    # No cascade: the totals after a game that is deleted must be worked out again.
    sa.Column("game_id", sa.ForeignKey("games.id"), nullable=False, index=True),
    required("sign", sa.Integer),
    required("wins", sa.Integer),
    required("draws", sa.Integer),
    sqlite_with_rowid=False,
)
