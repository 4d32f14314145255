"""The move generator.

A move is one integer. From the low bits up it holds the set of captured squares, the origin's
bit, the destination's bit, and the route: two bits a jump, each an index into STEPS.
"""

from app.compiled.intrinsics import count_bits, lowest_bit_index, scratch
from app.compiled.jit import inline, inner
from app.compiled.records import Integers
from app.rules.board import CROWNING_ROW, Board, ahead, behind, empty_squares, pass_turn, shift

MAX_MOVES = 120
"""Twelve kings have 48 steps; the most tangled captures have fewer than 100 routes."""
NO_MOVE = 0

ORIGIN_SHIFT = 30
DESTINATION_SHIFT = 36
ROUTE_SHIFT = 42
CAPTURED_MASK = (1 << ORIGIN_SHIFT) - 1
BIT_INDEX_MASK = 63

move_list = scratch(MAX_MOVES)


@inline
def origin(move: int) -> int:
    return move >> ORIGIN_SHIFT & BIT_INDEX_MASK


@inline
def destination(move: int) -> int:
    return move >> DESTINATION_SHIFT & BIT_INDEX_MASK


@inline
def captured(move: int) -> int:
    return move & CAPTURED_MASK


@inline
def jumpers(board: Board) -> int:
    """The mover's pieces that can capture."""
    empty, prey = empty_squares(board), board.opponent
    forward = (empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5
    backward = (empty << 4 & prey) << 4 | (empty << 5 & prey) << 5
    return board.own & (forward | backward & board.kings)


@inline
def opponent_jumpers(board: Board) -> int:
    """The opponent's pieces that could capture, were it their turn."""
    empty, prey = empty_squares(board), board.own
    forward = (empty << 4 & prey) << 4 | (empty << 5 & prey) << 5
    backward = (empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5
    return board.opponent & (forward | backward & board.kings)


@inline
def reach(board: Board) -> int:
    """The empty squares that the mover can step to."""
    return (ahead(board.own) | behind(board.own & board.kings)) & empty_squares(board)


@inline
def can_move(board: Board) -> bool:
    return reach(board) != 0 or jumpers(board) != 0


@inline
def count_steps(forward: int, backward: int, free: int) -> int:
    """How many steps onto `free` there are, for pieces that go up and pieces that go down."""
    up = count_bits(forward << 4 & free) + count_bits(forward << 5 & free)
    return up + count_bits(backward >> 4 & free) + count_bits(backward >> 5 & free)


@inline
def legal_moves(board: Board, moves: Integers) -> int:
    """Fill `moves`, a `move_list()`, and say how many there are."""
    pieces = jumpers(board)
    if pieces:
        return _captures(board, pieces, moves)
    empty, kings = empty_squares(board), board.own & board.kings
    count = _add_steps(board.own, 4, empty, moves, 0)
    count = _add_steps(board.own, 5, empty, moves, count)
    if kings:
        count = _add_steps(kings, -4, empty, moves, count)
        count = _add_steps(kings, -5, empty, moves, count)
    return count


@inline
def _add_steps(pieces: int, step: int, empty: int, moves: Integers, count: int) -> int:
    targets = shift(pieces, step) & empty
    while targets:
        target = lowest_bit_index(targets)
        moves[count] = (target - step) << ORIGIN_SHIFT | target << DESTINATION_SHIFT
        count += 1
        targets &= targets - 1
    return count


@inner
def _captures(board: Board, pieces: int, moves: Integers) -> int:
    """The list is its own work queue: a move stays in it until no jump can lengthen it."""
    count = finished = 0
    while pieces:
        start = lowest_bit_index(pieces)
        pieces &= pieces - 1
        # A man stays a man until its move ends, so it stops on the crowning row.
        directions = 4 if board.kings >> start & 1 else 2
        empty = empty_squares(board) | 1 << start
        moves[count] = start << ORIGIN_SHIFT | start << DESTINATION_SHIFT
        count += 1
        while finished < count:
            move = moves[finished]
            jumps = _open_jumps(move, board.opponent, empty) & (1 << directions) - 1
            if not jumps:
                finished += 1
                continue
            moves[finished] = _with_jump(move, lowest_bit_index(jumps))
            jumps &= jumps - 1
            while jumps:
                moves[count] = _with_jump(move, lowest_bit_index(jumps))
                count += 1
                jumps &= jumps - 1
    return count


@inline
def _open_jumps(move: int, opponent: int, empty: int) -> int:
    """One bit for each direction in which the move can jump on."""
    prey, here = opponent & ~captured(move), destination(move)
    directions = (prey >> 4 & empty >> 8) >> here & 1
    directions |= ((prey >> 5 & empty >> 10) >> here & 1) << 1
    directions |= ((prey << 4 & empty << 8) >> here & 1) << 2
    return directions | ((prey << 5 & empty << 10) >> here & 1) << 3


@inline
def _with_jump(move: int, direction: int) -> int:
    step = (4 + (direction & 1)) * (1 - (direction & 2))
    route = direction << ROUTE_SHIFT + 2 * count_bits(captured(move))
    return (move | route | 1 << destination(move) + step) + (2 * step << DESTINATION_SHIFT)


@inline
def after(board: Board, move: int) -> Board:
    """The board after a move, seen by the side that moves next."""
    start, end = 1 << origin(move), 1 << destination(move)
    kings = board.kings & ~(captured(move) | start)
    kings |= end if board.kings & start else end & CROWNING_ROW
    return pass_turn(Board(board.own ^ start | end, board.opponent ^ captured(move), kings))


@inline
def is_progress(board: Board, move: int) -> bool:
    """A capture or a man's move: no earlier position can come again."""
    return captured(move) != 0 or board.kings >> origin(move) & 1 == 0


@inline
def prey_of(board: Board) -> int:
    """The pieces that some capture by the mover would take."""
    pieces, prey = jumpers(board), 0
    if pieces:
        moves = move_list()
        for index in range(_captures(board, pieces, moves)):
            prey |= captured(moves[index])
    return prey
