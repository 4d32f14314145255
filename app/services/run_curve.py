"""A run's curve: its error at about a hundred kept versions, and its rating at some of them."""

import math
import time

from app.learning.learner import Learner
from app.learning.rating import rate
from app.services.ladder import LADDER
from app.storage.jobs import CurvePoint

ERROR_POINT_GROWTH = 1.12
RATING_SHARE = 0.1
"""Of the time spent training; or, where that is more, the seconds below for the whole run."""
RATING_SECONDS, ONE_PLY_RATING_SECONDS = 2.2, 0.5
LONGEST_SHORT_RATING = 0.15
STAGES = 5
"""A rating at least so often in a run, besides one whenever the games learned have doubled."""


class RunCurve:
    def __init__(self, learner: Learner, games: int, guess: float) -> None:
        self.learner, self.guess = learner, guess
        self.stage = max(games // STAGES, 1)
        self.began_at = self.pointed_at = self.rated_at = learner.games_learned
        ratings = math.log2(1 + games / (self.began_at + 1)) + STAGES + 1
        budget = ONE_PLY_RATING_SECONDS if learner.design.depth == 1 else RATING_SECONDS
        self.least_seconds = min(budget / ratings, LONGEST_SHORT_RATING)
        self.clock_at_rating = time.perf_counter()
        self.hold_ratings = False

    def point_if_due(self, version: int) -> list[CurvePoint]:
        games = self.learner.games_learned
        if not self.hold_ratings and games - self.rated_at >= min(self.rated_at, self.stage):
            return [self.rated_point(version)]
        gap = (self.pointed_at - self.began_at) * (ERROR_POINT_GROWTH - 1)
        if games - self.pointed_at < min(gap, self.stage / 10):
            return []
        self.pointed_at = games
        return [CurvePoint(version, games, self.learner.take_mean_squared_error())]

    def rated_point(self, version: int) -> CurvePoint:
        earned = RATING_SHARE * (time.perf_counter() - self.clock_at_rating)
        rating = rate(self.learner.model, LADDER, max(earned, self.least_seconds), self.guess)
        self.guess, self.clock_at_rating = rating.rating, time.perf_counter()
        self.pointed_at = self.rated_at = self.learner.games_learned
        error = self.learner.take_mean_squared_error()
        return CurvePoint(version, self.rated_at, error, rating.rating, *rating.interval)
