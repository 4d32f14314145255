"""V as a table with one entry for each position that has been learned from. Any other is worth 0.

A position can lie in any entry of one bucket. Two tags of its hash tell it from the others there;
each is small enough to be stored as a weight.
"""

from app.compiled.chance import mix
from app.compiled.intrinsics import floats_at
from app.compiled.jit import inline, inner
from app.evaluation.feature_set import Representation
from app.evaluation.model import WEIGHT_LIMIT
from app.evaluation.representations.inputs import evaluator_of
from app.evaluation.terms import Evaluator, Sink, note
from app.rules.board import Board

BUCKETS, BUCKET_SIZE = 1 << 15, 8
CAPACITY = BUCKETS * BUCKET_SIZE
VALUE, MEETINGS, FIRST_TAG, SECOND_TAG = range(4)
FIELDS = 4
TAG_BITS = 19
TAG_MASK = (1 << TAG_BITS) - 1
ABSENT = -1


@inline
def _address(board: Board, evaluator: Evaluator) -> tuple[int, int, int]:
    """Where its bucket begins, and its tags."""
    key = mix(mix(mix(0, board.own), board.opponent), board.kings)
    bucket = (key >> 2 * TAG_BITS) % BUCKETS
    first = evaluator.first_own + bucket * BUCKET_SIZE * FIELDS
    return first, key & TAG_MASK, key >> TAG_BITS & TAG_MASK


@inline
def entry_of(board: Board, evaluator: Evaluator) -> int:
    weights = floats_at(evaluator.weights)
    first, tag, second_tag = _address(board, evaluator)
    for entry in range(first, first + BUCKET_SIZE * FIELDS, FIELDS):
        is_same = weights[entry + FIRST_TAG] == tag and weights[entry + SECOND_TAG] == second_tag
        if is_same and weights[entry + MEETINGS]:
            return entry
    return ABSENT


@inline
def meet(board: Board, evaluator: Evaluator) -> None:
    """Count a meeting. A new position takes the place of its bucket's least met one."""
    weights, entry = floats_at(evaluator.weights), entry_of(board, evaluator)
    if entry == ABSENT:
        first, tag, second_tag = _address(board, evaluator)
        entry = first
        for other in range(first, first + BUCKET_SIZE * FIELDS, FIELDS):
            if weights[other + MEETINGS] < weights[entry + MEETINGS]:
                entry = other
        weights[entry + VALUE] = weights[entry + MEETINGS] = 0.0
        weights[entry + FIRST_TAG], weights[entry + SECOND_TAG] = tag, second_tag
    weights[entry + MEETINGS] = min(weights[entry + MEETINGS] + 1, WEIGHT_LIMIT - 1)


@inner
def table_terms(board: Board, sink: Sink) -> float:
    entry = entry_of(board, evaluator_of(sink))
    return 0.0 if entry == ABSENT else note(sink, entry + VALUE, 1.0, 0)


REPRESENTATION = Representation(
    "table",
    table_terms,
    size=lambda _features: CAPACITY * FIELDS,
    weighs_features=False,
    lesson="The lesson changed the entries of this game's positions, and of no others.",
)
