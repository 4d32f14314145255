"""Round-robin tournaments, as jobs."""

from concurrent.futures import Executor
from dataclasses import asdict
from itertools import combinations

import sqlalchemy as sa

from app.errors import InvalidError
from app.learning import arena
from app.learning.score import Score
from app.schemas.experiments import NewTournament, Pairing, Placing, Tournament
from app.schemas.jobs import Job
from app.search.player import Limit
from app.services.comparing.entrants import entrant_in, fix_lineup
from app.services.jobs.control import JobControl
from app.services.jobs.halting import on_workers
from app.services.jobs.queue import JobKind, Jobs
from app.services.jobs.seeds import seeded_settings
from app.services.versions import Versions
from app.storage.database import Database
from app.storage.jobs import StoredJob


class Tournaments:
    def __init__(
        self, database: Database, versions: Versions, jobs: Jobs, workers: Executor
    ) -> None:
        self.database, self.versions, self.jobs = database, versions, jobs
        jobs.kinds["tournament"] = JobKind(on_workers(workers, self._play), _show)

    def start(self, request: NewTournament) -> Job:
        if len(set(request.entrants)) < len(request.entrants):
            raise InvalidError("Name each entrant once.")
        with self.database.write() as connection:
            state = {"scores": [], "lineup": fix_lineup(connection, request.entrants)}
        return self.jobs.submit("tournament", None, seeded_settings(request), state)

    def _play(self, control: JobControl, workers: Executor) -> bool:
        """A halt drops the pairing in hand, which is played again on resuming."""
        request, scores = NewTournament(**control.job.settings), control.job.state["scores"]
        lineup = control.job.state["lineup"]
        with self.database.read() as connection:
            entrants = [
                entrant_in(connection, self.versions, lineup, name, Limit(depth=request.depth))
                for name in request.entrants
            ]
        for own, rival in list(combinations(entrants, 2))[len(scores) :]:
            match = arena.Match(own, rival, request.games, request.openings, request.seed or 0)
            score = Score()
            for pair in match.results(workers):
                score.add(pair)
                if control.should_halt():
                    return False
            scores = [*scores, asdict(score)]
            with self.database.write() as connection:
                state = {"scores": scores, "lineup": lineup}
                control.report(connection, len(scores) * request.games, state)
        return True


def _pairing(name: str, opponent: str, score: Score) -> Pairing:
    figures = {"share": score.share, "elo": score.elo, "elo_interval": score.elo_interval}
    return Pairing.model_validate(asdict(score) | figures | {"name": name, "opponent": opponent})


def _placing(name: str, pairings: list[Pairing]) -> Placing:
    own = [pairing for pairing in pairings if pairing.name == name]
    total = Score(sum(p.wins for p in own), sum(p.draws for p in own), sum(p.losses for p in own))
    share = total.share if own else None
    return Placing.model_validate(asdict(total) | {"name": name, "share": share})


def _show(_connection: sa.Connection, job: StoredJob) -> Tournament:
    names, pairings = job.settings["entrants"], []
    pairs = list(combinations(names, 2))
    for (name, opponent), saved in zip(pairs, job.state["scores"], strict=False):
        score = Score(**saved)
        turned = Score(score.losses, score.draws, score.wins, score.pairs[::-1])
        pairings += [_pairing(name, opponent, score), _pairing(opponent, name, turned)]
    standings = sorted((_placing(name, pairings) for name in names), key=lambda s: -(s.share or 0))
    figures = {"standings": standings, "pairings": pairings}
    games = {"games": len(pairs) * job.settings["games"]}
    return Tournament.model_validate(Job.fields_of(job) | figures | games)
