"""Where a selective search saves its effort. The numbers were tuned by self-play matches."""

import numpy as np

from app.compiled.jit import inline
from app.rules.board import Board
from app.rules.movegen import MAX_MOVES, can_move, jumpers, opponent_jumpers
from app.search.mind import MAX_DEPTH
from app.search.ordering import HISTORY_LIMIT, merit_in
from app.search.scores import POINT

UNKNOWN = -(1 << 40)
"""In place of a static score, where there is none to prune by."""
PLY = 1024
"""Reductions are added up in fractions of a ply."""
_LOG = np.log(np.maximum(np.arange(MAX_MOVES + 1), 1))
REDUCTIONS = (PLY * (0.6 + 0.75 * np.outer(_LOG[: MAX_DEPTH + 1], _LOG[1:]))).astype(np.int16)
"""By depth, and by how many moves were tried before."""


@inline
def is_safely_ahead(board: Board, static: int, depth: int, beta: int) -> bool:
    """So far above beta that a shallow search would hardly bring it down."""
    margin = 5 + 8 * depth + (28 if opponent_jumpers(board) else 0)
    return depth <= 8 and static - margin * POINT >= beta and can_move(board)


@inline
def trial_margin(depth: int) -> int:
    """ProbCut: a trial search that passes beta by this much stands in for the deep one."""
    return (3 + 2 * depth) * POINT


@inline
def trial_depth(depth: int) -> int:
    return depth * 2 // 5


@inline
def deserves_trial(static: int, depth: int, beta: int) -> bool:
    return depth >= 4 and (static == UNKNOWN or static >= beta + 8 * POINT)


@inline
def is_hopeless(board: Board, static: int, depth: int, alpha: int) -> bool:
    """So far below alpha, and so near the leaves, that only a forcing move could help."""
    far_below = static != UNKNOWN and static + (7 + 6 * depth) * POINT <= alpha
    return depth <= 3 and far_below and not opponent_jumpers(board)


@inline
def is_forcing(child: Board) -> bool:
    """The move offers a piece, or attacks one."""
    return jumpers(child) | opponent_jumpers(child) != 0


@inline
def reduction(child: Board, depth: int, tried: int, rank: int, on_best_line: bool) -> int:
    """How much less deeply to try a late move first. At least one ply is left."""
    fraction = REDUCTIONS[depth, tried] - merit_in(rank) * PLY // HISTORY_LIMIT
    if on_best_line:
        fraction -= 2 * PLY // 5
    if jumpers(child):
        # The forced reply will cost no depth.
        fraction += 5 * PLY // 4
    return int(max(min(fraction // PLY, depth - 2), 0))
