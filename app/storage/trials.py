"""Queries on trials. A trial is one arm of an experiment, on one seed."""

from typing import Any

import sqlalchemy as sa

from app.storage.tables.jobs import trials


def add(connection: sa.Connection, job_id: int, result: dict[str, Any]) -> None:
    connection.execute(trials.insert().values(job_id=job_id, result=result))


def of_experiment(connection: sa.Connection, job_id: int) -> list[dict[str, Any]]:
    query = sa.select(trials.c.result).where(trials.c.job_id == job_id)
    return list(connection.scalars(query.order_by(trials.c.id)))
