"""A running job's view of its own row, and its share of the processor."""

import threading
import time
from typing import Any, Self

import sqlalchemy as sa

from app.services.jobs.turns import Turns
from app.storage import jobs
from app.storage.database import Database
from app.storage.jobs import StoredJob

LOOK_SECONDS = 0.04


class JobControl:
    def __init__(
        self, database: Database, job: StoredJob, closing: threading.Event, turns: Turns
    ) -> None:
        self.database, self.job, self._closing = database, job, closing
        self._turns, self._turn = turns, threading.Event()
        self._looked_at = 0.0
        self.idle_seconds = 0.0
        """Spent at rest, or waiting for a turn."""

    def __enter__(self) -> Self:
        self._turns.take(self._turn, first=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._turns.leave(self._turn)

    def should_halt(self) -> bool:
        """Cheap enough to ask after every game. Other jobs may have their turns meanwhile, so hold
        no transaction."""
        if self._turns.is_over(self._turn):
            self.rest(0)
        if time.monotonic() - self._looked_at > LOOK_SECONDS:
            with self.database.read() as connection:
                self.job = jobs.with_id(connection, self.job.kind, self.job.id)
            self._looked_at = time.monotonic()
        return self.job.wanted is not None or self._closing.is_set()

    def rest(self, seconds: float) -> None:
        began = time.monotonic()
        if seconds:
            self._turns.leave(self._turn)
            self._closing.wait(seconds)
        self._turns.take(self._turn, first=seconds > 0)
        self.idle_seconds += time.monotonic() - began

    def working_clock(self) -> float:
        """It stands still while the job is idle."""
        return time.monotonic() - self.idle_seconds

    def report(self, connection: sa.Connection, games_done: int, state: dict[str, Any]) -> None:
        self.job = jobs.update(connection, self.job.id, games_done=games_done, state=state)
