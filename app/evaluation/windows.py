"""Nine overlapping 4x4 windows on the board, and the number of the pattern that each shows.

A window has eight dark squares: two from each of four rows. A pattern's number has one digit a
square. Two rows of the board are one byte of a bitboard, so a table look-up gives those rows'
four digits for the left, middle and right window at once, in three lanes of one integer.
"""

import numpy as np

from app.compiled.jit import inline
from app.compiled.records import Integers

BANDS = COLUMNS = 3
WINDOWS = BANDS * COLUMNS
MEN_PATTERNS = 3**8
"""A square is empty (or a king's), or holds the mover's man or the opponent's."""
PIECE_PATTERNS = 5**8
"""Or the mover's king, or the opponent's."""
WIDE_COLUMNS = 2
WIDE_PATTERNS = 3**12
"""Of men in a wide window, which is two neighbouring windows together."""
ROW_PAIR_BITS = 9
LANE_BITS = 21
OFFSETS, WIDE_OFFSETS = (0, 1, 4, 5), (0, 1, 2, 4, 5, 6)
"""The leftmost window's bits in a pair of rows."""


def window_bits(window: int) -> list[int]:
    """A window's squares, from the lowest digit to the highest."""
    band, column = divmod(window, COLUMNS)
    return [
        (band + pair) * ROW_PAIR_BITS + column + offset for pair in (0, 1) for offset in OFFSETS
    ]


def _lanes(base: int, columns: int, offsets: tuple[int, ...]) -> Integers:
    byte = np.arange(256, dtype=np.int64)
    parts = [
        (byte >> column + offset & 1) * base**digit << LANE_BITS * column
        for column in range(columns)
        for digit, offset in enumerate(offsets)
    ]
    return np.array(parts).sum(axis=0)  # type: ignore[no-any-return]


BASE_3, BASE_5 = _lanes(3, COLUMNS, OFFSETS), _lanes(5, COLUMNS, OFFSETS)
WIDE_BASE_3 = _lanes(3, WIDE_COLUMNS, WIDE_OFFSETS)
WINDOW_SQUARES = np.array([sum(1 << bit for bit in window_bits(w)) for w in range(WINDOWS)])


@inline
def _byte(squares: int, pair: int) -> int:
    return squares >> ROW_PAIR_BITS * pair & 255


@inline
def men_digits(own_men: int, their_men: int, pair: int) -> int:
    return int(BASE_3[_byte(own_men, pair)] + 2 * BASE_3[_byte(their_men, pair)])


@inline
def wide_digits(own_men: int, their_men: int, pair: int) -> int:
    return int(WIDE_BASE_3[_byte(own_men, pair)] + 2 * WIDE_BASE_3[_byte(their_men, pair)])


@inline
def piece_digits(own: int, opponent: int, kings: int, pair: int) -> int:
    """A king's digit is its side's man's, plus 2."""
    doubled = BASE_5[_byte(opponent, pair)] + BASE_5[_byte(kings, pair)]
    return int(BASE_5[_byte(own, pair)] + 2 * doubled)


@inline
def lane(patterns: int, column: int) -> int:
    return patterns >> LANE_BITS * column & (1 << LANE_BITS) - 1
