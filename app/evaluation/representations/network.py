"""V as a network with one hidden layer of sigmoid units.

Each unit has a weight to the output, then one from each feature. Listing V's slope along each of
them, by the chain rule, makes the generalizer's LMS step a step of backpropagation.
"""

import math

import numpy as np

from app.compiled.intrinsics import floats_at
from app.compiled.jit import inner
from app.compiled.records import Floats
from app.evaluation.feature_set import Representation
from app.evaluation.representations.inputs import evaluator_of, list_inputs, spare_terms
from app.evaluation.terms import Sink, note
from app.rules.board import Board

UNITS = 8
INPUT_SCALE, OUTPUT_SCALE = 0.25, 25.0
"""So that weights near 1 suit inputs of up to 12 and an output of up to 100."""
FIRST_SPREAD = 0.1


@inner
def network_terms(board: Board, sink: Sink) -> float:
    evaluator, inputs = evaluator_of(sink), spare_terms()
    list_inputs(board, evaluator, inputs)
    weights, features = floats_at(evaluator.weights), evaluator.first_own
    value = 0.0
    for unit in range(UNITS):
        outgoing = evaluator.first_own + unit * (features + 1)
        incoming, total = outgoing + 1, 0.0
        for term in range(inputs.count):
            total += weights[incoming + inputs.index[term]] * inputs.x[term] * INPUT_SCALE
        activity = 1 / (1 + math.exp(-total))
        value += note(sink, outgoing, (activity - 0.5) * OUTPUT_SCALE, 0)

        slope = weights[outgoing] * OUTPUT_SCALE * activity * (1 - activity)
        for term in range(inputs.count):
            note(sink, incoming + inputs.index[term], slope * inputs.x[term] * INPUT_SCALE, 0)
    return value


def first_weights(features: int) -> Floats:
    """Units that began alike would stay alike. They begin in pairs that cancel, so V is 0."""
    half = np.random.default_rng(0).normal(0, FIRST_SPREAD, (UNITS // 2, features + 1))
    weights = np.repeat(half, 2, axis=0)
    weights[:, 0] = [1, -1] * (UNITS // 2)
    return weights.ravel()


REPRESENTATION = Representation(
    "network",
    network_terms,
    size=lambda features: UNITS * (features + 1),
    first_weights=first_weights,
    weighs_features=False,
    lesson="The lesson went into the weights of the hidden units, by backpropagation.",
)
