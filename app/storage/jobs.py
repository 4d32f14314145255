"""Queries on jobs (runs and matches), and on the points of runs' curves."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from app.errors import NotFoundError
from app.storage.agents import StoredAgent
from app.storage.rows import LARGEST_ID, Select, page_of
from app.storage.tables.jobs import curve_points, jobs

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


class CurvePoint(NamedTuple):
    version: int
    games_learned: int
    mean_squared_error: float | None
    rating: float | None = None
    rating_low: float | None = None
    rating_high: float | None = None


_LATEST_REVISION = sa.select(sa.func.coalesce(sa.func.max(jobs.c.revision), 0))


def _all(connection: sa.Connection, query: Select) -> list[StoredJob]:
    return [StoredJob(**row._asdict()) for row in connection.execute(query)]


def with_id(connection: sa.Connection, kind: str, job_id: int) -> StoredJob:
    query = jobs.select().where(jobs.c.id == job_id, jobs.c.kind == kind)
    if 0 < job_id <= LARGEST_ID and (found := _all(connection, query)):
        return found[0]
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
    query = jobs.select().where(jobs.c.kind == kind)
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
    return StoredJob(**connection.execute(new.returning(jobs)).one()._asdict())


def update(connection: sa.Connection, job_id: int, **values: Any) -> StoredJob:
    change = jobs.update().where(jobs.c.id == job_id).returning(jobs)
    row = connection.execute(change.values(**values, revision=latest_revision(connection) + 1))
    return StoredJob(**row.one()._asdict())


def add_points(connection: sa.Connection, job: StoredJob, points: Sequence[CurvePoint]) -> None:
    owners = {"job_id": job.id, "agent_id": job.agent_id}
    if points:
        connection.execute(curve_points.insert(), [point._asdict() | owners for point in points])


def curve_of(connection: sa.Connection, job_id: int) -> list[CurvePoint]:
    query = sa.select(*[curve_points.c[name] for name in CurvePoint._fields])
    query = query.where(curve_points.c.job_id == job_id).order_by(curve_points.c.id)
    return [CurvePoint(*row) for row in connection.execute(query)]


def latest_rating(connection: sa.Connection, agent_id: int) -> float | None:
    rated = curve_points.c.agent_id == agent_id, curve_points.c.rating.is_not(None)
    query = sa.select(curve_points.c.rating).where(*rated).order_by(curve_points.c.id.desc())
    rating: float | None = connection.scalar(query.limit(1))
    return rating
