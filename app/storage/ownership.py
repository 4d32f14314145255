"""Whose each row is, and so what a guest's queries find.

While `acting_guest` is set, a new row is claimed in the transaction that makes it, and the rows
that the guest may not see do not exist. For the token's holder it is unset, and costs no query.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

import sqlalchemy as sa

from app.errors import ForbiddenError
from app.storage.prepared import Prepared
from app.storage.tables.agents import agents
from app.storage.tables.games import games, lessons, players
from app.storage.tables.guests import CLAIMS, guests
from app.storage.tables.jobs import jobs

Condition = sa.ColumnElement[bool]
Guest = int | sa.BindParameter[int]

MOST_OWNED = {"agents": 8, "games": 1000, "jobs": 500, "move_tables": 5}
MOST_ACTIVE_JOBS, MOST_ACTIVE_JOBS_IN_CLASS = 4, 160
ALL_GUESTS = 0
"""As an audience. No guest has this id."""

acting_guest: ContextVar[int | None] = ContextVar("acting_guest", default=None)
_OWNER = {
    name: Prepared(sa.select(claims.c.guest_id).where(claims.c.id == sa.bindparam("row")))
    for name, claims in CLAIMS.items()
}


@contextmanager
def acting_as(guest: int | None) -> Iterator[None]:
    before = acting_guest.set(guest)
    try:
        yield
    finally:
        acting_guest.reset(before)


def over_cap(sentence: str) -> ForbiddenError:
    return ForbiddenError(sentence, "guest_cap")


def ids_of(guest: Guest, table: sa.Table) -> sa.Select[Any]:
    claims = CLAIMS[table.name]
    return sa.select(claims.c.id).where(claims.c.guest_id == guest)


def count(connection: sa.Connection, query: sa.Select[Any]) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(query.subquery())).scalar_one()


def guest_of(connection: sa.Connection, table: sa.Table, row_id: int) -> int | None:
    guest: int | None = _OWNER[table.name].scalar(connection, row=row_id)
    return guest


def claim(connection: sa.Connection, table: sa.Table, ids: Iterable[int]) -> None:
    guest = acting_guest.get()
    if guest is None or not (rows := [{"id": id_, "guest_id": guest} for id_ in ids]):
        return
    if not connection.scalar(sa.select(guests.c.id).where(guests.c.id == guest)):
        raise ForbiddenError("The teacher has removed this guest.", "link_required")
    most = MOST_OWNED[table.name]
    if count(connection, ids_of(guest, table)) + len(rows) > most:
        remedy = "Ask the teacher to remove this guest" if table is jobs else "Delete one first"
        raise over_cap(f"A guest can keep {most:,} {table.name.replace('_', ' ')}. {remedy}.")
    connection.execute(CLAIMS[table.name].insert(), rows)


def check_room_for_a_job(connection: sa.Connection) -> None:
    if (guest := acting_guest.get()) is None:
        return
    query = sa.select(CLAIMS["jobs"].c.guest_id).join(jobs)
    owners = connection.scalars(query.where(jobs.c.status.in_(("queued", "running")))).all()
    if owners.count(guest) >= MOST_ACTIVE_JOBS:
        raise over_cap(
            f"A guest can have {MOST_ACTIVE_JOBS} jobs going at once. Pause one, or let it end."
        )
    if len(owners) >= MOST_ACTIVE_JOBS_IN_CLASS:
        raise over_cap(f"The class has {len(owners)} jobs going already. Try again in a moment.")


def visible(table: sa.Table) -> list[Condition]:
    """Conditions for a query on the table. For the token's holder there are none."""
    guest = acting_guest.get()
    return [] if guest is None else [_visible_to(guest, table)]


def hides(connection: sa.Connection, table: sa.Table, row_id: int) -> bool:
    if (guest := acting_guest.get()) is None:
        return False
    return _seen(table).scalar(connection, guest=guest, row=row_id) is None


@cache
def _seen(table: sa.Table) -> Prepared:
    is_visible = _visible_to(sa.bindparam("guest"), table)
    return Prepared(sa.select(table.c.id).where(table.c.id == sa.bindparam("row"), is_visible))


def played_by_the_asker() -> Condition:
    """Unlike `visible`, this also keeps guests' games from the token's holder."""
    guest = acting_guest.get()
    if guest is None:
        return games.c.id.not_in(sa.select(CLAIMS["games"].c.id))
    return games.c.id.in_(ids_of(guest, games))


def guests_by_agent(connection: sa.Connection) -> dict[int, int]:
    return {row.id: row.guest_id for row in connection.execute(CLAIMS["agents"].select())}


def audience_of_job(connection: sa.Connection, job_id: int) -> int | None:
    """The guest who can see it, or `ALL_GUESTS`, or None."""
    if guest := guest_of(connection, jobs, job_id):
        return guest
    run = sa.select(jobs.c.agent_id).where(jobs.c.id == job_id, jobs.c.kind == "run")
    agent_id = connection.scalar(run)
    return agent_id and (guest_of(connection, agents, agent_id) or ALL_GUESTS)


def _visible_to(guest: Guest, table: sa.Table) -> Condition:
    if table is lessons:
        return sa.exists().where(games.c.id == lessons.c.game_id, _visible_to(guest, games))
    if table is players:
        own = games.c.id.in_(ids_of(guest, games))
        sides = (sa.select(side, games.c.source).where(own) for side in games.c["black", "white"])
        return sa.tuple_(players.c.name, players.c.source).in_(sa.union(*sides))
    if table is games or table is jobs:
        # A run and its practice games are seen by whoever sees its agent.
        is_run = table.c["source" if table is games else "kind"] == "run"
        has_agent = table.c.agent_id.is_not(None) & _not_anothers(guest, agents, table.c.agent_id)
        return table.c.id.in_(ids_of(guest, table)) | (is_run & has_agent)
    return _not_anothers(guest, table, table.c.id)


def _not_anothers(guest: Guest, table: sa.Table, key: sa.ColumnElement[Any]) -> Condition:
    claims = CLAIMS[table.name]
    return key.not_in(sa.select(claims.c.id).where(claims.c.guest_id != guest))
