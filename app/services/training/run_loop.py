"""One stretch of a run: train, and every so often commit what is to be kept."""

import time
from concurrent.futures import Executor

import sqlalchemy as sa

from app.evaluation.model import Model
from app.learning.keeping import KeepSchedule, most_kept
from app.learning.learner import DivergedError, Learner
from app.learning.rating import RATING_LIMIT
from app.learning.workers import ClusterError, HaltedError
from app.schemas.jobs import MAX_RUN_GAMES, NewRun, StopReason
from app.services.agents import check_can_learn
from app.services.jobs.control import LOOK_SECONDS, JobControl
from app.services.ladder import entrant_named
from app.services.training.experience import training_for
from app.services.training.run_curve import Mark, RunCurve
from app.services.training.run_ledger import Ledger
from app.services.training.run_state import RunState
from app.services.versions import Versions
from app.storage import agents, curves, jobs, snapshots
from app.storage.agents import StoredAgent

COMMIT_SECONDS, BIG_MODEL_COMMIT_SECONDS = 0.1, 4.0
COMMIT_SECONDS_A_WEIGHT = 1e-5
TRAINING_A_COMMIT, LONGEST_COMMIT_GAP = 50, 60.0
"""A big model's commits grow dearer, so it trains for so many times the last one's cost."""
TRIES_OUTSIDE_TRANSACTION = 3
GAMES_A_MINUTE = {True: 500_000, False: 50_000}
"""With one ply or with a search: a guess, to spread a timed run's snapshots."""


class _RedesignedError(Exception):
    """The agent's settings have changed, so the uncommitted games were learned the wrong way."""


