"""The critic for the target `move`: which of a game's moves are correct, and what else was open."""

from typing import NamedTuple

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Integers, Rows
from app.learning.episodes import Batch, boards_of
from app.rules.board import Board
from app.rules.movegen import after, legal_moves, move_list


class Options(NamedTuple):
    """Every legal move of some boards, with a row for each."""

    owners: Integers
    """Which board it is a move of."""
    places: Integers
    """Its place among that board's moves."""
    moves: Integers
    successors: Integers


def correct_plies(batch: Batch) -> Integers:
    """Where in the batch a teacher had a choice, and did not move at random."""
    taught = [
        np.arange(first + side, first + moves, 2)
        for first, moves, teachers in batch.episodes[["first", "moves", "teachers"]].tolist()
        for side in (0, 1)
        if teachers >> side & 1
    ]
    at = np.sort(np.concatenate([np.empty(0, np.int64), *taught]))
    at = at[~batch.plies["strayed"][at]]
    chosen: Integers = at[count_moves(boards_of(batch.plies, at)) > 1]
    return chosen


def count_moves(boards: Integers) -> Integers:
    counts = np.empty(len(boards), np.int64)
    _count_moves(np.ascontiguousarray(boards), counts)
    return counts


def options_from(boards: Integers) -> Options:
    counts = count_moves(boards)
    owners = np.repeat(np.arange(len(boards)), counts)
    moves, successors = np.empty(len(owners), np.int64), np.empty((len(owners), 3), np.int64)
    _list_options(np.ascontiguousarray(boards), moves, successors)
    places = np.arange(len(owners)) - (counts.cumsum() - counts)[owners]
    return Options(owners, places, moves, successors)


@jit
def _count_moves(boards: Rows, counts: Integers) -> None:
    moves = move_list()
    for row in range(len(boards)):
        counts[row] = legal_moves(Board(boards[row, 0], boards[row, 1], boards[row, 2]), moves)


@jit
def _list_options(boards: Rows, listed: Integers, successors: Rows) -> None:
    moves, count = move_list(), 0
    for row in range(len(boards)):
        board = Board(boards[row, 0], boards[row, 1], boards[row, 2])
        for index in range(legal_moves(board, moves)):
            listed[count] = moves[index]
            successor = after(board, moves[index])
            successors[count, 0], successors[count, 1], successors[count, 2] = successor
            count += 1
