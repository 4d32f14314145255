"""Queries on an agent's finished games, as plain rows."""

from collections.abc import Iterator

import sqlalchemy as sa

from app.storage import ownership
from app.storage.rows import Row
from app.storage.tables.games import games

GAME_COLUMNS = ("id", "source", "color", "result", "reason", "lesson_version", "start_fen", "moves")


def finished_games(connection: sa.Connection, agent_id: int) -> Iterator[Row]:
    query = sa.select(*[games.c[name] for name in GAME_COLUMNS]).order_by(games.c.id)
    own = games.c.agent_id == agent_id, games.c.result.is_not(None)
    return iter(connection.execute(query.where(*own, *ownership.visible(games))))


def against_people(connection: sa.Connection, agent_id: int) -> list[Row]:
    """Oldest first, with `sign` 1 where the agent won. Past versions' games do not count."""
    column = games.c
    sign = sa.case((column.result == "draw", 0), (column.result == column.color, -1), else_=1)
    query = sa.select(column.id, column.lesson_version, column.created_at, sign.label("sign"))
    query = query.where(column.agent_id == agent_id, column.source == "play")
    query = query.where(column.result.is_not(None), column.version.is_(None))
    return list(connection.execute(query.where(*ownership.visible(games)).order_by(column.id)))
