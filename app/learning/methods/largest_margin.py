"""Linear programming for moves: the weights that put the correct moves furthest ahead."""

import numpy as np
from scipy.optimize import linprog

from app.compiled.jit import jit
from app.compiled.records import Floats, Integers, Rows
from app.learning.correct_moves import correct_plies, options_from
from app.learning.episodes import Batch, boards_of
from app.learning.learner import Learner, Pupil, begin_lesson
from app.learning.methods.perceptron import MARGIN, judge_moves
from app.learning.methods.refitting import refitting
from app.learning.probe import feature_matrix

PRICE_OF_WEIGHT = 0.5
"""Of a unit of weight, against a unit by which one wrong move comes too close."""


def largest_margin(leads: Floats, price: float = PRICE_OF_WEIGHT) -> Floats | None:
    """The least of price * sum |w| + sum max(0, 1 - lead.w), or None if the solver fails.

    A lead is a correct move's features less a wrong one's. Smaller weights with the same lead of 1
    mean a wider margin. As for values, the dual program is the small one.
    """
    leads, repeats = np.unique(leads, axis=0, return_counts=True)
    solved = linprog(
        -np.ones(len(leads)),
        A_ub=np.vstack([leads.T, -leads.T]),
        b_ub=np.full(2 * leads.shape[1], price),
        bounds=[(0, most) for most in repeats.tolist()],
        options={"presolve": False},
    )
    if not solved.success:
        return None
    upper, lower = np.split(np.asarray(solved.ineqlin["marginals"]), 2)
    weights: Floats = lower - upper
    return weights


def label(learner: Learner, game: Batch) -> tuple[Integers, Floats]:
    """A board's label is the place of its correct move among the legal ones."""
    at = correct_plies(game)
    first, examples = game.episodes[0].first, learner.examples[: len(at)]
    examples["ply"] = at - first
    _judge(learner.pupil, game.plies[first:], examples)
    boards = boards_of(game.plies, at)
    options = options_from(boards)
    is_correct = options.moves == game.plies["move"][at][options.owners]
    return boards, options.places[is_correct].astype(float)


def fit(learner: Learner, boards: Integers, labels: Floats) -> None:
    options = options_from(boards)
    places, x = feature_matrix(learner.model, options.successors)
    is_correct = options.places == labels[options.owners]
    correct = np.zeros((len(boards), len(places)))
    correct[options.owners[is_correct]] = x[is_correct]
    # A successor is seen by the opponent, so the correct one should be worth the least.
    leads = (x - correct[options.owners])[~is_correct]
    if len(leads) and (weights := largest_margin(leads)) is not None:
        learner.model.weights[places] = weights * MARGIN


@jit
def _judge(pupil: Pupil, plies: Rows, examples: Rows) -> None:
    begin_lesson(pupil)
    judge_moves(pupil.terms, plies, examples, 0.0)


learn = refitting(fit, label)
