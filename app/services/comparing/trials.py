"""A trial: a new agent trained in memory and measured on the way. Also trials' mean and spread."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from app.learning.held_out import held_out_error
from app.learning.learner import DivergedError, Learner
from app.learning.rating import rate
from app.learning.training import Training
from app.schemas.experiments import Arm, ArmResult, Divergence, Spread, Trial, TrialPoint
from app.services.cluster.worker import is_abandoned
from app.services.ladder import LADDER
from app.services.training.experience import Opener

EARLY_POINTS, EVEN_POINTS = 16, 10
POINTS_A_RATING = 3
MOST_BATCHES_HELD = 100
RATING_PAIRS = 32
"""A fixed number, not a time, so that an experiment repeats exactly."""


class TrialPlan(NamedTuple):
    """All that a trial needs, in this process or another."""

    arm_number: int
    arm: Arm
    open_experience: Opener
    games: int
    seed: int

    def run(
        self, workers: Executor, raters: Executor, should_go_on: Callable[[int], bool]
    ) -> Trial | None:
        model, design = self.arm.agent.build()
        learner = Learner(model, self.arm.run.applied_to(design), 0)
        experience = self.open_experience(learner, self.seed)
        training = Training(learner, range(self.games), self.seed, workers, experience)
        return run_trial(training, raters, self.arm_number, self.seed, should_go_on)

    def run_on_worker(self) -> Trial | None:
        with ThreadPoolExecutor(1) as alone:
            return self.run(alone, alone, lambda _games: not is_abandoned())


def checkpoints(games: int) -> list[int]:
    """The same for every trial, and spread to suit a log axis and a plain one."""
    early = np.geomspace(1, games / EVEN_POINTS, EARLY_POINTS)
    spread = np.concatenate([early, np.linspace(0, games, EVEN_POINTS + 1)])
    return sorted(set(spread.round().astype(int).tolist()))


def run_trial(
    training: Training, raters: Executor, arm: int, seed: int, should_go_on: Callable[[int], bool]
) -> Trial | None:
    """None if it was halted. `should_go_on` is told the games learned so far."""
    learner, stops = training.learner, checkpoints(len(training.unplayed))
    trial = Trial(arm=arm, seed=seed, seconds=0, points=[], diverged=None)
    guess = 0.0
    for number, games in enumerate(stops):
        try:
            while learner.games_learned < games:
                if not should_go_on(learner.games_learned):
                    return None
                began = time.perf_counter()
                training.advance(games - learner.games_learned)
                trial.seconds += time.perf_counter() - began
                if len(training.unsaved) > MOST_BATCHES_HELD:
                    training.mark_saved()
        except DivergedError as error:
            game, weights = learner.games_learned + 1, training.spoilt_weights
            trial.diverged = Divergence(game=game, message=str(error), weights=weights)
            return trial
        rating = None
        if number == 0 or (len(stops) - 1 - number) % POINTS_A_RATING == 0:
            rating = guess = rate(
                learner.model, LADDER, guess=guess, most_pairs=RATING_PAIRS, threads=raters
            ).rating
        point = TrialPoint(
            games_learned=games,
            weights=learner.model.named_weights,
            mean_squared_error=learner.take_mean_squared_error(),
            held_out_error=held_out_error(learner.model),
            rating=rating,
        )
        trial.points.append(point)
    return trial


def summarize_arm(label: str, trials: Sequence[Trial]) -> ArmResult:
    columns = [
        [point for point in column if point]
        for column in zip_longest(*(trial.points for trial in trials))
    ]

    def spread(measure: Callable[[TrialPoint], float | None]) -> Spread:
        samples = [[x for x in map(measure, column) if x is not None] for column in columns]
        mean, deviation, least, most = (
            [figure(sample) if sample else None for sample in samples]
            for figure in (statistics.fmean, _deviation, min, max)
        )
        return Spread(mean=mean, deviation=deviation, least=least, most=most)

    def weight_spread(name: str) -> Spread:
        return spread(lambda point: point.weights[name])

    return ArmResult(
        label=label,
        games_learned=[column[0].games_learned for column in columns],
        seeds=[len(column) for column in columns],
        seconds=statistics.fmean(trial.seconds for trial in trials) if trials else None,
        diverged=[trial.diverged for trial in trials if trial.diverged],
        mean_squared_error=spread(lambda point: point.mean_squared_error),
        held_out_error=spread(lambda point: point.held_out_error),
        rating=spread(lambda point: point.rating),
        weights={name: weight_spread(name) for name in (columns[0][0].weights if columns else ())},
    )


def _deviation(sample: list[float]) -> float:
    """`statistics.stdev` and NumPy each take ten times as long, and a page asks for thousands."""
    means = [statistics.fmean(sample)] * len(sample)
    return math.dist(sample, means) / math.sqrt(max(len(sample) - 1, 1))
