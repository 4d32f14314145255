"""All the services, over one database. The API and the command line each make one."""

import threading
from concurrent.futures import Executor, ThreadPoolExecutor

from app.services.agents import Agents
from app.services.analysis.analyses import Analyses
from app.services.classroom import Classroom
from app.services.cluster.executor import Cluster
from app.services.comparing.experiments import Experiments
from app.services.comparing.matches import Matches
from app.services.comparing.tournaments import Tournaments
from app.services.events import Events
from app.services.games.library import Library
from app.services.games.play import Play
from app.services.games.records import Records
from app.services.jobs.queue import Jobs
from app.services.training.move_tables import MoveTables
from app.services.training.runs import Runs
from app.services.versions import Versions
from app.services.views.bundles import Bundles
from app.services.views.diagnoses import Diagnoses
from app.services.views.history import Histories
from app.services.views.insides import Insides
from app.services.views.inspector import Inspector
from app.services.views.pictures import Pictures
from app.services.warm_up import warm_up_play, warm_up_the_rest
from app.services.watcher import Watcher
from app.settings import Settings
from app.storage.migrate import open_database


class Crownhead:
    def __init__(self, settings: Settings) -> None:
        self.database = database = open_database(settings.db)
        self.workers: Executor = (
            Cluster(settings.cluster)
            if settings.cluster
            else ThreadPoolExecutor(settings.workers, "worker")
        )
        self.versions = versions = Versions()
        self.events = Events()
        self.agents = Agents(database, versions)
        self.histories = Histories(database)
        self.play = Play(database, versions, self.events)
        self.records = Records(database)
        self.analyses = Analyses(database, versions)
        self.jobs = Jobs(database)
        self.runs = Runs(database, versions, self.jobs, self.workers)
        self.matches = Matches(database, versions, self.jobs, self.workers)
        self.library = Library(database, self.events)
        self.experiments = Experiments(
            database, versions, self.jobs, self.workers, settings.workers
        )
        self.tournaments = Tournaments(database, versions, self.jobs, self.workers)
        self.inspector = Inspector(database, versions)
        self.pictures = Pictures(database, versions)
        self.insides = Insides(database, versions)
        self.diagnoses = Diagnoses(database, versions)
        self.move_tables = MoveTables(database, versions)
        self.bundles = Bundles(database, self.agents, self.histories, self.jobs)
        self.classroom = Classroom(database, self.jobs, self.events)
        self.ready = threading.Event()

        self.agents.add_missing_stock()
        self.jobs.mark_interrupted()
        self._watcher = Watcher(database, self.jobs, self.events)

    def start_serving(self) -> None:
        """The background work that only a server needs."""
        self._watcher.start()
        threading.Thread(target=self._warm_up, name="warm-up", daemon=True).start()

    def close(self) -> None:
        self._watcher.closing.set()
        if self._watcher.is_alive():
            self._watcher.join()
        self.jobs.close()
        self.workers.shutdown(cancel_futures=True)
        self.database.close()

    def _warm_up(self) -> None:
        warm_up_play()
        warm_up_the_rest(self.workers)
        self.ready.set()
