"""One stretch of a run: train, and every so often commit what is to be kept."""

import time
from concurrent.futures import Executor
from dataclasses import dataclass, field

import sqlalchemy as sa

from app.errors import ConflictError
from app.learning.keeping import MOST_KEPT, MOST_KEPT_OF_BIG_MODEL, KeepSchedule
from app.learning.learner import DivergedError, Learner, Lesson
from app.learning.training import Training
from app.rules.game import Outcome, Reason, Result
from app.schemas.jobs import MAX_RUN_GAMES, NewRun
from app.search.player import Limit, Player
from app.services.jobs import JobControl
from app.services.ladder import entrant_named
from app.services.run_curve import RunCurve
from app.services.versions import Versions
from app.storage import agents, games, jobs, lessons, snapshots
from app.storage.agents import StoredAgent
from app.storage.games import StoredGame
from app.storage.jobs import CurvePoint
from app.storage.lessons import StoredLesson
from app.storage.snapshots import Snapshot

COMMIT_SECONDS = 0.1
BIG_MODEL_COMMIT_SECONDS = 4.0
GAMES_A_MINUTE = {True: 500_000, False: 50_000}
"""With one ply or with a search: a guess, to spread a timed run's snapshots."""
AGREED_DRAW = Outcome(Result.DRAW, Reason.AGREEMENT)


@dataclass
class RunState:
    first_number: int
    """Of its first game. Games' seeds count on from the agent's, so a seed used twice is safe."""
    seconds: float = 0.0


@dataclass
class _Uncommitted:
    games: int = 0
    snapshots: list[Snapshot] = field(default_factory=list)
    kept_games: list[tuple[StoredGame, Lesson]] = field(default_factory=list)
    points: list[CurvePoint] = field(default_factory=list)


def check_can_learn(agent: StoredAgent) -> None:
    if agent.frozen:
        raise ConflictError(f"{agent.name} is frozen. Unfreeze it to train it.", "frozen")


