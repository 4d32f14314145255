"""Making, showing and removing agents."""

import sqlalchemy as sa

from app.errors import ConflictError
from app.evaluation.model import Model
from app.learning.design import DEFAULT_DESIGNS
from app.schemas.agents import Agent, NewAgent
from app.schemas.common import Page, Paging
from app.services.history import weights_of
from app.services.ladder import RUNGS
from app.services.versions import Versions
from app.storage import agents, snapshots
from app.storage.agent_file import AgentFile
from app.storage.agents import StoredAgent
from app.storage.database import Database
from app.storage.snapshots import Snapshot
from app.storage.stock import STOCK_NAMES, stock_agent


def show_agent(connection: sa.Connection, agent: StoredAgent) -> Agent:
    return Agent.of(agent, weights_of(agent, snapshots.row_at(connection, agent, agent.version)))


def add_agent(connection: sa.Connection, new: AgentFile, stock: bool = False) -> StoredAgent:
    if new.name in RUNGS:
        raise ConflictError(f"{new.name} is a rung of the ladder.", "name_taken")
    agent = agents.insert(connection, *new, stock)
    first = Snapshot.of(new.model, 0, new.games_learned, "created")
    snapshots.append(connection, agent, [first], None)
    return agent


class Agents:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions

    def add_missing_stock(self) -> None:
        with self.database.read() as connection:
            missing = [name for name in STOCK_NAMES if not agents.find(connection, name)]
        for new in map(stock_agent, missing):
            with self.database.write() as connection:
                if not agents.find(connection, new.name):
                    add_agent(connection, new, stock=True)

    def create(self, request: NewAgent) -> Agent:
        model = Model.blank(request.features).with_weights(request.weights)
        design = request.applied_to(DEFAULT_DESIGNS[model.feature_set.name])
        new = AgentFile(request.name, request.description, model, design, 0)
        with self.database.write() as connection:
            return show_agent(connection, add_agent(connection, new))

    def get(self, name: str) -> Agent:
        with self.database.read() as connection:
            return show_agent(connection, agents.named(connection, name))

    def page(self, paging: Paging) -> Page[Agent]:
        with self.database.read() as connection:
            found, following = agents.page(connection, paging.limit, paging.cursor)
            return Page.of([show_agent(connection, agent) for agent in found], following)

    def go_back(self, name: str, version: int) -> Agent:
        """History is never rewritten: the old weights become a new version."""
        with self.database.write() as connection:
            agent = agents.named(connection, name)
            row = snapshots.row_at(connection, agent, version)
            model = self.versions.model_of(connection, agent, row)
            self.versions.add(connection, agent, model, row.games_learned, "restore")
            return show_agent(connection, agents.named(connection, name))

    def delete(self, name: str) -> None:
        with self.database.write() as connection:
            agent = agents.named(connection, name)
            if agent.stock:
                raise ConflictError(
                    f"{name} is a stock agent: it can be reset, not deleted.", "stock"
                )
            agents.delete(connection, agent.id)
