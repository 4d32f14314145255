"""Agents' versions as models: loading any of them, and keeping those in use."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

import sqlalchemy as sa

from app.evaluation.model import Model
from app.haste import take_time
from app.storage import agents, snapshots
from app.storage.agents import StoredAgent
from app.storage.database import Database
from app.storage.rows import Row

CACHE_BYTES = 400 << 20
"""Seven `patterns` models."""
CACHE_MODELS = 256
IDLE_SECONDS = 120.0
"""A model that nobody has used for so long is let go."""


class AgentVersion(NamedTuple):
    agent: StoredAgent
    version: int
    games_learned: int
    model: Model


class Versions:
    """Caches by snapshot id. Only what is committed is cached, since an id may be rolled back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loading_tables = threading.Lock()
        self._models: OrderedDict[int, tuple[Model, float]] = OrderedDict()
        """Each with the time of its latest use, oldest first."""
        self._is_watching = False

    def model(
        self, connection: sa.Connection, agent: StoredAgent, version: int | None = None
    ) -> Model:
        """By default the latest."""
        row = snapshots.row_at(connection, agent, agent.version if version is None else version)
        return self.model_of(connection, agent, row)

    def named(self, database: Database, name: str, version: int | None) -> AgentVersion:
        """By default the latest."""
        with database.read() as connection:
            agent = agents.named(connection, name)
            row = snapshots.row_at(connection, agent, agent.version if version is None else version)
            model = self.model_of(connection, agent, row)
        return AgentVersion(agent, row.version, row.games_learned, model)

    def model_of(self, connection: sa.Connection, agent: StoredAgent, row: Row) -> Model:
        if model := self.cached(row.id):
            return model
        if agent.feature_set.has_unnamed:
            take_time()
        # Those who want one large model at the same time share one loading of it.
        with self._loading_tables if agent.feature_set.has_unnamed else nullcontext():
            return self.cached(row.id) or self._keep(row.id, snapshots.load(connection, agent, row))

    def cached(self, snapshot_id: int) -> Model | None:
        with self._lock:
            if (found := self._models.pop(snapshot_id, None)) is None:
                return None
            self._models[snapshot_id] = found[0], time.monotonic()
            return found[0]

    @contextmanager
    def arriving(self, snapshot_id: int, model: Model) -> Iterator[None]:
        """Round the commit of a new snapshot, whose model then need not be loaded again."""
        with self._loading_tables if model.feature_set.has_unnamed else nullcontext():
            yield
            self._keep(snapshot_id, model)

    def _keep(self, snapshot_id: int, model: Model) -> Model:
        with self._lock:
            self._models[snapshot_id] = model, time.monotonic()
            held = sum(cached.weights.nbytes for cached, _ in self._models.values())
            while held > CACHE_BYTES or len(self._models) > CACHE_MODELS:
                held -= self._models.popitem(last=False)[1][0].weights.nbytes
            if not self._is_watching:
                self._is_watching = True
                threading.Thread(target=self._drop_idle, name="models", daemon=True).start()
        return model

    def _drop_idle(self) -> None:
        while True:
            time.sleep(IDLE_SECONDS / 4)
            since = time.monotonic() - IDLE_SECONDS
            with self._lock:
                self._models = OrderedDict(it for it in self._models.items() if it[1][1] > since)
                if not self._models:
                    self._is_watching = False
                    return
