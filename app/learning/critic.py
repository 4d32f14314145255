"""The critic: turns a game into training examples, (b, V_train(b)).

`result` is how the game ended for the side to move in its last position: 100, 0 or -100.
"""

import math

from app.compiled.jit import inner
from app.compiled.records import Record, Rows
from app.evaluation.terms import WON, Evaluator, value_of
from app.rules.movegen import jumpers
from app.rules.plies import board_at


class Example(Record):
    ply: int
    """Which position of the game b is."""
    target: float
    """V_train(b)."""
    prediction: float
    """V(b), when the generalizer came to it."""


@inner
def successor_examples(
    plies: Rows, moves: int, result: float, evaluator: Evaluator, lambda_: float, examples: Rows
) -> int:
    """The chapter's rule, V_train(b) = V(Successor(b)). Returns the number of examples.

    Successor(b) is the position two plies on, when the same side is to move again. Lambda mixes
    in the successor's own training value, which carries the result further back.
    """
    for ply in range(moves - 1, -1, -1):
        successor = ply + 2
        if successor >= moves:
            target = result if successor == moves else 0.0 - result
        else:
            guess = value_of(board_at(plies, successor), evaluator)
            target = (1 - lambda_) * guess + lambda_ * examples[successor].target
        examples[ply].ply = ply
        examples[ply].target = target
    return moves


@inner
def search_examples(
    plies: Rows, moves: int, result: float, lambda_: float, discount: float, examples: Rows
) -> int:
    """The same idea with a better guess: the value that a search from b found.

    The discount makes a near win worth more than a far one, so the winner makes progress.
    """
    count, target = 0, result
    for ply in range(moves - 1, -1, -1):
        target = -discount * target
        if not math.isnan(plies[ply].value):
            guess = min(max(plies[ply].value, -WON), WON)
            # What followed a move that the search did not choose says nothing about b.
            trust = 0.0 if plies[ply].strayed else lambda_
            target = (1 - trust) * guess + trust * target
        # A search plays captures out, and never asks V about such a position.
        if not jumpers(board_at(plies, ply)):
            examples[count].ply = ply
            examples[count].target = target
            count += 1
    return count
