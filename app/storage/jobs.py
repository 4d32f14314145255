"""Queries on jobs."""

import time
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from app.errors import NotFoundError
from app.storage import ownership
from app.storage.agents import StoredAgent
from app.storage.prepared import Prepared, Query
from app.storage.rows import LARGEST_ID, Row, page_of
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


_LATEST_REVISION = Prepared(sa.select(sa.func.coalesce(sa.func.max(jobs.c.revision), 0)))
_BY_ID = Query(
    jobs.select().where(jobs.c.id == sa.bindparam("job"), jobs.c.kind == sa.bindparam("kind"))
)
_ACTIVE = Query(jobs.select().where(sa.or_(*(jobs.c.status == status for status in ACTIVE))))
_CHANGED_SINCE = Query(jobs.select().where(jobs.c.revision > sa.bindparam("revision")))
_UPDATE = jobs.update().where(jobs.c.id == sa.bindparam("job")).returning(jobs)


def _stored(rows: list[Row]) -> list[StoredJob]:
    return [StoredJob(**row._asdict()) for row in rows]


def with_id(connection: sa.Connection, kind: str, job_id: int) -> StoredJob:
    may_exist = 0 < job_id <= LARGEST_ID and not ownership.hides(connection, jobs, job_id)
    if may_exist and (row := _BY_ID.first(connection, job=job_id, kind=kind)):
        return StoredJob(**row._asdict())
    raise NotFoundError(f"There is no such {kind}.", f"unknown_{kind}")


def active(connection: sa.Connection) -> list[StoredJob]:
    return _stored(_ACTIVE.all(connection))


def latest_revision(connection: sa.Connection) -> int:
    return int(_LATEST_REVISION.scalar(connection))


def changed_since(connection: sa.Connection, revision: int) -> list[StoredJob]:
    return _stored(_CHANGED_SINCE.all(connection, revision=revision))


def page(
    connection: sa.Connection, kind: str, agent_id: int | None, limit: int, cursor: int | None
) -> tuple[list[StoredJob], int | None]:
    query = jobs.select().where(jobs.c.kind == kind, *ownership.visible(jobs))
    if agent_id is not None:
        query = query.where(jobs.c.agent_id == agent_id)
    rows, following = page_of(connection, query, jobs.c.id, limit, cursor)
    return _stored(rows), following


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
