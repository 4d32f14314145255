"""Games in few bytes, to send between machines. The positions follow from the moves."""

from typing import NamedTuple

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Floats, Integers, Rows
from app.learning.episodes import Batch, boards_of
from app.rules.board import Board
from app.rules.movegen import legal_moves, move_list
from app.rules.plies import Ply, advance, board_at, set_board


class PackedBatch(NamedTuple):
    episodes: Rows
    starts: Integers
    places: Rows
    """Of each move among the legal ones."""
    values: Floats
    strayed: Rows
    """Eight to a byte."""


def pack(batch: Batch) -> PackedBatch:
    episodes, plies = batch
    places = np.zeros(len(plies), np.uint8)
    _find_places(episodes, plies, places)
    starts = boards_of(plies, episodes["first"])
    return PackedBatch(
        episodes, starts, places, plies["value"].copy(), np.packbits(plies["strayed"])
    )


def unpack(packed: PackedBatch) -> Batch:
    plies = Ply.zeros(len(packed.places))
    _replay(packed.episodes, packed.starts, packed.places, plies)
    plies["value"] = packed.values
    plies["strayed"] = np.unpackbits(packed.strayed, count=len(plies))
    return Batch(packed.episodes, plies)


@jit
def _find_places(episodes: Rows, plies: Rows, places: Rows) -> None:
    moves = move_list()
    for number in range(len(episodes)):
        first = episodes[number].first
        for ply in range(first, first + episodes[number].moves):
            for place in range(legal_moves(board_at(plies, ply), moves)):
                if moves[place] == plies[ply].move:
                    places[ply] = place


@jit
def _replay(episodes: Rows, starts: Integers, places: Rows, plies: Rows) -> None:
    moves = move_list()
    for number in range(len(episodes)):
        first = episodes[number].first
        set_board(plies, first, Board(starts[number, 0], starts[number, 1], starts[number, 2]), 0)
        for ply in range(first, first + episodes[number].moves):
            legal_moves(board_at(plies, ply), moves)
            advance(plies, ply, moves[places[ply]])
