"""Who plays in a match or a tournament: the versions that it began with, also on resuming."""

from collections.abc import Iterable

import sqlalchemy as sa

from app.learning.arena import Entrant
from app.search.player import Limit
from app.services.ladder import RUNGS, agent_in_place_of_a_rung, entrant_named
from app.services.versions import Versions
from app.storage import agents, snapshots

Lineup = dict[str, list[int]]
"""Each agent's id and version, by name. Rungs never change, and are left out."""


def fix_lineup(connection: sa.Connection, names: Iterable[str]) -> Lineup:
    """In a write transaction, since it keeps a run from replacing these versions."""
    lineup = {}
    for name in names:
        if name not in RUNGS:
            agent = agent_in_place_of_a_rung(connection, name)
            snapshots.pin(connection, snapshots.row_at(connection, agent, agent.version))
            lineup[name] = [agent.id, agent.version]
    return lineup


def entrant_in(
    connection: sa.Connection, versions: Versions, lineup: Lineup, name: str, limit: Limit
) -> Entrant:
    if name not in lineup:
        return entrant_named(connection, versions, name, limit)
    agent_id, version = lineup[name]
    return Entrant(versions.model(connection, agents.with_id(connection, agent_id), version), limit)
