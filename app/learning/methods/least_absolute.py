"""Linear programming for values: the weights with the least sum of |V_train(b) - V(b)|."""

import numpy as np
from scipy.optimize import linprog

from app.compiled.records import Floats, Integers
from app.learning.learner import Learner
from app.learning.methods.refitting import refitting
from app.learning.probe import feature_matrix


def least_absolute_error(x: Floats, targets: Floats) -> Floats | None:
    """None if the solver fails.

    This is the dual program, which has a constraint for each weight and not for each example: the
    most of targets.d, with x'd = 0 and each |d| <= 1. The constraints' prices are the weights.
    """
    solved = linprog(
        -targets, A_eq=x.T, b_eq=np.zeros(x.shape[1]), bounds=(-1, 1), options={"presolve": False}
    )
    return 0.0 - np.asarray(solved.eqlin["marginals"]) if solved.success else None


def fit(learner: Learner, boards: Integers, targets: Floats) -> None:
    places, x = feature_matrix(learner.model, boards)
    if (weights := least_absolute_error(x, targets)) is not None:
        learner.model.weights[places] = weights


learn = refitting(fit)
