"""Training runs, as jobs."""

from concurrent.futures import Executor

import sqlalchemy as sa

from app.compiled.chance import fresh_seed
from app.errors import InvalidError
from app.schemas.jobs import CurvePoint, Job, NewRun, Run
from app.services.jobs import JobControl, JobKind, Jobs
from app.services.ladder import RUNGS
from app.services.run_loop import RunLoop, RunState, check_can_learn
from app.services.versions import Versions
from app.storage import agents, jobs
from app.storage.database import Database
from app.storage.jobs import StoredJob


class Runs:
    def __init__(
        self, database: Database, versions: Versions, jobs: Jobs, workers: Executor
    ) -> None:
        self.database, self.versions, self.jobs, self.workers = database, versions, jobs, workers
        jobs.kinds["run"] = JobKind(self._train, _show)

    def start(self, request: NewRun) -> Job:
        if request.games is None and request.minutes is None:
            raise InvalidError("Say how long to train: give games or minutes.")
        if request.experience and (request.experience == "teacher") != bool(request.opponent):
            raise InvalidError("Give an opponent for experience `teacher`, and for no other.")
        with self.database.read() as connection:
            agent = agents.named(connection, request.agent)
            if request.opponent is not None and request.opponent not in RUNGS:
                agents.named(connection, request.opponent)
        check_can_learn(agent)
        request.applied_to(agent.design)
        settings = request.model_dump(exclude_none=True)
        settings.setdefault("seed", fresh_seed())
        return self.jobs.submit("run", agent, settings, vars(RunState(agent.games_learned)))

    def _train(self, control: JobControl) -> bool:
        return RunLoop(control, self.versions, self.workers).run()


def _show(connection: sa.Connection, job: StoredJob) -> Run:
    curve = [
        CurvePoint.model_validate(
            point._asdict() | {"rating_interval": None if point.rating is None else point[-2:]}
        )
        for point in jobs.curve_of(connection, job.id)
    ]
    figures = {"seed": job.settings["seed"], "seconds": job.state["seconds"], "curve": curve}
    return Run.model_validate(Job.fields_of(job) | figures)
