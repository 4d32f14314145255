"""Colours and moves, in the square numbers that players use."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from app.compiled.records import Integers
from app.rules import movegen
from app.rules.board import SQUARES, STEPS, bit_index


class Color(StrEnum):
    BLACK = "black"
    WHITE = "white"

    @property
    def other(self) -> "Color":
        return Color.WHITE if self is Color.BLACK else Color.BLACK

    def after(self, plies: int) -> "Color":
        """Whose turn it is so many plies later."""
        return self.other if plies % 2 else self


BIT_OF_SQUARE = {
    Color.BLACK: {square: bit_index(square) for square in SQUARES},
    Color.WHITE: {square: bit_index(33 - square) for square in SQUARES},
}
"""By the side to move, since White sees the board turned round."""
SQUARE_OF_BIT = {
    color: {bit: square for square, bit in bits.items()} for color, bits in BIT_OF_SQUARE.items()
}


def squares_in(bits: int, turn: Color) -> tuple[int, ...]:
    return tuple(square for square, bit in BIT_OF_SQUARE[turn].items() if bits >> bit & 1)


@dataclass(frozen=True, order=True)
class Move:
    path: tuple[int, ...]
    captured: tuple[int, ...]
    """In the order jumped."""
    code: int
    """The same move as the kernels hold it."""
    text: str

    def __str__(self) -> str:
        return self.text


@lru_cache(maxsize=1 << 16)
def decode_move(code: int, turn: Color) -> Move:
    bits = [code >> movegen.ORIGIN_SHIFT & movegen.BIT_INDEX_MASK]
    jumped = []
    for jump in range((code & movegen.CAPTURED_MASK).bit_count()):
        step = STEPS[code >> movegen.ROUTE_SHIFT + 2 * jump & 3]
        jumped.append(bits[-1] + step)
        bits.append(bits[-1] + 2 * step)
    if not jumped:
        bits.append(code >> movegen.DESTINATION_SHIFT & movegen.BIT_INDEX_MASK)
    square = SQUARE_OF_BIT[turn]
    path = tuple(square[bit] for bit in bits)
    text = ("x" if jumped else "-").join(map(str, path))
    return Move(path, tuple(square[bit] for bit in jumped), code, text)


def decode_moves(codes: Integers, first_turn: Color) -> list[Move]:
    """Successive moves of one game."""
    turns = (first_turn, first_turn.other)
    return [decode_move(code, turns[ply & 1]) for ply, code in enumerate(codes.tolist())]


def move_along(path: tuple[int, ...], turn: Color) -> Move:
    """The move with this whole path, which must be one that a piece could take."""
    bits = [BIT_OF_SQUARE[turn][square] for square in path]
    code = bits[0] << movegen.ORIGIN_SHIFT | bits[-1] << movegen.DESTINATION_SHIFT
    if bits[1] - bits[0] not in STEPS:
        for jump, (start, end) in enumerate(pairwise(bits)):
            step = (end - start) // 2
            code |= 1 << start + step | STEPS.index(step) << movegen.ROUTE_SHIFT + 2 * jump
    return decode_move(code, turn)
