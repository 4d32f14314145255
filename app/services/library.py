"""The library of games."""

from concurrent.futures import Executor

from app.services.events import Events
from app.services.jobs import Jobs
from app.services.versions import Versions
from app.storage.database import Database


class Library:
    def __init__(
        self, database: Database, versions: Versions, events: Events, jobs: Jobs, workers: Executor
    ) -> None:
        self.database = database
