"""Matches between an agent and another agent or a rung."""

import time
from concurrent.futures import Executor
from dataclasses import asdict

import sqlalchemy as sa

from app.errors import InvalidError
from app.learning import arena
from app.learning.score import Score
from app.schemas.jobs import Job, Match, NewMatch
from app.search.player import Limit
from app.services.comparing.entrants import entrant_in, fix_lineup
from app.services.jobs.control import JobControl
from app.services.jobs.halting import on_workers
from app.services.jobs.queue import JobKind, Jobs
from app.services.jobs.seeds import seeded_settings
from app.services.versions import Versions
from app.storage import agents
from app.storage.database import Database
from app.storage.jobs import StoredJob

DEFAULT_DEPTH = 2
REPORT_SECONDS = 0.1
FEWEST_SEQUENTIAL_GAMES = 40
"""With fewer, the spread of the results is too uncertain for the test."""


class Matches:
    def __init__(
        self, database: Database, versions: Versions, jobs: Jobs, workers: Executor
    ) -> None:
        self.database, self.versions, self.jobs = database, versions, jobs
        jobs.kinds["match"] = JobKind(on_workers(workers, self._play), _show)

    def start(self, request: NewMatch) -> Job:
        if request.depth and request.nodes:
            raise InvalidError("Give only one of depth and nodes.")
        with self.database.write() as connection:
            agent = agents.named(connection, request.agent)
            lineup = fix_lineup(connection, [request.agent, request.opponent])
        state = asdict(Score()) | {"lineup": lineup}
        return self.jobs.submit("match", agent, seeded_settings(request), state)

    def _play(self, control: JobControl, workers: Executor) -> bool:
        request, score = NewMatch(**control.job.settings), _score(control.job)
        lineup = control.job.state["lineup"]
        depth = request.depth or DEFAULT_DEPTH
        limit = Limit(nodes=request.nodes) if request.nodes else Limit(depth=depth)
        with self.database.read() as connection:
            own, rival = (
                entrant_in(connection, self.versions, lineup, name, limit)
                for name in (request.agent, request.opponent)
            )
        match = arena.Match(own, rival, request.games, request.openings, request.seed or 0)
        reported_at, finished = time.monotonic(), True
        pairs_a_task = 8 if limit.depth <= DEFAULT_DEPTH else 1
        for pair in match.results(workers, sum(score.pairs), pairs_a_task):
            score.add(pair)
            if _verdict(request, score):
                break
            if control.should_halt():
                finished = score.games == request.games
                break
            if time.monotonic() - reported_at > REPORT_SECONDS:
                self._report(control, score)
                reported_at = time.monotonic()
        self._report(control, score)
        return finished

    def _report(self, control: JobControl, score: Score) -> None:
        with self.database.write() as connection:
            control.report(connection, score.games, control.job.state | asdict(score))


def _score(job: StoredJob) -> Score:
    return Score(**{name: value for name, value in job.state.items() if name != "lineup"})


def _verdict(request: NewMatch, score: Score) -> str | None:
    if request.sequential_elo is None or score.games < FEWEST_SEQUENTIAL_GAMES:
        return None
    return score.verdict(request.sequential_elo)


def _show(_connection: sa.Connection, job: StoredJob) -> Match:
    request, score = NewMatch(**job.settings), _score(job)
    figures = {
        "opponent": request.opponent,
        "elo": round(score.elo, 1) if score.games else None,
        "elo_interval": [round(end, 1) for end in score.elo_interval] if score.games else None,
        "verdict": _verdict(request, score),
    }
    return Match.model_validate(Job.fields_of(job) | asdict(score) | figures)
