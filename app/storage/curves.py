"""Queries on the points of runs' curves."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.storage.jobs import StoredJob
from app.storage.tables.jobs import curve_points


class CurvePoint(NamedTuple):
    version: int
    games_learned: int
    mean_squared_error: float | None
    held_out_error: float | None
    rating: float | None = None
    rating_low: float | None = None
    rating_high: float | None = None
    opponent: str | None = None
    wins: int = 0
    draws: int = 0
    losses: int = 0


column = curve_points.c
_POINTS = sa.select(*[column[name] for name in CurvePoint._fields])


def add(connection: sa.Connection, job: StoredJob, points: Sequence[CurvePoint]) -> None:
    owners = {"job_id": job.id, "agent_id": job.agent_id}
    if points:
        connection.execute(curve_points.insert(), [point._asdict() | owners for point in points])


def of_run(connection: sa.Connection, job_id: int, latest: int | None = None) -> list[CurvePoint]:
    query = _POINTS.where(column.job_id == job_id).order_by(column.id.desc()).limit(latest)
    return [CurvePoint(*row) for row in connection.execute(query)][::-1]


def of_agent(connection: sa.Connection, agent_id: int, first: int, last: int) -> list[CurvePoint]:
    query = _POINTS.where(column.agent_id == agent_id, column.version.between(first, last))
    return [CurvePoint(*row) for row in connection.execute(query.order_by("version", column.id))]


def latest_rating(connection: sa.Connection, agent_id: int) -> float | None:
    rated = column.agent_id == agent_id, column.rating.is_not(None)
    query = sa.select(column.rating).where(*rated).order_by(column.id.desc())
    rating: float | None = connection.scalar(query.limit(1))
    return rating
