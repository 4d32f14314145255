"""Training runs, as jobs."""

from concurrent.futures import Executor
from functools import partial

import sqlalchemy as sa

from app.errors import InvalidError
from app.schemas.jobs import CurvePoint, Job, NewRun, Run
from app.services.agents import check_can_learn
from app.services.jobs.control import JobControl
from app.services.jobs.halting import on_workers
from app.services.jobs.queue import JobKind, Jobs
from app.services.jobs.seeds import seeded_settings
from app.services.ladder import check_entrants
from app.services.training.experience import settled
from app.services.training.run_loop import RunLoop
from app.services.training.run_state import RunState
from app.services.versions import Versions
from app.storage import agents, curves
from app.storage.database import Database
from app.storage.jobs import StoredJob

POINTS_IN_BRIEF = 3


class Runs:
    def __init__(
        self, database: Database, versions: Versions, jobs: Jobs, workers: Executor
    ) -> None:
        self.database, self.versions, self.jobs = database, versions, jobs
        jobs.kinds["run"] = JobKind(
            on_workers(workers, self._train), partial(_show, latest=POINTS_IN_BRIEF), _show
        )

    def start(self, request: NewRun) -> Job:
        if request.games is None and request.minutes is None:
            raise InvalidError("Say how long to train at most: give games or minutes.")
        with self.database.read() as connection:
            agent = agents.named(connection, request.agent)
            request = settled(connection, request, agent.design)
            check_entrants(connection, request.versus)
        check_can_learn(agent)
        state = vars(RunState(agent.games_learned))
        return self.jobs.submit("run", agent, seeded_settings(request), state)

    def step(self, job_id: int) -> Job:
        done = self.jobs.halt("run", job_id, "paused").games_done
        self.jobs.change_settings("run", job_id, pause_after=done + 1)
        self.jobs.resume("run", job_id)
        return self.jobs.when_at_rest("run", job_id)

    def _train(self, control: JobControl, workers: Executor) -> bool:
        return RunLoop(control, self.versions, workers).run()


def _show(connection: sa.Connection, job: StoredJob, latest: int | None = None) -> Run:
    figures = {
        "seed": job.settings["seed"],
        "moves_per_second": job.settings.get("moves_per_second"),
        "stop_reason": job.state.get("stop_reason") if job.status == "done" else None,
        "curve": [CurvePoint.of(point) for point in curves.of_run(connection, job.id, latest)],
    }
    return Run.model_validate(Job.fields_of(job) | vars(RunState(**job.state)) | figures)