class RunLoop:
    def __init__(self, control: JobControl, versions: Versions, workers: Executor) -> None:
        self.control, self.database, self.versions = control, control.database, versions
        job = control.job
        self.request = request = NewRun(**job.settings)
        self.state = state = RunState(**job.state)
        self.clock_start = time.monotonic() - state.seconds
        self.idle_before = state.idle_seconds - control.idle_seconds
        self.committed_games = job.games_done
        total = request.games or MAX_RUN_GAMES
        with self.database.read() as connection:
            agent = agents.with_id(connection, job.agent_id)
            check_can_learn(agent)
            model, design = versions.model(connection, agent), request.applied_to(agent.design)
            self.learner = Learner(model, design, agent.games_learned)
            self._start_training(connection, agent, total, workers)
            rival = entrant_named(connection, versions, request.versus, RATING_LIMIT)
            guess = curves.latest_rating(connection, agent.id) or 0
        self.ledger = Ledger(agent, model, self.learner)

        by_time = (request.minutes or total) * GAMES_A_MINUTE[design.depth == 1]
        expected = max(min(total, int(by_time)), 1)
        size = model.feature_set.size
        self.schedule = KeepSchedule(expected, most_kept(size))
        self.keeps_every_game = request.keep_all_games or total <= most_kept(size)
        by_size = size * COMMIT_SECONDS_A_WEIGHT
        self.commit_seconds = min(max(by_size, COMMIT_SECONDS), BIG_MODEL_COMMIT_SECONDS)
        self.curve = RunCurve(request, state, expected, design.depth, rival, guess)
        self.committed_at, self.shown_until = control.working_clock(), time.monotonic()

    def run(self) -> bool:
        """Returns whether the run finished, rather than halted."""
        try:
            self._train()
        except _RedesignedError:
            return False
        except (DivergedError, HaltedError, ClusterError):
            self._commit(last=True)
            raise
        return self.state.stop_reason is not None

    def _start_training(
        self, connection: sa.Connection, agent: StoredAgent, total: int, workers: Executor
    ) -> None:
        state, done = self.state, self.committed_games
        learned = 0 if state.round_version is None else done - state.round_start
        if learned >= self.learner.design.round_size:
            learned, state.round_version = 0, None
        numbers = range(state.first_number + done - learned, state.first_number + total)
        seed = self.request.seed or 0
        self.training = training_for(
            connection, self.versions, self.request, self.learner, numbers, seed, workers
        )
        self.training.experience.previous_game = state.previous_game
        if learned:
            model_then = self.versions.model(connection, agent, state.round_version)
            self.training.rejoin_round(model_then, learned)

    def _train(self) -> None:
        if self.state.points == 0:
            self._commit(lasting=True, with_point=True)
        pause_after = self.control.job.settings.get("pause_after") or 0
        pause_at = pause_after if pause_after > self._games_done else MAX_RUN_GAMES + 1
        while True:
            if self._can_commit:
                self.state.stop_reason = self._stop_reason()
                is_pause = self._games_done >= pause_at
                if self.state.stop_reason or is_pause or self.control.should_halt():
                    break
                if self.control.working_clock() - self.committed_at >= self.commit_seconds:
                    self._commit()
            if self._pace or pause_at - self._games_done <= self.learner.design.round_size:
                self._show_one_game(pause_at)
            else:
                self._advance(pause_at - self._games_done - self.learner.design.round_size)
        self._commit(last=True)
        if is_pause:
            with self.database.write() as connection:
                self.control.job = jobs.update(connection, self.control.job.id, wanted="paused")

    @property
    def _games_done(self) -> int:
        return self.committed_games + self.ledger.games

    @property
    def _pace(self) -> float | None:
        return self.control.job.settings.get("moves_per_second")

    @property
    def _can_commit(self) -> bool:
        """Only where a resumed run would learn the same: within a round, that takes its weights."""
        if self.training.between_rounds:
            self.state.round_version = None
        return self.training.between_rounds or self.state.round_version is not None

    def _stop_reason(self) -> StopReason | None:
        if self.training.finished:
            return "games"
        if self.request.minutes and self._clock() >= 60 * self.request.minutes:
            return "minutes"
        return self.state.stop_reason

    def _clock(self) -> float:
        self.state.seconds = time.monotonic() - self.clock_start
        self.state.idle_seconds = self.idle_before + self.control.idle_seconds
        return self.state.seconds

    def _show_one_game(self, pause_at: int) -> None:
        """Learn a game, and wait while a page shows its moves."""
        if self.training.between_rounds and self.learner.design.round_size > 1:
            self._commit(lasting=True)
            self.state.round_version, self.state.round_start = self.ledger.version, self._games_done
        self._advance(1, keep_game=True)
        if not self._can_commit or self._games_done == pause_at or not (pace := self._pace):
            return
        self.shown_until = max(self.shown_until, time.monotonic() - COMMIT_SECONDS)
        self.shown_until += len(self.training.latest_game().moves) / pace
        if self.shown_until - time.monotonic() > COMMIT_SECONDS:
            self._commit()
        while (left := self.shown_until - time.monotonic()) > 0:
            if self.control.should_halt() or self._pace != pace:
                self.shown_until = 0
            self.control.rest(min(left, LOOK_SECONDS))

    def _advance(self, most: int, keep_game: bool = False) -> None:
        """Learn some games, stopping at the next one that is to be kept."""
        next_kept = self.schedule.next_after(self._games_done)
        self.training.advance(
            1 if self.request.keep_all_games else min(most, next_kept - self._games_done)
        )
        is_kept = self._games_done == next_kept
        is_point = is_kept and self.curve.is_point_due(next_kept, self._pointed_at)
        is_wanted = keep_game or self.keeps_every_game or is_point or self.training.finished
        if is_wanted and self.training.experience.has_whole_games:
            game = self.training.latest_game()
            self.ledger.keep_game(game, self.training.latest_outcome(game))
        if is_kept:
            self.ledger.keep_snapshot()
        if is_point:
            self.state.stop_reason = self.curve.limit_met(self._mark()) or self.state.stop_reason

    @property
    def _pointed_at(self) -> int:
        return self.ledger.marks[-1].games_done if self.ledger.marks else self.state.pointed_at

    def _mark(self) -> Mark:
        mark = self.curve.mark(self.learner, self.ledger.version, self._games_done)
        self.ledger.marks.append(mark)
        return mark

    def _commit(self, lasting: bool = False, with_point: bool = False, last: bool = False) -> None:
        """Unless it is `lasting` or `last`, the next commit replaces its latest snapshot."""
        lasting, with_point = lasting or last, with_point or last
        began = time.monotonic()
        for tries in range(TRIES_OUTSIDE_TRANSACTION + 1):
            # Catching up outside the transaction spares other writers the wait.
            with self.database.read() as connection:
                self._catch_up(connection)
            self.ledger.keep_snapshot(provisional=True)
            with self.database.write() as connection:
                if tries == TRIES_OUTSIDE_TRANSACTION:
                    self._catch_up(connection)
                    self.ledger.keep_snapshot(provisional=True)
                if self._current_agent(connection).version == self.ledger.agent.version:
                    agent = self._write(connection, lasting)
                    break
        if with_point and (self._pointed_at != self._games_done or self._is_unrated_end(last)):
            self._mark()
        marks, self.committed_games = self.ledger.marks, self._games_done
        self.training.mark_saved()
        self.ledger = Ledger(agent, self.training.saved[0], self.learner)
        if self.commit_seconds >= BIG_MODEL_COMMIT_SECONDS and not lasting:
            gap = TRAINING_A_COMMIT * (time.monotonic() - began)
            self.commit_seconds = min(max(gap, BIG_MODEL_COMMIT_SECONDS), LONGEST_COMMIT_GAP)
        self._store_points(marks, rate_last=last and self.state.stop_reason is not None)
        self.committed_at = self.control.working_clock()

    def _is_unrated_end(self, last: bool) -> bool:
        is_end = last and self.state.stop_reason is not None
        return is_end and not self.ledger.marks and self.state.rated_at != self._games_done

    def _current_agent(self, connection: sa.Connection) -> StoredAgent:
        agent = agents.with_id(connection, self.ledger.agent.id)
        check_can_learn(agent)
        if agent.design != self.ledger.agent.design:
            raise _RedesignedError
        return agent

    def _catch_up(self, connection: sa.Connection) -> None:
        """If someone else got there first, learn the uncommitted games again on top."""
        agent, again = self._current_agent(connection), self.ledger.games
        if agent.version != self.ledger.agent.version:
            model = self.versions.model(connection, agent)
            self.training.restart_from(model, agent.games_learned)
            self.ledger = Ledger(agent, model, self.learner)
            while (left := again - self.ledger.games) > 0:
                self._advance(max(left - 1, 1), keep_game=left == 1 and self._is_watched)

    @property
    def _is_watched(self) -> bool:
        return bool(self._pace or self.control.job.settings.get("pause_after"))

    def _write(self, connection: sa.Connection, lasting: bool) -> StoredAgent:
        game_id = self.ledger.write(connection, lasting)
        self.state.latest_game_id = game_id or self.state.latest_game_id
        self.state.previous_game = list(self.training.previous_game)
        self._report(connection)
        return agents.with_id(connection, self.ledger.agent.id)

    def _report(self, connection: sa.Connection) -> None:
        self._clock()
        self.control.report(connection, self._games_done, vars(self.state))

    def _store_points(self, marks: list[Mark], rate_last: bool) -> None:
        """Their versions are stored by now, so a conflict cannot waste a rating."""
        points = []
        for mark in marks:
            is_due = self.curve.is_rating_due(mark.games_done) and not self.control.should_halt()
            if is_due or (rate_last and mark is marks[-1]):
                self._clock()
                points.append(self.curve.rated(mark, self._stored_model))
            else:
                points.append(mark.point)
        if points:
            self.state.points += len(points)
            self.state.pointed_at = marks[-1].games_done
            with self.database.write() as connection:
                agents.with_id(connection, self.ledger.agent.id)
                curves.add(connection, self.control.job, points)
                self._report(connection)

    def _stored_model(self, point: curves.CurvePoint) -> Model:
        with self.database.read() as connection:
            row = snapshots.row_at(connection, self.ledger.agent, point.version)
            return snapshots.load(connection, self.ledger.agent, row)
