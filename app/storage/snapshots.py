"""Queries on snapshots: an agent's weights at each kept version.

A model with tables is stored as differences from the snapshot before. When the differences since
the last whole snapshot outweigh it, the next is whole again, so a load never reads much more than
twice a model's size.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
import sqlalchemy as sa

from app.compiled.records import Floats
from app.errors import NotFoundError, UnavailableError
from app.evaluation.model import Model
from app.storage import agents
from app.storage.agents import StoredAgent
from app.storage.rows import Row, page_of
from app.storage.tables.agents import snapshots
from app.storage.weights import apply_tables, pack, pack_tables, unpack

Cause = Literal["created", "lesson", "run", "edit", "restore"]


class Snapshot(NamedTuple):
    version: int
    games_learned: int
    cause: Cause
    named: Floats
    model: Model | None = None
    """Needed only if it has tables."""
    provisional: bool = False
    """A run's latest weights, which its next commit will replace."""

    @classmethod
    def of(
        cls, model: Model, version: int, games_learned: int, cause: Cause, provisional: bool = False
    ) -> "Snapshot":
        """Takes copies, so a learner may go on changing the model."""
        whole = model.copy() if model.feature_set.has_tables else None
        named = model.weights[: model.named_size].copy()
        return cls(version, games_learned, cause, named, whole, provisional)


column = snapshots.c
_LIGHT = sa.select(*[field for field in column if field is not column.tables])
_AT = _LIGHT.where(column.agent_id == sa.bindparam("agent"), column.version == sa.bindparam("at"))


def row_at(connection: sa.Connection, agent: StoredAgent, version: int) -> Row:
    if row := connection.execute(_AT, {"agent": agent.id, "at": version}).first():
        return row
    own = sa.select(column.version).where(column.agent_id == agent.id).limit(1)
    neighbours = [
        *connection.scalars(own.where(column.version < version).order_by(column.version.desc())),
        *connection.scalars(own.where(column.version > version).order_by(column.version)),
    ]
    nearest = min(neighbours, key=lambda kept: abs(kept - version))
    state = "does not exist" if version > agent.version else "was not kept"
    raise NotFoundError(
        f"Version {version} of {agent.name} {state}. The nearest is {nearest}.", "unknown_version"
    )


def latest_row(connection: sa.Connection, agent: StoredAgent) -> Row:
    query = _LIGHT.where(column.agent_id == agent.id).order_by(column.version.desc())
    return connection.execute(query.limit(1)).one()


def load(connection: sa.Connection, agent: StoredAgent, row: Row) -> Model:
    if row.feature_version != agent.feature_set.version:
        raise UnavailableError(f"{agent.name} was made by a newer Crownhead. Upgrade to use it.")
    model = Model.of_zeros(agent.feature_set, agent.feature_names)
    model.weights[: model.named_size] = unpack(row.named)
    if row.base_version is not None:
        chain = sa.select(column.tables).where(
            column.agent_id == agent.id, column.version.between(row.base_version, row.version)
        )
        for blob in connection.scalars(chain.order_by(column.version)):
            apply_tables(model.weights, blob)
    return model


def append(
    connection: sa.Connection, agent: StoredAgent, new: Sequence[Snapshot], previous: Model | None
) -> None:
    """Lengthen the agent's chain. `previous` is the model of its latest snapshot."""
    rows = [
        {
            "agent_id": agent.id,
            "version": snapshot.version,
            "games_learned": snapshot.games_learned,
            "feature_version": agent.feature_set.version,
            "cause": snapshot.cause,
            "provisional": snapshot.provisional,
            "named": pack(snapshot.named),
        }
        for snapshot in new
    ]
    if agent.feature_set.has_tables:
        for row, snapshot in zip(rows, new, strict=True):
            row |= _table_columns(connection, agent, snapshot, previous)
            connection.execute(snapshots.insert(), row)
            previous = snapshot.model
    else:
        connection.execute(snapshots.insert(), rows)
    agents.update(
        connection, agent.id, version=new[-1].version, games_learned=new[-1].games_learned
    )


def _table_columns(
    connection: sa.Connection, agent: StoredAgent, snapshot: Snapshot, previous: Model | None
) -> dict[str, Any]:
    assert snapshot.model is not None
    if previous is not None:
        parent, difference = latest_row(connection, agent), pack_tables(snapshot.model, previous)
        base = (column.agent_id == agent.id) & (column.version == parent.base_version)
        base_bytes = connection.execute(sa.select(sa.func.length(column.tables)).where(base))
        chain_bytes = parent.chain_bytes + len(difference)
        if chain_bytes <= base_bytes.scalar_one():
            return {
                "base_version": parent.base_version,
                "chain_bytes": chain_bytes,
                "tables": difference,
            }
    whole = pack_tables(snapshot.model, None)
    return {"base_version": snapshot.version, "chain_bytes": 0, "tables": whole}


def pin(connection: sa.Connection, row: Row) -> None:
    """Something now refers to this snapshot, so no run may replace it."""
    if row.provisional:
        connection.execute(snapshots.update().where(column.id == row.id).values(provisional=False))


def drop_provisional(connection: sa.Connection, agent: StoredAgent) -> None:
    """Only the latest can go, since later differences build on the others."""
    latest = column.agent_id == agent.id, column.version == agent.version
    connection.execute(snapshots.delete().where(*latest, column.provisional))


def page(
    connection: sa.Connection, agent: StoredAgent, limit: int, cursor: int | None
) -> tuple[list[Row], int | None]:
    query = _LIGHT.where(column.agent_id == agent.id)
    return page_of(connection, query, column.version, limit, cursor, newest_first=False)


def history(connection: sa.Connection, agent: StoredAgent) -> Floats:
    """A row for each kept version: the version, the games learned, then the named weights."""
    query = sa.select(column.version, column.games_learned, column.named)
    rows = connection.execute(query.where(column.agent_id == agent.id).order_by(column.version))
    versions, games_learned, blobs = zip(*rows.all(), strict=True)
    weights = unpack(b"".join(blobs)).reshape(len(blobs), -1)
    return np.column_stack([versions, games_learned, weights])
