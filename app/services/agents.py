"""Making, changing, showing and removing agents."""

from collections.abc import Callable

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError

from app.errors import ConflictError, InvalidError
from app.evaluation.model import Model
from app.schemas.agents import Agent, AgentChange, Fork, NewAgent, NewName, WeightEdit
from app.schemas.common import Page, Paging
from app.services.ladder import RUNGS
from app.services.versions import Versions
from app.services.views.history import weights_of
from app.storage import agents, snapshots
from app.storage.agent_file import AgentFile, read_agent_file, write_agent_file
from app.storage.agents import StoredAgent
from app.storage.database import Database
from app.storage.snapshots import Cause, Snapshot
from app.storage.stock import STOCK_NAMES, stock_agent


def show_agent(connection: sa.Connection, agent: StoredAgent) -> Agent:
    return Agent.of(agent, weights_of(agent, snapshots.row_at(connection, agent, agent.version)))


def check_can_learn(agent: StoredAgent) -> None:
    if agent.frozen:
        raise ConflictError(f"{agent.name} is frozen. Unfreeze it to change its weights.", "frozen")


def add_agent(connection: sa.Connection, new: AgentFile, stock: bool = False) -> StoredAgent:
    if new.name in RUNGS:
        raise ConflictError(f"{new.name} is a rung of the ladder.", "name_taken")
    agent = agents.insert(connection, *new, stock)
    first = Snapshot.of(new.model, None, 0, new.games_learned, "created")
    snapshots.append(connection, agent, [first])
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
        if missing:
            stock_agent.cache_clear()

    def create(self, request: NewAgent) -> Agent:
        return self._add(AgentFile(request.name, request.description, *request.build(), 0))

    def fork(self, name: str, request: Fork) -> Agent:
        """A new agent, whose version 0 is a version of this one."""
        parent, version = self._as_file(name, request.version)
        origin = f"Forked from version {version} of {name}."
        description = origin if request.description is None else request.description
        design = request.applied_to(parent.design)
        return self._add(parent._replace(name=request.name, description=description, design=design))

    def export(self, name: str, version: int | None = None) -> bytes:
        return write_agent_file(self._as_file(name, version)[0])

    def import_file(self, content: bytes, name: str | None = None) -> Agent:
        new = read_agent_file(content)
        try:
            name = TypeAdapter(NewName).validate_python(new.name if name is None else name)
        except ValidationError as error:
            raise InvalidError("Give the agent a name of 1-40 letters, digits, - or _.") from error
        return self._add(new._replace(name=name))

    def change(self, name: str, request: AgentChange) -> Agent:
        """A run that is going takes up the new settings at once."""
        with self.database.write() as connection:
            agent = agents.named(connection, name)
            if (design := request.applied_to(agent.design)) != agent.design:
                agents.redesign(connection, agent, design)
            changes = request.model_dump(include={"description", "frozen"}, exclude_none=True)
            agents.update(connection, agent.id, **changes)
            return show_agent(connection, agents.named(connection, name))

    def get(self, name: str) -> Agent:
        with self.database.read() as connection:
            return show_agent(connection, agents.named(connection, name))

    def page(self, paging: Paging) -> Page[Agent]:
        with self.database.read() as connection:
            found, following = agents.page(connection, paging.limit, paging.cursor)
            return Page.of([show_agent(connection, agent) for agent in found], following)

    def go_back(self, name: str, version: int) -> Agent:
        """History is never rewritten: the old weights become a new version."""

        def restored(connection: sa.Connection, agent: StoredAgent) -> tuple[Model, int]:
            row = snapshots.row_at(connection, agent, version)
            return self.versions.model_of(connection, agent, row), row.games_learned

        return self._add_version(name, "restore", restored)

    def edit_weights(self, name: str, request: WeightEdit) -> Agent:
        def edited(connection: sa.Connection, agent: StoredAgent) -> tuple[Model, int]:
            if request.version not in (None, agent.version):
                raise ConflictError(f"{name} is now at version {agent.version}.", "stale_version")
            model = self.versions.model(connection, agent).with_weights(request.weights)
            return model, agent.games_learned

        return self._add_version(name, "edit", edited)

    def delete(self, name: str) -> None:
        with self.database.write() as connection:
            agent = agents.named(connection, name)
            if agent.stock:
                raise ConflictError(
                    f"{name} is a stock agent: it can be reset, not deleted.", "stock"
                )
            agents.delete(connection, agent.id)

    def _add(self, new: AgentFile) -> Agent:
        with self.database.write() as connection:
            return show_agent(connection, add_agent(connection, new))

    def _add_version(
        self,
        name: str,
        cause: Cause,
        make: Callable[[sa.Connection, StoredAgent], tuple[Model, int]],
    ) -> Agent:
        with self.database.write() as connection:
            agent = agents.named(connection, name)
            check_can_learn(agent)
            model, games_learned = make(connection, agent)
            before = self.versions.model(connection, agent)
            new = Snapshot.of(model, before, agent.version + 1, games_learned, cause)
            snapshots.append(connection, agent, [new])
            return show_agent(connection, agents.named(connection, name))

    def _as_file(self, name: str, version: int | None) -> tuple[AgentFile, int]:
        agent, version, games_learned, model = self.versions.named(self.database, name, version)
        return AgentFile(name, agent.description, model, agent.design, games_learned), version
