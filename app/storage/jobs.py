"""Queries on jobs."""

import time
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from app.errors import NotFoundError
from app.storage import ownership
from app.storage.agents import StoredAgent
from app.storage.rows import LARGEST_ID, Select, page_of
from app.storage.tables.jobs import jobs

Status = Literal["queued", "running", "paused", "done", "stopped", "failed"]
Halt = Literal["paused", "stopped"]
ACTIVE = ("queued", "running")


@dataclass(frozen=True)
class StoredJob:
    id: int
    kind: str
    agent_id: int | None
    agent_name: str | None
    settings: dict[str, Any]
    status: Status
    wanted: Halt | None
    """Asked of the process that runs the job, which may be another."""
    process: str | None
    interrupted: bool
    games_done: int
    state: dict[str, Any]
    """Whatever its kind needs to show its progress, and to go on after a halt."""
    error: str | None
    revision: int
    """Grows across all jobs, so that one query finds those that have changed."""
    created_at: float


_LATEST_REVISION = sa.select(sa.func.coalesce(sa.func.max(jobs.c.revision), 0))
_BY_ID = jobs.select().where(jobs.c.id == sa.bindparam("job"), jobs.c.kind == sa.bindparam("of"))
_UPDATE = jobs.update().where(jobs.c.id == sa.bindparam("job")).returning(jobs)


def _all(connection: sa.Connection, query: Select) -> list[StoredJob]:
    return [StoredJob(**row._asdict()) for row in connection.execute(query)]


def with_id(connection: sa.Connection, kind: str, job_id: int) -> StoredJob:
    key = {"job": job_id, "of": kind}
    may_exist = 0 < job_id <= LARGEST_ID and not ownership.hides(connection, jobs, job_id)
    if may_exist and (row := connection.execute(_BY_ID, key).first()):
        return StoredJob(**row._asdict())
    raise NotFoundError(f"There is no such {kind}.", f"unknown_{kind}")


def active(connection: sa.Connection) -> list[StoredJob]:
    return _all(connection, jobs.select().where(jobs.c.status.in_(ACTIVE)))


def latest_revision(connection: sa.Connection) -> int:
    return int(connection.execute(_LATEST_REVISION).scalar_one())


def changed_since(connection: sa.Connection, revision: int) -> list[StoredJob]:
    return _all(connection, jobs.select().where(jobs.c.revision > revision))


def page(
    connection: sa.Connection, kind: str, agent_id: int | None, limit: int, cursor: int | None
) -> tuple[list[StoredJob], int | None]:
    query = jobs.select().where(jobs.c.kind == kind, *ownership.visible(jobs))
    if agent_id is not None:
        query = query.where(jobs.c.agent_id == agent_id)
    rows, following = page_of(connection, query, jobs.c.id, limit, cursor)
    return [StoredJob(**row._asdict()) for row in rows], following


def insert(
    connection: sa.Connection,
    kind: str,
    agent: StoredAgent | None,
    settings: dict[str, Any],
    state: dict[str, Any],
    process: str,
) -> StoredJob:
    new = jobs.insert().values(
        kind=kind,
        agent_id=agent.id if agent else None,
        agent_name=agent.name if agent else None,
        settings=settings,
        status="queued",
        process=process,
        interrupted=False,
        games_done=0,
        state=state,
        revision=latest_revision(connection) + 1,
        created_at=time.time(),
    )
    job = StoredJob(**connection.execute(new.returning(jobs)).one()._asdict())
    ownership.claim(connection, jobs, [job.id])
    return job


def update(connection: sa.Connection, job_id: int, **values: Any) -> StoredJob:
    change = values | {"job": job_id, "revision": latest_revision(connection) + 1}
    return StoredJob(**connection.execute(_UPDATE, change).one()._asdict())
