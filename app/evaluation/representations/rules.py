"""V as if-then rules: a small regression tree over the named features.

Node n asks whether a feature is at most a threshold, and goes on to node 2n + 1 if so, else to
2n + 2. A node that names the bias, as every node does at first, is a leaf.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from app.compiled.intrinsics import floats_at
from app.compiled.jit import inner
from app.evaluation.feature_set import Representation
from app.evaluation.model import Model
from app.evaluation.representations.inputs import evaluator_of, list_inputs, spare_terms
from app.evaluation.terms import Sink, note
from app.rules.board import Board

MOST_QUESTIONS = 8
NODES = 2 ** (MOST_QUESTIONS + 1) - 1
FEATURE, THRESHOLD, VALUE, EXAMPLES = range(4)
FIELDS = 4


@inner
def rule_terms(board: Board, sink: Sink) -> float:
    evaluator, inputs = evaluator_of(sink), spare_terms()
    list_inputs(board, evaluator, inputs)
    weights, node = floats_at(evaluator.weights), 0
    for _ in range(MOST_QUESTIONS):
        at = evaluator.first_own + node * FIELDS
        for term in range(1, inputs.count):
            if inputs.index[term] == weights[at + FEATURE]:
                node = 2 * node + (1 if inputs.x[term] <= weights[at + THRESHOLD] else 2)
                break
    return note(sink, evaluator.first_own + node * FIELDS + VALUE, 1.0, 0)


class Rule(NamedTuple):
    ranges: dict[str, tuple[float, float]]
    """Each feature must be above the first number, and at most the second."""
    value: float
    examples: int

    def __str__(self) -> str:
        tests = " and ".join(_test(name, *ends) for name, ends in self.ranges.items())
        return f"{f'if {tests} then' if tests else 'always'} V = {self.value:+.1f}"


def _test(name: str, above: float, most: float) -> str:
    if most == math.inf:
        return f"{name} > {above:g}"
    return f"{name} <= {most:g}" if above == -math.inf else f"{above:g} < {name} <= {most:g}"


def rules_of(model: Model) -> list[Rule]:
    """Exactly one fits any board."""
    nodes = model.own_weights.reshape(NODES, FIELDS).tolist()
    names: dict[float, str] = {place: name for name, place in model.places.items() if place}

    def below(node: int, ranges: dict[str, tuple[float, float]]) -> Iterator[Rule]:
        feature, threshold, value, examples = nodes[node]
        if feature not in names or 2 * node + 1 >= NODES:
            yield Rule(ranges, value, int(examples))
            return
        above, most = ranges.get(names[feature], (-math.inf, math.inf))
        yield from below(2 * node + 1, ranges | {names[feature]: (above, threshold)})
        yield from below(2 * node + 2, ranges | {names[feature]: (threshold, most)})

    return list(below(0, {}))


REPRESENTATION = Representation(
    "rules",
    rule_terms,
    size=lambda _features: NODES * FIELDS,
    weighs_features=False,
    lesson="The game joined the window of recent examples that its rules are grown from.",
)
