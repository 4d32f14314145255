"""Agents' chains of versions: loading any of them, and adding the next."""

import threading
from collections import OrderedDict

import sqlalchemy as sa

from app.evaluation.model import Model
from app.storage import snapshots
from app.storage.agents import StoredAgent
from app.storage.rows import Row
from app.storage.snapshots import Cause, Snapshot

CACHE_BYTES = 100 << 20
CACHE_MODELS = 256


class Versions:
    """Caches by snapshot id. Only what was read is cached, since a write may be rolled back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._models: OrderedDict[int, Model] = OrderedDict()

    def model(
        self, connection: sa.Connection, agent: StoredAgent, version: int | None = None
    ) -> Model:
        """By default the latest."""
        row = snapshots.row_at(connection, agent, agent.version if version is None else version)
        return self.model_of(connection, agent, row)

    def model_of(self, connection: sa.Connection, agent: StoredAgent, row: Row) -> Model:
        with self._lock:
            if row.id in self._models:
                self._models.move_to_end(row.id)
                return self._models[row.id]
        model = snapshots.load(connection, agent, row)
        with self._lock:
            self._models[row.id] = model
            held = sum(cached.weights.nbytes for cached in self._models.values())
            while held > CACHE_BYTES or len(self._models) > CACHE_MODELS:
                held -= self._models.popitem(last=False)[1].weights.nbytes
        return model

    def add(
        self,
        connection: sa.Connection,
        agent: StoredAgent,
        model: Model,
        games_learned: int,
        cause: Cause,
    ) -> int:
        """The agent must have been read in this transaction. Returns the new version."""
        previous = self.model(connection, agent)
        new = Snapshot.of(model, previous, agent.version + 1, games_learned, cause)
        snapshots.append(connection, agent, [new])
        return new.version
