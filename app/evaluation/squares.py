"""Sets of squares that players have names for. Each is the mover's; pass the turn for the other."""

from app.compiled.intrinsics import count_bits
from app.compiled.jit import inline
from app.rules.board import CROWNING_ROW, ROWS, Board, ahead, behind, empty_squares

ODD_ROWS = ROWS[1] | ROWS[3] | ROWS[5] | ROWS[7]
EVERY_SECOND_PAIR_OF_ROWS = ROWS[2] | ROWS[3] | ROWS[6] | ROWS[7]
FAR_HALF = ROWS[4] | ROWS[5] | ROWS[6] | ROWS[7]


@inline
def own_men(board: Board) -> int:
    return board.own & ~board.kings


@inline
def beside(squares: int) -> int:
    """One king's step away."""
    return ahead(squares) | behind(squares)


@inline
def rows_advanced(men: int) -> int:
    """The sum of the men's rows, counted from 0: what players call tempo."""
    ones, twos = count_bits(men & ODD_ROWS), count_bits(men & EVERY_SECOND_PAIR_OF_ROWS)
    return ones + 2 * twos + 4 * count_bits(men & FAR_HALF)


@inline
def has_the_move(board: Board) -> bool:
    """The opposition: with equal numbers, the mover is the one who can pin the last piece."""
    return count_bits((board.own | board.opponent) & ~ODD_ROWS) & 1 == 1


@inline
def safe_steps(board: Board) -> tuple[int, int]:
    """Where the mover can step without being jumped at once, along each of the two diagonals."""
    empty, opponent = empty_squares(board), board.opponent
    own_kings, their_kings = board.own & board.kings, opponent & board.kings
    # A piece is jumped along the line that it came by, onto the square that it left, or across.
    across_4 = opponent >> 5 & empty << 5 | their_kings << 5 & empty >> 5
    across_5 = opponent >> 4 & empty << 4 | their_kings << 4 & empty >> 4
    along_4 = board.own << 4 & ~(opponent >> 4) | own_kings >> 4 & ~(their_kings << 4)
    along_5 = board.own << 5 & ~(opponent >> 5) | own_kings >> 5 & ~(their_kings << 5)
    return along_4 & empty & ~across_4, along_5 & empty & ~across_5


@inline
def count_safe_steps(board: Board) -> int:
    one_way, other_way = safe_steps(board)
    return count_bits(one_way) + count_bits(other_way)


@inline
def runaways(board: Board) -> int:
    """Men within three steps of a crown, by a path that no opposing piece touches."""
    free = empty_squares(board) & ~(behind(board.opponent) | ahead(board.opponent & board.kings))
    path = free & CROWNING_ROW
    path |= behind(path) & free
    path |= behind(path) & free
    return own_men(board) & behind(path)
