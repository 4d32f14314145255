"""The generalizer: moves the weights towards the training examples, by least mean squares."""

import math

from app.compiled.chance import pick
from app.compiled.intrinsics import floats_at
from app.compiled.jit import inline, inner
from app.compiled.records import Rows
from app.evaluation.model import WEIGHT_LIMIT
from app.evaluation.terms import VISIT_SLOTS, Terms, list_terms
from app.rules.plies import board_at

FRESH_VISITS = 15


@inner
def generalize(
    plies: Rows, examples: Rows, terms: Terms, rate: float, normalize: bool, seed: int
) -> bool:
    """For each example in a random order, w_i += rate * x_i * error / |x|^2.

    Without `normalize` there is no division, as in the chapter; that is stable only while
    rate * |x|^2 < 2. Returns False, with the weights spoilt, if they grow without bound.
    """
    weights = floats_at(terms.evaluator.weights)
    shuffle(examples, seed)
    for number in range(len(examples)):
        example = examples[number]
        example.prediction = list_terms(board_at(plies, example.ply), terms)
        error = example.target - example.prediction
        step = rate * error / (squared_length(terms) if normalize else 1.0)
        for term in range(terms.count):
            weights[terms.index[term]] += step * terms.x[term] * _pace(terms, term)
            if not abs(weights[terms.index[term]]) < WEIGHT_LIMIT:
                return False
    return True


@inline
def squared_length(terms: Terms) -> float:
    """|x|^2. The bias makes it at least 1."""
    total = 0.0
    for term in range(terms.count):
        total += terms.x[term] * terms.x[term]
    return total


@inline
def _pace(terms: Terms, term: int) -> float:
    """1, except with tables. There one pattern is seen a million times as often as another, and
    no one rate suits both, so each weight's steps shrink with the root of its own visits."""
    if not terms.evaluator.visits:
        return 1.0
    counts = floats_at(terms.evaluator.weights)
    slot = terms.evaluator.visits + terms.index[term] % VISIT_SLOTS
    counts[slot] = min(counts[slot] + terms.x[term] ** 2, WEIGHT_LIMIT - 1)
    return 1 / math.sqrt(1 + counts[slot] / FRESH_VISITS)


@inline
def shuffle(examples: Rows, seed: int) -> None:
    for place in range(len(examples) - 1, 0, -1):
        one, other = examples[place], examples[pick(seed, place, place + 1)]
        one.ply, other.ply = other.ply, one.ply
        one.target, other.target = other.target, one.target
