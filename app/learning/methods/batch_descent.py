"""Batch gradient descent: every weight at once, down the slope of the summed squared error."""

import numpy as np

from app.compiled.records import Floats, Integers
from app.learning.learner import Learner
from app.learning.methods.refitting import refitting
from app.learning.probe import feature_matrix

STEPS = 200


def descend(x: Floats, targets: Floats, weights: Floats, rate: float, steps: int = STEPS) -> Floats:
    """Each row of x is an example's features. Stable for any rate under 2.

    Every feature is scaled to the same length, and then all by the error's steepest curvature.
    """
    lengths = np.linalg.norm(x, axis=0)
    lengths[lengths == 0] = 1
    x, scaled = x / lengths, weights * lengths
    # The gradient, x'(xw - targets), needs the examples only through these two sums.
    curvature, pull = x.T @ x, x.T @ targets
    step = rate / np.linalg.eigvalsh(curvature)[-1]
    with np.errstate(over="ignore", invalid="ignore"):
        for _ in range(steps):
            scaled -= step * (curvature @ scaled - pull)
    descended: Floats = scaled / lengths
    return descended


def fit(learner: Learner, boards: Integers, targets: Floats) -> None:
    weights = learner.model.weights
    places, x = feature_matrix(learner.model, boards)
    weights[places] = descend(x, targets, weights[places], learner.pupil.rate)


learn = refitting(fit)
