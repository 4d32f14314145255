"""V as a polynomial of degree 2: a weight for each feature, and one for each product of two."""

from app.compiled.jit import inner
from app.evaluation.feature_set import Representation
from app.evaluation.representations.inputs import evaluator_of, list_inputs, spare_terms
from app.evaluation.terms import Sink, note
from app.rules.board import Board

PRODUCT_SCALE = 1 / 32
"""Unscaled, 12 pieces times 12 would take nearly all of every step."""


@inner
def polynomial_terms(board: Board, sink: Sink) -> float:
    evaluator, inputs = evaluator_of(sink), spare_terms()
    list_inputs(board, evaluator, inputs)
    value = 0.0
    for one in range(inputs.count):
        value += note(sink, inputs.index[one], inputs.x[one], inputs.squares[one])
        if inputs.x[one] == 0:
            continue
        for other in range(1, one + 1):
            low = min(inputs.index[one], inputs.index[other])
            high = max(inputs.index[one], inputs.index[other])
            place = evaluator.first_own + high * (high - 1) // 2 + low - 1
            value += note(sink, place, inputs.x[one] * inputs.x[other] * PRODUCT_SCALE, 0)
    return value


def factors(features: int) -> list[tuple[int, int]]:
    """The indexes of each product's two features, in the order of the weights."""
    return [(low, high) for high in range(1, features) for low in range(1, high + 1)]


REPRESENTATION = Representation(
    "polynomial",
    polynomial_terms,
    size=lambda features: features * (features - 1) // 2,
    lesson="Part of what it learns goes into the products of pairs of features.",
)