class RunLoop:
    def __init__(self, control: JobControl, versions: Versions, workers: Executor) -> None:
        self.control, self.database, self.versions = control, control.database, versions
        job = control.job
        self.request, self.state = NewRun(**job.settings), RunState(**job.state)
        with self.database.read() as connection:
            self.agent = agents.with_id(connection, job.agent_id)
            model = versions.model(connection, self.agent)
            design = self.request.applied_to(self.agent.design)
            teacher = self._teacher(connection, design.depth)
            guess = jobs.latest_rating(connection, self.agent.id) or 0
        self.learner = Learner(model, design, self.agent.games_learned)
        first, total = self.state.first_number, self.request.games or MAX_RUN_GAMES
        numbers = range(first + job.games_done, first + total)
        self.training = Training(self.learner, numbers, self.request.seed or 0, workers, teacher)

        by_time = (self.request.minutes or total) * GAMES_A_MINUTE[design.depth == 1]
        expected = max(min(total, int(by_time)), 1)
        is_big = model.feature_set.has_tables
        self.schedule = KeepSchedule(expected, MOST_KEPT_OF_BIG_MODEL if is_big else MOST_KEPT)
        self.commit_seconds = BIG_MODEL_COMMIT_SECONDS if is_big else COMMIT_SECONDS
        self.curve = RunCurve(self.learner, expected, guess)
        self.committed_games = job.games_done
        self.new = _Uncommitted()
        self.clock_start = time.monotonic() - self.state.seconds

    def run(self) -> bool:
        """Returns whether the run finished, rather than halted."""
        check_can_learn(self.agent)
        if self.committed_games == 0:
            self.new.points.append(self.curve.rated_point(self.agent.version))
        committed_at = time.monotonic()
        try:
            while not self._is_over() and not (
                self.training.between_rounds and self.control.should_halt()
            ):
                self._advance(MAX_RUN_GAMES)
                if self._is_commit_due(time.monotonic() - committed_at):
                    self._commit(final=False)
                    committed_at = time.monotonic()
        except DivergedError:
            self._commit(final=True)
            raise
        finished = self._is_over()
        self._commit(final=True)
        if finished:
            self._rate_last_version()
        return finished

    def _teacher(self, connection: sa.Connection, depth: int) -> Player | None:
        if self.request.opponent is None:
            return None
        return Player(
            *entrant_named(connection, self.versions, self.request.opponent, Limit(depth))
        )

    def _is_over(self) -> bool:
        minutes = (time.monotonic() - self.clock_start) / 60
        out_of_time = self.request.minutes is not None and minutes >= self.request.minutes
        return self.training.finished or (out_of_time and self.training.between_rounds)

    def _is_commit_due(self, seconds: float) -> bool:
        """Never within a round, so that a run resumed after a crash learns the same."""
        # A big model's kept snapshots are whole copies, too large to pile up.
        holds_copies = any(snapshot.model for snapshot in self.new.snapshots[:1])
        return self.training.between_rounds and (seconds >= self.commit_seconds or holds_copies)

    @property
    def _version(self) -> int:
        return self.agent.version + self.new.games

    def _advance(self, most: int) -> None:
        """Learn some games, stopping at the next one that is to be kept."""
        done = self.committed_games + self.new.games
        next_kept = self.schedule.next_after(done)
        try:
            self.training.advance(1 if self.request.keep_all_games else min(most, next_kept - done))
        finally:
            self.new.games = self.learner.games_learned - self.agent.games_learned
        is_kept = self.committed_games + self.new.games == next_kept
        if is_kept or self.request.keep_all_games or self.training.finished:
            self._keep_game()
        if is_kept:
            self._keep_snapshot(provisional=False)
            self.new.points += self.curve.point_if_due(self._version)

    def _keep_game(self) -> None:
        game = self.training.latest_game()
        stored = StoredGame(
            source="run",
            agent_id=self.agent.id,
            agent_name=self.agent.name,
            learn=True,
            lesson_version=self._version,
        ).holding(game, game.outcome or AGREED_DRAW)
        self.new.kept_games.append((stored, self.learner.latest_lesson()))

    def _keep_snapshot(self, provisional: bool) -> None:
        model, games_learned = self.learner.model, self.learner.games_learned
        self.new.snapshots.append(
            Snapshot.of(model, self._version, games_learned, "run", provisional)
        )

    def _commit(self, final: bool) -> None:
        # Catching up outside the transaction first spares other writers the wait.
        with self.database.read() as connection:
            self._catch_up(connection)
        with self.database.write() as connection:
            self._catch_up(connection)
            self._write(connection, final)
            self.agent = agents.with_id(connection, self.agent.id)
        self.committed_games += self.new.games
        self.training.mark_saved()
        self.new = _Uncommitted()

    def _catch_up(self, connection: sa.Connection) -> None:
        """If someone else got there first, learn the uncommitted games again on top."""
        now = agents.with_id(connection, self.agent.id)
        check_can_learn(now)
        if now.version == self.agent.version:
            return
        again = self.new.games
        first_points = [point for point in self.new.points if point.version <= self.agent.version]
        self.agent, self.new = now, _Uncommitted(points=first_points)
        self.training.restart_from(self.versions.model(connection, now), now.games_learned)
        # Rating takes too long to do while a person's move may be waiting.
        self.curve.hold_ratings = True
        while self.new.games < again:
            self._advance(again - self.new.games)
        self.curve.hold_ratings = False

    def _write(self, connection: sa.Connection, final: bool) -> None:
        new, agent = self.new, self.agent
        if new.games:
            if not new.snapshots or new.snapshots[-1].version != self._version:
                self._keep_snapshot(provisional=not final)
            snapshots.drop_provisional(connection, agent)
            previous = self.versions.model_of(
                connection, agent, snapshots.latest_row(connection, agent)
            )
            snapshots.append(connection, agent, new.snapshots, previous)
        elif final:
            snapshots.pin(connection, snapshots.latest_row(connection, agent))
        if new.kept_games:
            ids = games.insert(connection, [game for game, _ in new.kept_games])
            lessons.insert(
                connection,
                (
                    StoredLesson(game_id, agent.id, game.lesson_version or 0, lesson)
                    for game_id, (game, lesson) in zip(ids, new.kept_games, strict=True)
                ),
            )
        jobs.add_points(connection, self.control.job, new.points)
        self.state.seconds = time.monotonic() - self.clock_start
        self.control.report(connection, self.committed_games + new.games, vars(self.state))

    def _rate_last_version(self) -> None:
        if self.curve.rated_at != self.learner.games_learned:
            point = self.curve.rated_point(self.agent.version)
            with self.database.write() as connection:
                agents.with_id(connection, self.agent.id)
                jobs.add_points(connection, self.control.job, [point])
