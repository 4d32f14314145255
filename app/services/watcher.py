"""Turns changes to agents and jobs into events, whichever process made them."""

import logging
import threading

from app.errors import UnavailableError
from app.schemas.agents import AgentDeleted
from app.services.agents import show_agent
from app.services.events import Events
from app.services.jobs.queue import Jobs
from app.services.memory import give_back_memory
from app.storage import agents, jobs, ownership
from app.storage.database import Database

LOOK_SECONDS = 0.05
LOOKS_A_SWEEP = 20
"""Between two checkpoints, and two searches for interrupted jobs."""
LOOKS_A_TIDYING = 100
log = logging.getLogger(__name__)


class Watcher(threading.Thread):
    def __init__(self, database: Database, job_service: Jobs, events: Events) -> None:
        super().__init__(name="watcher", daemon=True)
        self.database, self.jobs, self.events = database, job_service, events
        self.closing = threading.Event()
        with database.read() as connection:
            self._agents = agents.revisions(connection)
            self._guests = ownership.guests_by_agent(connection)
            self._job_revision = jobs.latest_revision(connection)

    def run(self) -> None:
        looks = 0
        while not self.closing.wait(LOOK_SECONDS):
            looks += 1
            try:
                if looks % LOOKS_A_TIDYING == 0:
                    give_back_memory()
                if looks % LOOKS_A_SWEEP == 0:
                    self.database.checkpoint()
                    self.jobs.mark_interrupted()
                if self.events.has_readers or looks % LOOKS_A_SWEEP == 0:
                    self._look()
            except UnavailableError as error:
                log.warning("%s", error)
                self.closing.wait(1)
            except Exception:
                log.exception("A change could not be announced")
                self.closing.wait(1)

    def _look(self) -> None:
        publish = self.events.publish
        with self.database.read() as connection:
            now = agents.revisions(connection)
            for agent_id, name in self._agents.keys() - now.keys():
                audience = self._guests.get(agent_id, ownership.ALL_GUESTS)
                publish("agent_deleted", name, AgentDeleted(name=name), audience)
            if now.keys() != self._agents.keys():
                self._guests = ownership.guests_by_agent(connection)
            for (agent_id, name), _ in now.items() - self._agents.items():
                shown = show_agent(connection, agents.with_id(connection, agent_id))
                publish("agent", name, shown, self._guests.get(agent_id, ownership.ALL_GUESTS))
            self._agents = now
            for job in jobs.changed_since(connection, self._job_revision):
                guest = ownership.audience_of_job(connection, job.id)
                publish(job.kind, job.id, self.jobs.show(connection, job), guest)
            # It falls when a guest's jobs are deleted.
            self._job_revision = jobs.latest_revision(connection)
