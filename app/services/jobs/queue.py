"""Jobs: queued, run in threads, and paused, stopped or resumed from any process.

A halted job holds no thread. All that it needs to go on is in its row.
"""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.errors import ConflictError, CrownheadError, UnavailableError
from app.schemas.common import Page
from app.schemas.jobs import Job, JobFilter
from app.services.jobs.control import JobControl
from app.services.jobs.processes import Process
from app.services.jobs.threads import JobThreads
from app.services.jobs.turns import Turns
from app.storage import agents, jobs, ownership
from app.storage.agents import StoredAgent
from app.storage.database import Database
from app.storage.jobs import ACTIVE, Halt, StoredJob

JOBS_AT_ONCE = 8
MAX_ACTIVE_JOBS = 200
POLL_SECONDS = 0.02
HALT_WAIT_SECONDS = 10
log = logging.getLogger(__name__)


class JobKind(NamedTuple):
    work: Callable[[JobControl], bool]
    """Returns whether it finished, rather than halted. If no halt is wanted, it is called again."""
    show: Callable[[sa.Connection, StoredJob], Job]
    show_fully: Callable[[sa.Connection, StoredJob], Job] | None = None
    """With what is too long for a list or an event."""


class Jobs:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.kinds: dict[str, JobKind] = {}
        self._process = Process(database.path)
        self._threads = JobThreads(database, JOBS_AT_ONCE)
        self._turns = Turns()
        self._closing = threading.Event()
        self._unrecorded: dict[int, tuple[StoredJob, dict[str, Any]]] = {}
        self._recording = threading.Lock()

    def submit(
        self, kind: str, agent: StoredAgent | None, settings: dict[str, Any], state: dict[str, Any]
    ) -> Job:
        with self.database.write() as connection:
            self._make_room(connection)
            agent = agent and agents.with_id(connection, agent.id)
            job = jobs.insert(connection, kind, agent, settings, state, self._process.name)
            shown = self.show(connection, job)
        self._threads.submit(self._run, job)
        return shown

    def show(self, connection: sa.Connection, job: StoredJob) -> Job:
        return self.kinds[job.kind].show(connection, self._as_ended(job))

    def get(self, kind: str, job_id: int, fully: bool = True) -> Job:
        show = (fully and self.kinds[kind].show_fully) or self.kinds[kind].show
        with self.database.read() as connection:
            return show(connection, self._as_ended(jobs.with_id(connection, kind, job_id)))

    def page(self, kind: str, query: JobFilter) -> Page[Job]:
        with self.database.read() as connection:
            agent_id = None if query.agent is None else agents.named(connection, query.agent).id
            found, following = jobs.page(connection, kind, agent_id, query.limit, query.cursor)
            return Page.of([self.show(connection, job) for job in found], following)

    def halt(self, kind: str, job_id: int, how: Halt) -> Job:
        """Answers once the job has saved its work. A job that has ended stays as it is."""
        with self.database.write() as connection:
            status = jobs.with_id(connection, kind, job_id).status
            if status == "running":
                jobs.update(connection, job_id, wanted=how)
            elif status in ("queued", "paused"):
                jobs.update(connection, job_id, status=how)
        return self.when_at_rest(kind, job_id)

    def when_at_rest(self, kind: str, job_id: int) -> Job:
        """Or as it stands, if it takes too long."""
        deadline = time.monotonic() + HALT_WAIT_SECONDS
        while self.get(kind, job_id, fully=False).status in ACTIVE and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
        return self.get(kind, job_id)

    def change_settings(self, kind: str, job_id: int, **changes: Any) -> Job:
        """A running job sees them the next time that it asks whether to halt."""
        with self.database.write() as connection:
            settings = jobs.with_id(connection, kind, job_id).settings | changes
            return self.show(connection, jobs.update(connection, job_id, settings=settings))

    def resume(self, kind: str, job_id: int) -> Job:
        self._record_ends()
        with self.database.write() as connection:
            job = jobs.with_id(connection, kind, job_id)
            if job.status in ACTIVE:
                return self.show(connection, jobs.update(connection, job_id, wanted=None))
            if job.status == "done":
                raise ConflictError(f"The {kind} is done.", "job_done")
            self._make_room(connection)
            afresh = {"wanted": None, "interrupted": False, "error": None}
            job = jobs.update(
                connection, job_id, status="queued", process=self._process.name, **afresh
            )
            shown = self.show(connection, job)
        self._threads.submit(self._run, job)
        return shown

    def mark_interrupted(self) -> None:
        """Pause the jobs of processes that have died, and record ends that could not be written."""
        self._record_ends()
        with self.database.read() as connection:
            active = jobs.active(connection)
        for job in active:
            if not self._process.is_alive(job.process):
                with self.database.write() as connection:
                    if jobs.with_id(connection, job.kind, job.id).revision == job.revision:
                        jobs.update(connection, job.id, **_halted(job))

    def close(self) -> None:
        """Running jobs save their work, and show as interrupted."""
        self._closing.set()
        self._threads.shutdown()
        self._process.close()

    def _make_room(self, connection: sa.Connection) -> None:
        if len(jobs.active(connection)) >= MAX_ACTIVE_JOBS:
            raise UnavailableError(f"{MAX_ACTIVE_JOBS} jobs are waiting already.", "too_many")
        ownership.check_room_for_a_job(connection)
        self._process.announce()

    def _run(self, queued: StoredJob) -> None:
        end: dict[str, Any]
        try:
            with self.database.write() as connection:
                job = jobs.with_id(connection, queued.kind, queued.id)
                if (job.status, job.process) != ("queued", self._process.name):
                    return
                job = jobs.update(connection, job.id, status="running")
            finished = False
            with JobControl(self.database, job, self._closing, self._turns) as control:
                while not (finished or control.job.wanted or self._closing.is_set()):
                    finished = self.kinds[job.kind].work(control)
            end = {"status": "done"} if finished else {}
        except CrownheadError as error:
            end = {"status": "failed", "error": str(error)}
        except Exception:
            log.exception("Job %d failed", queued.id)
            end = {"status": "failed", "error": "Crownhead has a fault; its log has the details."}
        self._record_end(queued, end)

    def _as_ended(self, job: StoredJob) -> StoredJob:
        """On a full disk its row cannot say that it has ended, and nobody must wait for it."""
        unrecorded = self._unrecorded.get(job.id)
        return replace(job, **unrecorded[1] or _halted(job)) if unrecorded else job

    def _record_ends(self) -> None:
        with self._recording:
            for job, end in list(self._unrecorded.values()):
                self._record_end(job, end)

    def _record_end(self, job: StoredJob, end: dict[str, Any]) -> None:
        """With no end it has halted, and may have been stopped or resumed as it saved its work."""
        try:
            with self.database.write() as connection:
                job = jobs.with_id(connection, job.kind, job.id)
                goes_on = not (end or job.wanted or self._closing.is_set())
                change = {"status": "queued"} if goes_on else end or _halted(job)
                jobs.update(connection, job.id, **change, wanted=None)
        except UnavailableError:
            self._unrecorded[job.id] = job, end
            return
        self._unrecorded.pop(job.id, None)
        if goes_on:
            self._threads.submit(self._run, job)


def _halted(job: StoredJob) -> dict[str, Any]:
    return {"status": job.wanted or "paused", "interrupted": job.wanted is None}
