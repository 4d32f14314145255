"""Queries on the points of runs' curves.

So that a chart reads about as much as it shows, points compete in heats. The extremes of a heat go
up a level, to meet those of other heats; the rest are `settled`, and shown only by finer charts.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import sqlalchemy as sa

from app.storage.jobs import StoredJob
from app.storage.prepared import Prepared
from app.storage.tables.jobs import curve_points

HEAT = 8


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
_OF_AGENT = column.agent_id == sa.bindparam("agent")
_IN_SPAN = _OF_AGENT, column.version.between(sa.bindparam("first"), sa.bindparam("last"))
_VERSION = sa.select(column.version).where(*_IN_SPAN).limit(1).correlate(None)
_ENDS = [_VERSION.order_by(it).scalar_subquery() for it in (column.version, column.version.desc())]
_REACHED = (column.level >= sa.bindparam("level")) | ~column.settled
_COUNT = Prepared(sa.select(sa.func.count()).where(*_IN_SPAN, _REACHED))
_SHOWN = Prepared(
    _POINTS.where(*_IN_SPAN, _REACHED | column.version.in_(_ENDS)).order_by(
        column.version, column.id
    )
)
_WAITING = Prepared(
    _POINTS.add_columns(column.id)
    .where(_OF_AGENT, ~column.settled, column.level == sa.bindparam("level"))
    .order_by(column.id)
)
_THIS = curve_points.update().where(column.id == sa.bindparam("point"))
_RAISE, _SETTLE = (
    Prepared(_THIS.values(level=column.level + 1)),
    Prepared(_THIS.values(settled=True)),
)


def extremes(points: Sequence[CurvePoint], places: range) -> set[int]:
    """Where the errors are highest, and the rating lowest and highest."""
    rated = sorted((rating, at) for at in places if (rating := points[at].rating) is not None)
    return {
        max(places, key=lambda at: points[at].mean_squared_error or 0),
        max(places, key=lambda at: points[at].held_out_error or 0),
        *(at for _, at in rated[:1] + rated[-1:]),
    }


def add(connection: sa.Connection, job: StoredJob, points: Sequence[CurvePoint]) -> None:
    owners = {"job_id": job.id, "agent_id": job.agent_id}
    if points:
        connection.execute(curve_points.insert(), [point._asdict() | owners for point in points])
        _hold_heats(connection, job.agent_id)


def _hold_heats(connection: sa.Connection, agent_id: int | None) -> None:
    for level in count():
        rows = _WAITING.run(connection, agent=agent_id, level=level).fetchall()
        if len(rows) < HEAT:
            return
        points = [CurvePoint(*row[:-1]) for row in rows]
        for end in range(HEAT, len(rows) + 1, HEAT):
            heat = range(end - HEAT, end)
            winners = extremes(points, heat)
            for at in heat:
                (_RAISE if at in winners else _SETTLE).run(connection, point=rows[at][-1])


def of_run(connection: sa.Connection, job_id: int, latest: int | None = None) -> list[CurvePoint]:
    query = _POINTS.where(column.job_id == job_id).order_by(column.id.desc()).limit(latest)
    return [CurvePoint(*row) for row in connection.execute(query)][::-1]


def of_agent(
    connection: sa.Connection, agent_id: int, first: int, last: int, enough: int
) -> list[CurvePoint]:
    """Every point of these versions; or, if they are many, the ends and `enough` extremes."""
    span, level = {"agent": agent_id, "first": first, "last": last}, 0
    finer = None
    while enough <= (coarser := _COUNT.scalar(connection, **span, level=level + 1)) != finer:
        level, finer = level + 1, coarser
    return [CurvePoint(*row) for row in _SHOWN.run(connection, **span, level=level)]


def latest_rating(connection: sa.Connection, agent_id: int) -> float | None:
    rated = column.agent_id == agent_id, column.rating.is_not(None)
    query = sa.select(column.rating).where(*rated).order_by(column.id.desc())
    rating: float | None = connection.scalar(query.limit(1))
    return rating
