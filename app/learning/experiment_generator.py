"""The experiment generator: gives the position that the next game starts from."""

from collections.abc import Iterable
from typing import NamedTuple

from app.compiled.chance import mix, pick
from app.compiled.intrinsics import count_bits
from app.compiled.jit import inline
from app.compiled.records import Record, Rows
from app.rules.board import Board
from app.rules.move import Color
from app.rules.movegen import can_move, jumpers
from app.rules.plies import advance, board_at, set_board
from app.rules.position import Position
from app.search.one_ply import any_move

ATTEMPTS = 20


class Start(Record):
    own: int
    opponent: int
    kings: int
    white_to_move: bool


class Starts(NamedTuple):
    """Draw one of the positions, then play a number of random moves. The chapter's own generator
    is the simplest case: the initial position, and no moves."""

    positions: Rows
    fewest_moves: int
    most_moves: int
    fair: bool = False
    """Try again while the random moves win or offer a piece, which would decide the game."""


def start_table(positions: Iterable[Position]) -> Rows:
    rows = [(*position.board, position.turn is Color.WHITE) for position in positions]
    table = Start.zeros(len(rows))
    table[:] = rows
    return table


@inline
def generate_experiment(starts: Starts, plies: Rows, seed: int) -> bool:
    """Write a position with a move to play as the first of `plies`. True if White is to move."""
    start = starts.positions[pick(seed, 0, len(starts.positions))]
    for attempt in range(ATTEMPTS if starts.fair else 1):
        white_to_move = _wander(starts, start, plies, mix(seed, -1 - attempt))
        board = board_at(plies, 0)
        if not jumpers(board) and _imbalance(board.own, board.opponent) <= _imbalance(
            start.own, start.opponent
        ):
            break
    return white_to_move


@inline
def _imbalance(own: int, opponent: int) -> int:
    return abs(count_bits(own) - count_bits(opponent))


@inline
def _wander(starts: Starts, start: Start, plies: Rows, seed: int) -> bool:
    set_board(plies, 0, Board(start.own, start.opponent, start.kings), 0)
    white_to_move: bool = start.white_to_move
    moves = starts.fewest_moves + pick(seed, 1, starts.most_moves - starts.fewest_moves + 1)
    for number in range(moves):
        advance(plies, 0, any_move(plies, 0, mix(seed, 2 + number)))
        if not can_move(board_at(plies, 1)):
            break
        set_board(plies, 0, board_at(plies, 1), 0)
        white_to_move = not white_to_move
    return white_to_move
