"""What the representations' kernels share: the named features of a board, as their inputs."""

from collections.abc import Callable

from app.compiled.intrinsics import scratch_record
from app.compiled.jit import by_record, inline
from app.evaluation.terms import Evaluator, Sink, Terms, list_terms
from app.rules.board import Board

spare_terms: Callable[[], Terms] = scratch_record(Terms.numba_type)


@inline
def _itself(evaluator: Evaluator) -> Evaluator:
    return evaluator


@inline
def _its_evaluator(terms: Terms) -> Evaluator:
    return terms.evaluator


evaluator_of: Callable[[Sink], Evaluator] = by_record(
    {Evaluator.numba_type: _itself, Terms.numba_type: _its_evaluator}
)


@inline
def list_inputs(board: Board, evaluator: Evaluator, inputs: Terms) -> None:
    """Fill `inputs` with the features that the agent uses. The bias, of index 0, is first."""
    inputs.evaluator.terms_kernel = evaluator.features_kernel
    inputs.evaluator.weights = evaluator.weights
    inputs.evaluator.left_out = evaluator.left_out
    list_terms(board, inputs)
