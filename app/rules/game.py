"""A game: a first position, the moves since, and how the rules judge it."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Integers, Rows
from app.rules.board import Board
from app.rules.move import Color, Move
from app.rules.plies import (
    GOING_ON,
    NO_MOVES,
    NO_PROGRESS,
    REPETITION,
    Ply,
    advance,
    ending,
    set_board,
)
from app.rules.position import INITIAL, Position


class Result(StrEnum):
    BLACK = "black"
    WHITE = "white"
    DRAW = "draw"


class Reason(StrEnum):
    NO_MOVES = "no_moves"
    RESIGNATION = "resignation"
    REPETITION = "repetition"
    NO_PROGRESS = "no_progress"
    AGREEMENT = "agreement"
    RECORDED = "recorded"


class Outcome(NamedTuple):
    result: Result
    reason: Reason

    def sign_for(self, color: Color) -> int:
        """1 if that side won, -1 if it lost, 0 for a draw."""
        if self.result is Result.DRAW:
            return 0
        return 1 if self.result.value == color.value else -1


def outcome_of(how: int, turn: Color) -> Outcome | None:
    """What a kernel's `ending` means, given the side to move."""
    if how == GOING_ON:
        return None
    if how == NO_MOVES:
        return Outcome(Result(turn.other.value), Reason.NO_MOVES)
    draws = {REPETITION: Reason.REPETITION, NO_PROGRESS: Reason.NO_PROGRESS}
    return Outcome(Result.DRAW, draws[how])


class Game:
    """Immutable. Its moves must be legal: `notation.moves.parse_move` checks a user's."""

    def __init__(self, start: Position = INITIAL, moves: Iterable[Move] = ()) -> None:
        self.start = start
        self.moves = tuple(moves)
        # The spare record is where a player tries its moves.
        self.plies = Ply.zeros(len(self.moves) + 2)
        codes = np.array([move.code for move in self.moves], np.int64)
        how = _replay(*start.board, codes, self.plies)
        self.turn = start.turn.after(len(self.moves))
        self.outcome = outcome_of(how, self.turn)

    @cached_property
    def position(self) -> Position:
        return self.position_at(len(self.moves))

    def position_at(self, ply: int) -> Position:
        return Position(Board(*self.plies.item(ply)[:3]), self.start.turn.after(ply))

    def after(self, move: Move) -> "Game":
        return Game(self.start, (*self.moves, move))

    def up_to(self, ply: int) -> "Game":
        return Game(self.start, self.moves[:ply])


@jit
def _replay(own: int, opponent: int, kings: int, moves: Integers, plies: Rows) -> int:
    set_board(plies, 0, Board(own, opponent, kings), 0)
    for ply in range(len(moves)):
        advance(plies, ply, moves[ply])
    return ending(plies, len(moves))
