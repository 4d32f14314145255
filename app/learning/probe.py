"""Questions to a model that change nothing: V on many boards, and all the terms of one."""

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Floats, Integers, Rows
from app.evaluation.model import Model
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
    terms = Terms.new(evaluator=model.evaluator)
    _list(*board, terms)
    return terms.index[: terms.count], terms.x[: terms.count]


@jit
def _fill_values(evaluator: Evaluator, boards: Rows, values: Floats) -> None:
    for row in range(len(values)):
        board = Board(boards[row, 0], boards[row, 1], boards[row, 2])
        values[row] = np.nan if jumpers(board) else value_of(board, evaluator)


@jit
def _list(own: int, opponent: int, kings: int, terms: Terms) -> None:
    list_terms(Board(own, opponent, kings), terms)
