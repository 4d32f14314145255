"""Perft: the count of move sequences of a given length, which checks a move generator."""

from app.compiled.intrinsics import count_bits
from app.compiled.jit import inline, inner, jit
from app.rules.board import Board, empty_squares
from app.rules.movegen import after, count_steps, jumpers, legal_moves, move_list
from app.rules.position import Position


@inline
def _landings(men: int, board: Board) -> tuple[int, int]:
    prey, empty = board.opponent, empty_squares(board)
    return (men << 4 & prey) << 4 & empty, (men << 5 & prey) << 5 & empty


@inline
def _count_moves(board: Board) -> int:
    empty, kings = empty_squares(board), board.own & board.kings
    if not jumpers(board):
        return count_steps(board.own, kings, empty)
    # Most captures are single jumps by men, which can be counted without being listed.
    one_way, other_way = _landings(board.own, board)
    if kings or _landings(one_way | other_way, board) != (0, 0):
        return legal_moves(board, move_list())
    return count_bits(one_way) + count_bits(other_way)


@inline
def _count_replies(board: Board) -> int:
    moves, replies = move_list(), 0
    for index in range(legal_moves(board, moves)):
        replies += _count_moves(after(board, moves[index]))
    return replies


@inner
def _count_leaves(board: Board, depth: int) -> int:
    if depth == 2:
        return _count_replies(board)
    moves, leaves = move_list(), 0
    for index in range(legal_moves(board, moves)):
        leaves += _count_leaves(after(board, moves[index]), depth - 1)
    return leaves


@jit
def _perft(board: Board, depth: int) -> int:
    return _count_moves(board) if depth == 1 else _count_leaves(board, depth)


def perft(position: Position, depth: int) -> int:
    if depth > 10:
        # Python sees Ctrl-C only between kernel calls, so keep each one short.
        return sum(perft(position.after(move), depth - 1) for move in position.legal_moves)
    return _perft(position.board, depth) if depth else 1
