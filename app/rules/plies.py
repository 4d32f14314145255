"""A game as kernels see it: an array with one record a position. Also the rules that end it."""

from typing import Annotated

import numpy as np

from app.compiled.jit import inline
from app.compiled.records import Record, Rows
from app.rules.board import Board
from app.rules.movegen import NO_MOVE, after, can_move, is_progress

QUIET_PLY_LIMIT = 80
MAX_PLIES = 16_000
"""No game is longer: 24 men move seven times each and are captured, 80 plies apart at most."""

GOING_ON, NO_MOVES, REPETITION, NO_PROGRESS = range(4)


class Ply(Record):
    own: int
    opponent: int
    kings: int
    move: int
    """The move played from here."""
    value: float
    """What the mover's search made of this position."""
    quiet: Annotated[int, np.int32]
    """Plies since the last capture or man's move."""
    times: Annotated[int, np.int8]
    """How often this position has stood on the board, this time included."""
    repeating: bool
    """Some position has stood twice since the last capture or man's move."""
    strayed: bool
    """The move was not the search's choice."""


@inline
def board_at(plies: Rows, ply: int) -> Board:
    return Board(plies[ply].own, plies[ply].opponent, plies[ply].kings)


@inline
def set_board(plies: Rows, ply: int, board: Board, quiet: int) -> None:
    record = plies[ply]
    record.own, record.opponent, record.kings = board
    record.quiet = quiet
    record.times = 1 + _times_before(plies, ply, board, quiet)
    record.repeating = quiet > 0 and (record.times > 1 or plies[ply - 1].repeating)
    record.move = NO_MOVE


@inline
def advance(plies: Rows, ply: int, move: int) -> None:
    """Play a move at `ply`, and so write the position at `ply + 1`."""
    board = board_at(plies, ply)
    plies[ply].move = move
    quiet = 0 if is_progress(board, move) else plies[ply].quiet + 1
    set_board(plies, ply + 1, after(board, move), quiet)


@inline
def _times_before(plies: Rows, ply: int, board: Board, quiet: int) -> int:
    earlier = ply - 4
    while earlier >= ply - quiet:
        record = plies[np.uint64(earlier)]
        if (
            record.own ^ board.own | record.opponent ^ board.opponent | record.kings ^ board.kings
            == 0
        ):
            return int(record.times)
        earlier -= 2
    return 0


@inline
def may_be_drawn_next(plies: Rows, ply: int) -> bool:
    """If not, no move from here draws by the rules."""
    return bool(plies[ply].repeating or plies[ply].quiet + 1 >= QUIET_PLY_LIMIT)


@inline
def ending(plies: Rows, ply: int) -> int:
    """Why the game is over at `ply`, or GOING_ON. Only NO_MOVES is a loss; the rest are draws."""
    if not can_move(board_at(plies, ply)):
        return NO_MOVES
    if plies[ply].times >= 3:
        return REPETITION
    return NO_PROGRESS if plies[ply].quiet >= QUIET_PLY_LIMIT else GOING_ON
