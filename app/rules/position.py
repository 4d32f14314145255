"""A position is a value: a move makes a new one. What came before it is the Game's business."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Integers
from app.errors import InvalidError
from app.rules.board import FIRST_MEN, SECOND_MEN, Board
from app.rules.move import BIT_OF_SQUARE, Color, Move, decode_move
from app.rules.movegen import MAX_MOVES, after, legal_moves, move_list

MAX_PIECES = 12
CROWNING_SQUARES = {Color.BLACK: range(29, 33), Color.WHITE: range(1, 5)}


class Piece(NamedTuple):
    color: Color
    king: bool


@dataclass(frozen=True)
class Position:
    board: Board
    turn: Color

    @classmethod
    def from_pieces(cls, pieces: Mapping[int, Piece], turn: Color) -> "Position":
        sides, kings = dict.fromkeys(Color, 0), 0
        for square, (color, king) in pieces.items():
            if not king and square in CROWNING_SQUARES[color]:
                raise InvalidError(
                    f"A {color} man on square {square} would have been crowned: write K{square}.",
                    "bad_position",
                )
            sides[color] |= 1 << BIT_OF_SQUARE[turn][square]
            kings |= king << BIT_OF_SQUARE[turn][square]
        for color, squares in sides.items():
            if squares.bit_count() > MAX_PIECES:
                raise InvalidError(
                    f"{color.title()} has {squares.bit_count()} pieces; the most is {MAX_PIECES}.",
                    "bad_position",
                )
        return cls(Board(sides[turn], sides[turn.other], kings), turn)

    @cached_property
    def pieces(self) -> dict[int, Piece]:
        """By square, in rising order."""
        own, opponent, kings = self.board
        colors = (self.turn.other, self.turn)
        return {
            square: Piece(colors[own >> bit & 1], bool(kings >> bit & 1))
            for square, bit in BIT_OF_SQUARE[self.turn].items()
            if (own | opponent) >> bit & 1
        }

    @cached_property
    def legal_moves(self) -> list[Move]:
        codes = np.empty(MAX_MOVES, np.int64)
        count = _list_moves(*self.board, codes)
        moves = [decode_move(code, self.turn) for code in codes[:count].tolist()]
        return sorted(moves, key=lambda move: move.path)

    def after(self, move: Move) -> "Position":
        return Position(Board(*_board_after(*self.board, move.code)), self.turn.other)


INITIAL = Position(Board(FIRST_MEN, SECOND_MEN, 0), Color.BLACK)


# Boards cross to and from Python as plain integers, which numba converts far faster.
@jit
def _list_moves(own: int, opponent: int, kings: int, codes: Integers) -> int:
    moves = move_list()
    count = legal_moves(Board(own, opponent, kings), moves)
    for index in range(count):
        codes[index] = moves[index]
    return count


@jit
def _board_after(own: int, opponent: int, kings: int, move: int) -> tuple[int, int, int]:
    board = after(Board(own, opponent, kings), move)
    return board.own, board.opponent, board.kings
