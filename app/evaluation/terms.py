"""V(b) as a sum of terms, weight times feature.

A feature set is one kernel, `terms(board, sink)`, that calls `note` for each of its features and
returns the sum. It is compiled twice. Given an Evaluator it only adds, which is all that a search
needs; given a Terms record it also lists each feature, for the learner and the page.

A term's x is the slope of V along its weight. So a representation that is not linear lists its
gradient in the same way, and the same LMS rule trains it.
"""

from collections.abc import Callable
from typing import Annotated, Any

from numba import types

from app.compiled.intrinsics import floats_at
from app.compiled.jit import Interface, by_record, inline
from app.compiled.records import Floats, Integers, Record
from app.rules.board import BOARD_TYPE, Board

WON = 100.0
"""The value of a won game. A lost one is -WON, and a drawn one 0."""
MAX_TERMS = 2048
MAX_NAMED = 63
"""Named features come first, so that each has a bit in `Evaluator.left_out`."""
VISIT_SLOTS = 1 << 19
"""Weights share these counts of visits, by the low bits of their indexes. Most are never used."""


class Evaluator(Record):
    """A Model as kernels see it. The kernels and the weights are addresses."""

    value_kernel: int
    terms_kernel: int
    weights: int
    left_out: int
    """Named features that the agent does not use. Their weights stay at zero."""
    visits: int
    """The index among the weights of the first count of visits, or 0 if there are none."""
    features_kernel: int
    """Lists the feature set's own terms, for a representation that is built on them."""
    first_own: int
    """The index of the first of the representation's own weights."""


class Terms(Record):
    """The features of one board: the first `count` entries of each list."""

    evaluator: Evaluator
    count: int
    index: Annotated[Integers, MAX_TERMS]
    x: Annotated[Floats, MAX_TERMS]
    squares: Annotated[Integers, MAX_TERMS]


Sink = Any
"""An Evaluator or a Terms."""

VALUE_KERNEL = Interface(types.float64, BOARD_TYPE, Evaluator.numba_type)
TERMS_KERNEL = Interface(types.float64, BOARD_TYPE, Terms.numba_type)
_call_value, _call_terms = VALUE_KERNEL.call, TERMS_KERNEL.call


@inline
def _add(evaluator: Evaluator, index: int, x: float, _squares: int) -> float:
    weight: float = floats_at(evaluator.weights)[index]
    return weight * x


@inline
def _add_and_list(terms: Terms, index: int, x: float, squares: int) -> float:
    if index >= MAX_NAMED or not terms.evaluator.left_out >> index & 1:
        terms.index[terms.count] = index
        terms.x[terms.count] = x
        terms.squares[terms.count] = squares
        terms.count += 1
    return _add(terms.evaluator, index, x, squares)


note: Callable[[Sink, int, float, int], float] = by_record(
    {Evaluator.numba_type: _add, Terms.numba_type: _add_and_list}
)
"""`note(sink, index, x, squares)` is the term of feature `index`, which counted those squares."""


@inline
def value_of(board: Board, evaluator: Evaluator) -> float:
    """V(b), as the side to move sees it."""
    value: float = _call_value(evaluator.value_kernel, board, evaluator)
    return value


@inline
def list_terms(board: Board, terms: Terms) -> float:
    """Fill `terms` with the board's features, and return V(b)."""
    terms.count = 0
    value: float = _call_terms(terms.evaluator.terms_kernel, board, terms)
    return value
