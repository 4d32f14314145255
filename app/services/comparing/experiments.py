"""Experiments, as jobs: every arm on every seed. They add no agent to the list."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from app.errors import InvalidError
from app.learning.workers import Remote
from app.notation.typed_text import quoted
from app.schemas.agents import AgentSettings
from app.schemas.common import describe_faults
from app.schemas.experiments import Arm, Experiment, NewExperiment, Trial
from app.schemas.jobs import Job, RunSettings
from app.services.comparing.presets import PRESETS
from app.services.comparing.trials import TrialPlan, summarize_arm
from app.services.jobs.control import JobControl
from app.services.jobs.halting import on_workers
from app.services.jobs.queue import JobKind, Jobs
from app.services.training.experience import opener_for, settled
from app.services.versions import Versions
from app.storage import trials
from app.storage.database import Database
from app.storage.jobs import StoredJob

REPORT_SECONDS = 0.25


class Experiments:
    def __init__(
        self, database: Database, versions: Versions, jobs: Jobs, workers: Executor, threads: int
    ) -> None:
        self.database, self.versions, self.jobs = database, versions, jobs
        self.threads = threads
        jobs.kinds["experiment"] = JobKind(on_workers(workers, self._conduct), _show, _show_fully)

    def start(self, request: NewExperiment) -> Job:
        plan = as_arms(request)
        with self.database.read() as connection:
            for written in plan["arms"]:
                arm = Arm.model_validate(written)
                run = settled(connection, arm.run, arm.agent.build()[1])
                written["run"] = run.model_dump(exclude_none=True)
        return self.jobs.submit("experiment", None, plan, {"trials_done": 0})

    def _conduct(self, control: JobControl, workers: Executor) -> bool:
        """A cluster takes whole trials, since it can then speed up those that have no rounds."""
        plan, done = NewExperiment(**control.job.settings), control.job.state["trials_done"]
        planned = self._plan_trials(plan)
        finished: Iterator[Trial | None]
        if isinstance(workers, Remote):
            finished = workers.map(TrialPlan.run_on_worker, planned[done:])
        else:
            finished = (self._try(control, trial, workers) for trial in planned[done:])
        for trial in finished:
            if trial is None:
                return False
            done += 1
            with self.database.write() as connection:
                trials.add(connection, control.job.id, trial.model_dump())
                control.report(connection, done * plan.games, {"trials_done": done})
            if control.should_halt():
                break
        return bool(done == len(planned))

    def _plan_trials(self, plan: NewExperiment) -> list[TrialPlan]:
        """Seed by seed, so that all arms can be compared early."""
        arms = plan.arms or []
        with self.database.read() as connection:
            openers = [
                opener_for(
                    connection, self.versions, arm.run, arm.run.applied_to(arm.agent.build()[1])
                )
                for arm in arms
            ]
        return [
            TrialPlan(number, arm, openers[number], plan.games, seed)
            for seed in range(plan.seed, plan.seed + plan.seeds)
            for number, arm in enumerate(arms)
        ]

    def _try(self, control: JobControl, trial: TrialPlan, workers: Executor) -> Trial | None:
        reported_at, before = time.monotonic(), control.job.state["trials_done"] * trial.games

        def should_go_on(games: int) -> bool:
            nonlocal reported_at
            if time.monotonic() - reported_at > REPORT_SECONDS:
                with self.database.write() as connection:
                    control.report(connection, before + games, control.job.state)
                reported_at = time.monotonic()
            return not control.should_halt()

        # Ratings are most of a trial, in steps too short to queue behind other jobs' tasks.
        with ThreadPoolExecutor(self.threads, "rater") as raters:
            return trial.run(workers, raters, should_go_on)


def as_arms(request: NewExperiment) -> dict[str, Any]:
    """The settings, with the arms written out whichever way they were asked for."""
    has_design = bool(request.agent or request.run or request.vary)
    if (request.preset is not None) + bool(request.arms) + has_design > 1:
        raise InvalidError("Give a preset, or arms, or a design to vary, but only one of them.")
    plan = request.model_dump(by_alias=True, exclude_none=True, exclude={"agent", "run", "vary"})
    if request.preset is None:
        return plan if request.arms else plan | {"arms": _swept(request)}
    if request.preset not in PRESETS:
        raise InvalidError(
            f"There is no preset {quoted(request.preset)}. Choose {', '.join(PRESETS)}."
        )
    preset = PRESETS[request.preset].model_dump(include={"title", "games", "seeds", "arms"})
    return plan | preset | request.model_dump(exclude_unset=True, exclude_none=True)


def _swept(request: NewExperiment) -> list[dict[str, Any]]:
    parts = {"agent": request.agent or AgentSettings(), "run": request.run or RunSettings()}
    base = {name: part.model_dump(by_alias=True, exclude_none=True) for name, part in parts.items()}
    if request.vary is None:
        return [{"label": request.title, **base}]
    setting = request.vary.setting
    owner = "run" if setting in RunSettings.model_fields else "agent"
    arms = [
        base
        | {"label": f"{setting} {json.dumps(value)}".replace('"', "")[:100]}
        | {owner: base[owner] | {setting: value}}
        for value in request.vary.values
    ]
    try:
        return [Arm(**arm).model_dump(by_alias=True, exclude_none=True) for arm in arms]
    except ValidationError as error:
        raise InvalidError(describe_faults(error.errors())) from error


def _show(_connection: sa.Connection, job: StoredJob) -> Experiment:
    plan = job.settings
    count, preset = plan["seeds"] * len(plan["arms"]), PRESETS.get(plan.get("preset", ""))
    figures = {"title": plan["title"], "lesson": preset and preset.lesson, "arms": None}
    figures |= {"trials": count, "games": count * plan["games"]}
    return Experiment.model_validate(Job.fields_of(job) | job.state | figures)


def _show_fully(connection: sa.Connection, job: StoredJob) -> Experiment:
    done = [Trial(**found) for found in trials.of_experiment(connection, job.id)]
    shown = _show(connection, job)
    shown.arms = [
        summarize_arm(arm["label"], [trial for trial in done if trial.arm == number])
        for number, arm in enumerate(job.settings["arms"])
    ]
    return shown
