"""Queries on agents."""

import time
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa

from app.errors import ConflictError, NotFoundError
from app.evaluation.catalog import FEATURE_SETS
from app.evaluation.feature_set import FeatureSet
from app.evaluation.model import Model
from app.learning.blueprint import shaped
from app.learning.design import Design
from app.notation.typed_text import quoted
from app.storage import ownership
from app.storage.rows import Row, page_of
from app.storage.tables.agents import agents, former_designs
from app.storage.tables.games import games


@dataclass(frozen=True)
class StoredAgent:
    id: int
    name: str
    description: str
    feature_set: FeatureSet
    feature_names: tuple[str, ...]
    design: Design
    stock: bool
    frozen: bool
    version: int
    games_learned: int
    revision: int
    """Grows with every change to the agent."""
    created_at: float


_BY_NAME = agents.select().where(agents.c.name == sa.bindparam("name"))
_BY_ID = agents.select().where(agents.c.id == sa.bindparam("id"))


def _stored(row: Row) -> StoredAgent:
    design = Design(**row.design)
    parsed: dict[str, Any] = {
        "feature_set": shaped(FEATURE_SETS[row.feature_set], design),
        "feature_names": tuple(row.feature_names),
        "design": design,
    }
    return StoredAgent(**row._asdict() | parsed)


def find(connection: sa.Connection, name: str) -> StoredAgent | None:
    row = connection.execute(_BY_NAME, {"name": name}).first() if name.isascii() else None
    return _stored(row) if row else None


def named(connection: sa.Connection, name: str) -> StoredAgent:
    if (agent := find(connection, name)) and not ownership.hides(connection, agents, agent.id):
        return agent
    raise NotFoundError(f"There is no agent {quoted(name)}.", "unknown_agent")


def with_id(connection: sa.Connection, agent_id: int | None) -> StoredAgent:
    """The agent of a game or a job, which may have been deleted since."""
    if row := connection.execute(_BY_ID, {"id": agent_id}).first():
        return _stored(row)
    raise ConflictError("The agent has been deleted.", "agent_deleted")


def page(
    connection: sa.Connection, limit: int, cursor: int | None
) -> tuple[list[StoredAgent], int | None]:
    query = agents.select().where(*ownership.visible(agents))
    rows, following = page_of(connection, query, agents.c.id, limit, cursor, False)
    return [_stored(row) for row in rows], following


def revisions(connection: sa.Connection) -> dict[tuple[int, str], int]:
    rows = connection.execute(sa.select(agents.c.id, agents.c.name, agents.c.revision))
    return {(row.id, row.name): row.revision for row in rows}


def insert(
    connection: sa.Connection,
    name: str,
    description: str,
    model: Model,
    design: Design,
    games_learned: int,
    stock: bool,
) -> StoredAgent:
    """The caller adds its first snapshot."""
    if find(connection, name):
        raise ConflictError(f"There is already an agent named {name}.", "name_taken")
    connection.execute(
        agents.insert().values(
            name=name,
            description=description,
            feature_set=model.feature_set.name,
            feature_names=model.names,
            design=asdict(design),
            stock=stock,
            frozen=False,
            version=0,
            games_learned=games_learned,
            revision=0,
            created_at=time.time(),
        )
    )
    agent = named(connection, name)
    ownership.claim(connection, agents, [agent.id])
    return agent


def update(connection: sa.Connection, agent_id: int, **values: Any) -> None:
    change = agents.update().where(agents.c.id == agent_id)
    connection.execute(change.values(**values, revision=agents.c.revision + 1))


def redesign(connection: sa.Connection, agent: StoredAgent, design: Design) -> None:
    former = {"agent_id": agent.id, "last_version": agent.version, "design": asdict(agent.design)}
    connection.execute(former_designs.insert(), former)
    update(connection, agent.id, design=asdict(design))


def design_behind(connection: sa.Connection, agent: StoredAgent, version: int) -> Design:
    """The design that the agent had when this version was made."""
    former = former_designs.c
    query = sa.select(former.design).where(former.agent_id == agent.id)
    found = connection.scalar(query.where(former.last_version >= version).order_by(former.id))
    return Design(**found) if found else agent.design


def delete(connection: sa.Connection, agent_id: int) -> None:
    """Its practice games go with it. People's games stay."""
    connection.execute(games.delete().where(games.c.agent_id == agent_id, games.c.source == "run"))
    connection.execute(agents.delete().where(agents.c.id == agent_id))
