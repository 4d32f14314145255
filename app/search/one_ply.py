"""The players that do not search: the chapter's, and one that moves at random."""

import numpy as np

from app.compiled.chance import pick
from app.compiled.jit import inline, inner
from app.compiled.records import Rows
from app.evaluation.terms import WON, value_of
from app.rules.movegen import NO_MOVE, after, can_move, is_progress, legal_moves, move_list
from app.rules.plies import GOING_ON, advance, board_at, ending, may_be_drawn_next
from app.search.mind import NOT_SEARCHED, Mind, is_banned


@inner
def best_successor(mind: Mind, plies: Rows, ply: int, seed: int) -> int:
    """Value the position after each move, and look no further."""
    moves = move_list()
    count = legal_moves(board_at(plies, ply), moves)
    best, best_value, ties = NO_MOVE, -np.inf, 0
    for index in range(count):
        move = moves[index]
        if is_banned(mind, move):
            continue
        value = _value_of_move(mind, plies, ply, move)
        if value > best_value:
            best, best_value, ties = move, value, 1
        elif value == best_value:
            ties += 1
            if pick(seed, index, ties) == 0:
                best = move
    mind.value = WON if best_value == np.inf else best_value
    mind.depth, mind.nodes = 1, count
    mind.lines[0, 0], mind.lines[0, 1] = best, NO_MOVE
    return best


@inline
def _value_of_move(mind: Mind, plies: Rows, ply: int, move: int) -> float:
    board = board_at(plies, ply)
    successor = after(board, move)
    if not can_move(successor):
        return np.inf
    if may_be_drawn_next(plies, ply) and not is_progress(board, move):
        advance(plies, ply, move)
        if ending(plies, ply + 1) != GOING_ON:
            return 0.0
    return 0.0 - value_of(successor, mind.evaluator)


@inner
def random_move(mind: Mind, plies: Rows, ply: int, seed: int) -> int:
    mind.value = NOT_SEARCHED
    return any_move(plies, ply, seed)


@inline
def any_move(plies: Rows, ply: int, seed: int) -> int:
    moves = move_list()
    move: int = moves[pick(seed, 0, legal_moves(board_at(plies, ply), moves))]
    return move
