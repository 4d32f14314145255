"""Questions to a model that change nothing: V on many boards, and all the terms of one."""

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Floats, Integers, Rows
from app.evaluation.model import Model, terms_of
from app.evaluation.terms import Evaluator, Terms, list_terms, value_of
from app.rules.board import Board
from app.rules.movegen import jumpers


def quiet_values(model: Model, boards: Integers) -> Floats:
    """V for each row of (own, opponent, kings); NaN where the side to move must capture."""
    values = np.empty(len(boards))
    _fill_values(model.evaluator, np.ascontiguousarray(boards), values)
    return values


def all_terms(model: Model, board: Board) -> tuple[Integers, Floats]:
    """The index and the x of each feature, table entries included."""
    _, terms = terms_of(board, model.evaluator)
    return terms.index[: terms.count], terms.x[: terms.count]


def values_of(model: Model, boards: Integers) -> Floats:
    return _tabulate(model.evaluator, boards, 0)[0]


def named_features(model: Model, boards: Integers) -> Floats:
    """A row for each board, and a column for each named weight. Unused features are 0."""
    return _tabulate(model.linear_part, boards, model.named_size)[1]


def feature_matrix(model: Model, boards: Integers) -> tuple[Integers, Floats]:
    """The indexes of the weights that these boards use, and V's slope along each on each board."""
    x = _tabulate(model.evaluator, boards, model.feature_set.weight_count)[1]
    places = np.flatnonzero(x.any(axis=0))
    return places, x[:, places]


def _tabulate(evaluator: Evaluator, boards: Integers, columns: int) -> tuple[Floats, Floats]:
    values, x = np.empty(len(boards)), np.zeros((len(boards), columns))
    _fill_table(Terms.new(evaluator=evaluator), np.ascontiguousarray(boards), values, x)
    return values, x


@jit
def _fill_table(terms: Terms, boards: Rows, values: Floats, x: Floats) -> None:
    for row in range(len(values)):
        values[row] = list_terms(Board(boards[row, 0], boards[row, 1], boards[row, 2]), terms)
        for term in range(terms.count):
            if terms.index[term] < x.shape[1]:
                x[row, terms.index[term]] += terms.x[term]


@jit
def _fill_values(evaluator: Evaluator, boards: Rows, values: Floats) -> None:
    for row in range(len(values)):
        board = Board(boards[row, 0], boards[row, 1], boards[row, 2])
        values[row] = np.nan if jumpers(board) else value_of(board, evaluator)
