"""A run's curve: its errors at about a hundred kept versions, and its strength at some of them.

Errors are taken as the run passes a point, so the same seed meets a limit on them at the same
game. Strength is measured later, on stored versions, and so cannot touch what is learned.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from app.evaluation.model import Model
from app.learning.arena import Entrant
from app.learning.held_out import held_out_error
from app.learning.learner import Learner
from app.learning.rating import rate, score_against
from app.schemas.jobs import NewRun, StopReason
from app.services.ladder import LADDER
from app.services.training.run_state import RunState
from app.storage.curves import CurvePoint

POINT_GROWTH = 0.12
STAGES = 5
"""A rating at least so often in a run, besides one whenever the games learned have doubled."""
POINTS_A_STAGE = 10
FEWEST_GAMES_FOR_THRESHOLD = 100
"""Weights that know nothing predict their own targets well, so the first errors are small."""

SHARE_OF_TRAINING = 0.15
PLANNED_SECONDS, PLANNED_ONE_PLY_SECONDS, LONGEST_PLANNED_RATING = 2.0, 0.4, 0.15
"""For all of a short run's measures. A long run earns more, as a share of its training time."""
MOST_SECONDS, MOST_SHARE = 2.6, 0.17
"""Past both, only the last point is rated, which keeps the whole under 3 s or a fifth."""
LONGEST_RATING = 1.0
LONGEST_OVERRUN = 0.3
"""A measure that is later than this was compiling kernels, which must not cost it its budget."""
RATING_PART = 0.8
"""Of a measure's time. The rest goes to the games against the chosen opponent."""


class Mark(NamedTuple):
    """A point whose strength is yet to be measured."""

    games_done: int
    point: CurvePoint


class RunCurve:
    def __init__(
        self, request: NewRun, state: RunState, games: int, depth: int, rival: Entrant, guess: float
    ) -> None:
        self.request, self.state, self.games = request, state, games
        self.rival, self.guess = rival, guess
        ratings = math.log2(1 + games / (state.first_number + 1)) + STAGES + 1
        planned = PLANNED_ONE_PLY_SECONDS if depth == 1 else PLANNED_SECONDS
        self.planned_seconds = min(planned / ratings, LONGEST_PLANNED_RATING)
        self.training_at_rating = self._training_seconds

    def is_point_due(self, games_done: int, pointed_at: int) -> bool:
        gap = min(pointed_at * POINT_GROWTH, self._stage(games_done) / POINTS_A_STAGE)
        return games_done - pointed_at >= gap

    def mark(self, learner: Learner, version: int, games_done: int) -> Mark:
        with self._measuring(0):
            errors = learner.take_mean_squared_error(), held_out_error(learner.model)
        return Mark(games_done, CurvePoint(version, learner.games_learned, *errors))

    def limit_met(self, mark: Mark) -> StopReason | None:
        state, request, (done, point) = self.state, self.request, mark
        assert point.held_out_error is not None
        if state.lowest_error is None or point.held_out_error < state.lowest_error:
            state.lowest_error, state.lowest_error_at = point.held_out_error, done
        error = point.mean_squared_error if done >= FEWEST_GAMES_FOR_THRESHOLD else None
        if request.error_below and error is not None and error < request.error_below:
            return "error_below"
        if request.patience and done - state.lowest_error_at >= request.patience:
            return "patience"
        return None

    def is_rating_due(self, games_done: int) -> bool:
        state = self.state
        if state.measuring_seconds - state.loading_seconds > max(
            MOST_SECONDS, MOST_SHARE * state.working_seconds
        ):
            return False
        gap = min(state.first_number + state.rated_at, self._stage(games_done))
        return state.rated_at < 0 or games_done - state.rated_at >= gap

    def rated(self, mark: Mark, load: Callable[[CurvePoint], Model]) -> CurvePoint:
        earned = SHARE_OF_TRAINING * (self._training_seconds - self.training_at_rating)
        affordable = MOST_SHARE * self.state.working_seconds - self.state.measuring_seconds
        seconds = max(min(earned, affordable, LONGEST_RATING), self.planned_seconds)
        with self._measuring(seconds):
            model = load(mark.point)
            rating = rate(model, LADDER, seconds * RATING_PART, self.guess)
            score = score_against(model, self.rival, seconds * (1 - RATING_PART))
        self.guess, self.state.rated_at = rating.rating, mark.games_done
        self.training_at_rating = self._training_seconds
        return mark.point._replace(
            rating=rating.rating,
            rating_low=rating.interval[0],
            rating_high=rating.interval[1],
            opponent=self.request.versus,
            wins=score.wins,
            draws=score.draws,
            losses=score.losses,
        )

    @contextmanager
    def _measuring(self, planned: float) -> Iterator[None]:
        began = time.monotonic()
        yield
        spent = time.monotonic() - began
        self.state.measuring_seconds += spent
        self.state.loading_seconds += max(spent - planned - LONGEST_OVERRUN, 0)
        self.state.seconds += spent

    @property
    def _training_seconds(self) -> float:
        return self.state.working_seconds - self.state.measuring_seconds

    def _stage(self, games_done: int) -> int:
        return max(self.games, games_done, STAGES) // STAGES
