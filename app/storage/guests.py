"""Queries on the classroom link and its guests."""

import time
from hashlib import sha256

import sqlalchemy as sa

from app.storage import agents as agent_queries
from app.storage import games as game_queries
from app.storage.jobs import ACTIVE
from app.storage.ownership import count, ids_of, played_by_the_asker
from app.storage.prepared import Query
from app.storage.rows import Row
from app.storage.tables.agents import agents
from app.storage.tables.games import games
from app.storage.tables.guests import classroom_links, guests
from app.storage.tables.jobs import jobs
from app.storage.tables.move_tables import move_tables

_BY_COOKIE = Query(guests.select().where(guests.c.cookie_hash == sa.bindparam("hash")))


def link(connection: sa.Connection) -> Row | None:
    return connection.execute(classroom_links.select()).first()


def set_link(connection: sa.Connection, secret: str | None) -> None:
    """Every guest is locked out until they bring the new secret."""
    connection.execute(classroom_links.delete())
    if secret:
        connection.execute(classroom_links.insert(), {"secret": secret})


def everyone(connection: sa.Connection) -> list[Row]:
    return list(connection.execute(guests.select().order_by(guests.c.id)))


def with_cookie(connection: sa.Connection, cookie: str) -> Row | None:
    return _BY_COOKIE.first(connection, hash=_hash(cookie))


def insert(connection: sa.Connection, cookie: str, link_id: int) -> int:
    new = guests.insert().values(cookie_hash=_hash(cookie), link_id=link_id, created_at=time.time())
    return int(connection.execute(new.returning(guests.c.id)).scalar_one())


def admit(connection: sa.Connection, guest: int, link_id: int | None) -> None:
    """With no link, the guest is locked out."""
    connection.execute(guests.update().where(guests.c.id == guest).values(link_id=link_id))


def agent_names(connection: sa.Connection, guest: int) -> list[str]:
    query = sa.select(agents.c.name).where(agents.c.id.in_(ids_of(guest, agents)))
    return list(connection.scalars(query.order_by(agents.c.id)))


def unfinished_game(connection: sa.Connection) -> int | None:
    query = sa.select(games.c.id, games.c.agent_id).order_by(games.c.id.desc())
    query = query.where(games.c.source == "play", games.c.result.is_(None), played_by_the_asker())
    with connection.execute(query) as rows:
        return next((row.id for row in rows if row.agent_id), None)


def practice_games(connection: sa.Connection, guest: int) -> int:
    own = games.c.agent_id.in_(ids_of(guest, agents)), games.c.source == "run"
    return count(connection, sa.select(games.c.id).where(*own))


def active_jobs(connection: sa.Connection, guest: int) -> list[Row]:
    own = jobs.c.id.in_(ids_of(guest, jobs)), jobs.c.status.in_(ACTIVE)
    return list(connection.execute(sa.select(jobs.c.kind, jobs.c.id).where(*own)))


def delete(connection: sa.Connection, guest: int) -> None:
    """With all that they own, which would otherwise become shared."""
    game_queries.delete(connection, connection.scalars(ids_of(guest, games)).all())
    for table in (jobs, move_tables):
        connection.execute(table.delete().where(table.c.id.in_(ids_of(guest, table))))
    for agent_id in connection.scalars(ids_of(guest, agents)).all():
        agent_queries.delete(connection, agent_id)
    connection.execute(guests.delete().where(guests.c.id == guest))


def _hash(cookie: str) -> bytes:
    return sha256(cookie.encode()).digest()
