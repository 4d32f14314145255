"""The bitboard: a set of squares is an integer, with one bit a square.

A board is always seen by the side to move, who advances towards higher bits. Bits 8, 17 and 26
are unused, so that every diagonal step is a shift by 4 or 5 and none wraps round an edge:

        .  0  .  1  .  2  .  3      the mover's back row
        4  .  5  .  6  .  7  .
        .  9  . 10  . 11  . 12
       13  . 14  . 15  . 16  .
        . 18  . 19  . 20  . 21
       22  . 23  . 24  . 25  .
        . 27  . 28  . 29  . 30
       31  . 32  . 33  . 34  .      the mover's crowning row
"""

from typing import NamedTuple

from numba import types

from app.compiled.intrinsics import reverse_bits
from app.compiled.jit import inline

BITS = 35
SQUARES = range(1, 33)
STEPS = (4, 5, -4, -5)
"""The two forward steps, then the two that only kings take."""


def bit_index(square: int) -> int:
    """The bit of a square, numbered 1-32 from the mover's side."""
    return square - 1 + (square - 1) // 8


def mask(*squares: int) -> int:
    return sum(1 << bit_index(square) for square in squares)


ALL_SQUARES = mask(*SQUARES)
ROWS = tuple(mask(*range(4 * row + 1, 4 * row + 5)) for row in range(8))
BACK_ROW = ROWS[0]
CROWNING_ROW = ROWS[7]
FIRST_MEN = ROWS[0] | ROWS[1] | ROWS[2]
SECOND_MEN = ROWS[5] | ROWS[6] | ROWS[7]


class Board(NamedTuple):
    own: int
    opponent: int
    kings: int


BOARD_TYPE = types.NamedUniTuple(types.int64, 3, Board)


@inline
def turn_round(squares: int) -> int:
    """The same squares, seen from the other side."""
    return reverse_bits(squares << (64 - BITS))


@inline
def pass_turn(board: Board) -> Board:
    """The same pieces, with the other side to move."""
    return Board(turn_round(board.opponent), turn_round(board.own), turn_round(board.kings))


@inline
def empty_squares(board: Board) -> int:
    return ALL_SQUARES & ~(board.own | board.opponent)


@inline
def shift(squares: int, step: int) -> int:
    return squares << step if step > 0 else squares >> -step


@inline
def ahead(squares: int) -> int:
    return (squares << 4 | squares << 5) & ALL_SQUARES


@inline
def behind(squares: int) -> int:
    return (squares >> 4 | squares >> 5) & ALL_SQUARES
