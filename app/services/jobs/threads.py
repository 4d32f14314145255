"""Threads for jobs. Each guest has their own, so that nobody's job waits behind a guest's."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from app.storage import ownership
from app.storage.database import Database
from app.storage.jobs import StoredJob
from app.storage.tables.jobs import jobs

THREADS_A_GUEST = 2


class JobThreads:
    def __init__(self, database: Database, at_once: int) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._pools: dict[int | None, ThreadPoolExecutor] = {
            None: ThreadPoolExecutor(at_once, "job")
        }

    def submit(self, run: Callable[[StoredJob], None], job: StoredJob) -> None:
        """A guest's job sees only what that guest sees, whoever resumes it."""
        with self._database.read() as connection:
            guest = ownership.guest_of(connection, jobs, job.id)
        with self._lock:
            if guest not in self._pools:
                self._pools[guest] = ThreadPoolExecutor(
                    THREADS_A_GUEST, "guest-job", ownership.acting_guest.set, (guest,)
                )
            self._pools[guest].submit(run, job)

    def shutdown(self) -> None:
        for pool in list(self._pools.values()):
            pool.shutdown()
