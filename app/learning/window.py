"""The window: the latest examples, for the methods that fit them all at once.

It is a ring in the model's memory, after the weights. So every version, fork and file of an agent
has its own, and goes on learning just as the agent would have. Like weights, its numbers must be
under a million: each bitboard is kept as two halves.
"""

import numpy as np

from app.compiled.records import Floats, Integers
from app.evaluation.model import Model
from app.learning.design import LARGEST_WINDOW
from app.rules.board import ALL_SQUARES
from app.rules.position import MAX_PIECES

HALF = 1 << 18
COLUMNS = 7
"""Three low halves, three high halves and a label."""
WINDOW_MEMORY = 1 + LARGEST_WINDOW * COLUMNS
"""The first number is the row to write next."""
MOST_OF_A_GAME = 32
"""Spread evenly over it, so that a long draw does not crowd out the other games."""


def remember(model: Model, boards: Integers, labels: Floats) -> None:
    count = min(len(boards), MOST_OF_A_GAME)
    chosen = np.arange(count) * len(boards) // max(count, 1)
    high, low = np.divmod(boards[chosen], HALF)
    rows, first = model.memory[1:].reshape(-1, COLUMNS), int(model.memory[0])
    rows[(first + np.arange(count)) % LARGEST_WINDOW] = np.column_stack([low, high, labels[chosen]])
    model.memory[0] = (first + count) % LARGEST_WINDOW


def recall(model: Model, most: int) -> tuple[Integers, Floats]:
    """The latest boards and their labels, oldest first."""
    latest = (int(model.memory[0]) + np.arange(-most, 0)) % LARGEST_WINDOW
    rows = model.memory[1:].reshape(-1, COLUMNS)[latest]
    boards = (rows[:, :3] + rows[:, 3:6] * HALF).astype(np.int64) & ALL_SQUARES
    # Rows not yet written are empty, and a file's may hold anything.
    own, opponent, kings = boards.T
    is_real = (own != 0) & (own & opponent == 0) & (kings & ~(own | opponent) == 0)
    is_real &= np.bitwise_count(boards[:, :2]).max(axis=1) <= MAX_PIECES
    return boards[is_real], rows[is_real, -1]
