"""Queries on agents."""

import json
import time
from dataclasses import asdict, dataclass
from functools import lru_cache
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
from app.storage.prepared import Prepared, Query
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


# The JSON is left as text, for `_shape` to look up.
_AGENTS = sa.select(
    *(
        sa.type_coerce(column, sa.Text).label(column.name)
        if isinstance(column.type, sa.JSON)
        else column
        for column in agents.c
    )
)
_BY_NAME = Query(_AGENTS.where(agents.c.name == sa.bindparam("name")))
_BY_ID = Query(_AGENTS.where(agents.c.id == sa.bindparam("id")))
_REVISIONS = Prepared(sa.select(agents.c.id, agents.c.name, agents.c.revision))
_ADVANCE = Prepared(
    agents.update()
    .where(agents.c.id == sa.bindparam("agent"))
    .values(version=sa.bindparam("to"), games_learned=sa.bindparam("games"))
    .values(revision=agents.c.revision + 1)
)


@lru_cache(maxsize=1024)
def _shape(feature_set: str, feature_names: str, design_json: str) -> dict[str, Any]:
    design = Design(**json.loads(design_json))
    return {
        "feature_set": shaped(FEATURE_SETS[feature_set], design),
        "feature_names": tuple(json.loads(feature_names)),
        "design": design,
    }


def _stored(row: Row) -> StoredAgent:
    return StoredAgent(**row._asdict() | _shape(row.feature_set, row.feature_names, row.design))


def find(connection: sa.Connection, name: str) -> StoredAgent | None:
    row = _BY_NAME.first(connection, name=name) if name.isascii() else None
    return _stored(row) if row else None


def named(connection: sa.Connection, name: str) -> StoredAgent:
    if (agent := find(connection, name)) and not ownership.hides(connection, agents, agent.id):
        return agent
    raise NotFoundError(f"There is no agent {quoted(name)}.", "unknown_agent")


def with_id(connection: sa.Connection, agent_id: int | None) -> StoredAgent:
    """The agent of a game or a job, which may have been deleted since."""
    if row := _BY_ID.first(connection, id=agent_id):
        return _stored(row)
    raise ConflictError("The agent has been deleted.", "agent_deleted")


def page(
    connection: sa.Connection, limit: int, cursor: int | None
) -> tuple[list[StoredAgent], int | None]:
    query = _AGENTS.where(*ownership.visible(agents))
    rows, following = page_of(connection, query, agents.c.id, limit, cursor, False)
    return [_stored(row) for row in rows], following


def revisions(connection: sa.Connection) -> dict[tuple[int, str], int]:
    return {(id_, name): revision for id_, name, revision in _REVISIONS.run(connection)}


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


def advance(connection: sa.Connection, agent_id: int, version: int, games_learned: int) -> None:
    _ADVANCE.run(connection, agent=agent_id, to=version, games=games_learned)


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
