"""A guest's search of the library. It starts from the guest's few games, not from an index."""

import sqlalchemy as sa

from app.storage import ownership, players
from app.storage.rows import page_of
from app.storage.tables.agents import agents
from app.storage.tables.games import games

column = games.c


def find_guests_ids(
    connection: sa.Connection,
    guest: int,
    search: tuple[str | None, int | None, str | None, str | None],
    limit: int,
    cursor: int | None,
    newest_first: bool,
) -> tuple[list[int], int | None]:
    """A shared agent's practice games are found only when that agent is asked for."""
    player, agent_id, result, source = search
    learners = ownership.ids_of(guest, agents) if agent_id is None else [agent_id]
    practice = sa.select(column.id).where(column.agent_id.in_(learners), column.source == "run")
    candidates = sa.union_all(ownership.ids_of(guest, games), practice.correlate(None))
    query = sa.select(column.id).where(column.id.in_(candidates), *ownership.visible(games))
    if player and player.strip():
        most = 2 * ownership.MOST_OWNED["games"]
        names = [name for name, _ in players.matching(connection, player, most)]
        query = query.where(column.black.in_(names) | column.white.in_(names))
    if agent_id is not None:
        query = query.where((column.agent_id == agent_id) | (column.rival_id == agent_id))
    if result:
        query = query.where(sa.func.coalesce(column.result, "unfinished") == result)
    if source:
        query = query.where(column.source == source)
    rows, following = page_of(connection, query, column.id, limit, cursor, newest_first)
    return [row.id for row in rows], following
