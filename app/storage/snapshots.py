"""Queries on snapshots: an agent's weights at each kept version.

Weights with no name are stored as differences from the snapshot before. When the differences since
the last whole snapshot outweigh it, the next is whole again, so a load never reads much more than
twice a model's size.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from app.errors import ConflictError, NotFoundError, UnavailableError
from app.evaluation.model import Model
from app.storage import agents, stretches
from app.storage.agents import StoredAgent
from app.storage.prepared import Prepared, Query, inserting
from app.storage.rows import Row, page_of
from app.storage.tables.agents import snapshots
from app.storage.weights import apply_tables, merge_tables, pack, pack_tables, unpack

Cause = Literal["created", "lesson", "run", "edit", "restore"]
SHORTEST_CHAIN_BYTES = 1 << 20
"""Differences this small load at once, however small the whole snapshot is."""


class Snapshot(NamedTuple):
    version: int
    games_learned: int
    cause: Cause
    named: bytes
    tables: bytes | None
    """The entries that differ from the snapshot before."""
    provisional: bool = False
    """A run's latest weights, which its next commit will replace."""

    @classmethod
    def of(
        cls, model: Model, previous: Model | None, version: int, games_learned: int, cause: Cause
    ) -> "Snapshot":
        tables = pack_tables(model, previous) if model.feature_set.has_unnamed else None
        return cls(version, games_learned, cause, pack(model.weights[: model.named_size]), tables)


column = snapshots.c
_LIGHT = sa.select(*[field for field in column if field is not column.tables])
_OF_AGENT = _LIGHT.where(column.agent_id == sa.bindparam("agent"))
_AT = Query(_OF_AGENT.where(column.version == sa.bindparam("at")))
_LATEST = Query(_OF_AGENT.order_by(column.version.desc()).limit(1))
_INSERT = inserting(snapshots, column.id)
_DELETE = Prepared(snapshots.delete().where(column.id == sa.bindparam("id")))


def row_at(connection: sa.Connection, agent: StoredAgent, version: int) -> Row:
    if row := _AT.first(connection, agent=agent.id, at=version):
        return row
    own = sa.select(column.version).where(column.agent_id == agent.id).limit(1)
    neighbours = [
        *connection.scalars(own.where(column.version < version).order_by(column.version.desc())),
        *connection.scalars(own.where(column.version > version).order_by(column.version)),
    ]
    if not neighbours:
        raise ConflictError("The agent has been deleted.", "agent_deleted")
    nearest = min(neighbours, key=lambda kept: abs(kept - version))
    state = "does not exist" if version > agent.version else "was not kept"
    raise NotFoundError(
        f"Version {version} of {agent.name} {state}. The nearest is {nearest}.", "unknown_version"
    )


def _blobs(connection: sa.Connection, agent: StoredAgent, first: int, last: int) -> Iterable[bytes]:
    chain = column.agent_id == agent.id, column.version.between(first, last)
    return connection.scalars(sa.select(column.tables).where(*chain).order_by(column.version))


def load(connection: sa.Connection, agent: StoredAgent, row: Row) -> Model:
    if row.feature_version != agent.feature_set.version:
        raise UnavailableError(f"{agent.name} was made by a newer Crownhead. Upgrade to use it.")
    model = Model.of_zeros(agent.feature_set, agent.feature_names)
    model.weights[: model.named_size] = unpack(row.named)
    if row.base_version is not None:
        for blob in _blobs(connection, agent, row.base_version, row.version):
            apply_tables(model.weights, blob)
    return model


def append(connection: sa.Connection, agent: StoredAgent, new: Sequence[Snapshot]) -> int:
    """Returns the id of the last. A run's snapshot replaces a provisional one before it."""
    latest = _LATEST.first(connection, agent=agent.id)
    replaced = latest if latest and latest.provisional and new[0].cause == "run" else None
    owner = {"agent_id": agent.id, "feature_version": agent.feature_set.version}
    for snapshot in new:
        row = snapshot._asdict() | owner | {"base_version": None, "chain_bytes": None}
        if agent.feature_set.has_unnamed:
            row |= _table_columns(connection, agent, row, replaced if snapshot is new[0] else None)
        snapshot_id = _INSERT.run(connection, **row).lastrowid
    if replaced:
        _DELETE.run(connection, id=replaced.id)
    stretches.extend(connection, agent, settled=new[-1].version - 1)
    agents.advance(connection, agent.id, new[-1].version, new[-1].games_learned)
    assert snapshot_id
    return snapshot_id


def _table_columns(
    connection: sa.Connection, agent: StoredAgent, new: dict[str, Any], replaced: Row | None
) -> dict[str, Any]:
    parent, tables = _LATEST.first(connection, agent=agent.id), new["tables"]
    whole = {"base_version": new["version"], "chain_bytes": 0}
    if parent is None:
        return whole
    chain_bytes = parent.chain_bytes
    if replaced:
        [inherited] = _blobs(connection, agent, replaced.version, replaced.version)
        is_whole = replaced.base_version == replaced.version
        tables = merge_tables([inherited, tables], is_whole)
        if is_whole:
            return whole | {"tables": tables}
        chain_bytes -= len(inherited)
    chain_bytes += len(tables)
    base = column.agent_id == agent.id, column.version == parent.base_version
    base_bytes = connection.execute(sa.select(sa.func.length(column.tables)).where(*base))
    if chain_bytes <= max(base_bytes.scalar_one(), SHORTEST_CHAIN_BYTES):
        return {"base_version": parent.base_version, "chain_bytes": chain_bytes, "tables": tables}
    chain = _blobs(connection, agent, parent.base_version, parent.version)
    return whole | {"tables": merge_tables([*chain, new["tables"]], whole=True)}


def pin(connection: sa.Connection, row: Row) -> None:
    """Something now refers to this snapshot, so no run may replace it."""
    if row.provisional:
        connection.execute(snapshots.update().where(column.id == row.id).values(provisional=False))


def page(
    connection: sa.Connection, agent: StoredAgent, limit: int, cursor: int | None
) -> tuple[list[Row], int | None]:
    query = _LIGHT.where(column.agent_id == agent.id)
    return page_of(connection, query, column.version, limit, cursor, newest_first=False)
