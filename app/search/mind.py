"""What a player holds while it chooses a move, whichever way it chooses."""

from typing import Annotated

import numpy as np
from numba import types

from app.compiled.jit import Interface, inline
from app.compiled.records import Integers, Record, Rows, Shorts
from app.evaluation.terms import Evaluator
from app.rules.board import BITS
from app.rules.movegen import MAX_MOVES
from app.rules.plies import QUIET_PLY_LIMIT, Ply

MAX_DEPTH = 64
MAX_HEIGHT = 120
"""How far from the root a line can reach, extensions and captures included."""
MOVE_SLOTS = BITS * 4
NOT_SEARCHED = np.nan


class Mind(Record):
    kernel: int
    """The address of a CHOOSER."""
    evaluator: Evaluator

    depth_limit: int
    node_limit: int
    more_nodes: int
    """If not 0, a callback from the nodes searched so far to a new node limit."""
    selective: bool
    """Search unpromising moves less deeply."""
    counts_only: bool
    """V counts each side's pieces apart, as the textbook's does; see `scores.static_score`. It
    cannot tell which threats can be met, so the search looks."""
    values_forced_moves: bool
    banned_count: int
    banned: Annotated[Integers, MAX_MOVES]
    """Moves not to choose, so that an analysis can find the second best."""

    value: float
    """Of the position, for the mover; or NOT_SEARCHED."""
    depth: int
    nodes: int
    lines: Annotated[Integers, (MAX_HEIGHT + 1, MAX_HEIGHT + 1)]
    """The best line from each height, ended by NO_MOVE. The first is the search's answer."""

    stopped: bool
    table: int
    table_shift: int
    salt: int
    keys: Annotated[Integers, QUIET_PLY_LIMIT + MAX_HEIGHT + 1]
    """Of the positions that lead to the one being searched."""
    last_slots: Annotated[Integers, MAX_HEIGHT + 2]
    """The move that led to each height."""
    history: Annotated[Integers, (2, MOVE_SLOTS)]
    """How well each side's moves have done lately."""
    replies: Annotated[Shorts, (MOVE_SLOTS, MOVE_SLOTS)]
    """The same, as an answer to each move."""


CHOOSER = Interface(types.int64, Mind.numba_type, Ply.array_type, types.int64, types.int64)
"""`(mind, plies, ply, seed)` gives a move. It may write on the record after `ply`."""
_call_chooser = CHOOSER.call


@inline
def choose_move(mind: Mind, plies: Rows, ply: int, seed: int) -> int:
    """The side to move must have a move. The seed decides between equal ones."""
    move: int = _call_chooser(mind.kernel, mind, plies, ply, seed)
    return move


@inline
def is_banned(mind: Mind, move: int) -> bool:
    for index in range(mind.banned_count):
        if mind.banned[index] == move:
            return True
    return False


@inline
def forget(mind: Mind, seed: int) -> None:
    """Start afresh, so that what follows does not depend on earlier games."""
    # A new salt changes every key, which empties the hash table without touching it.
    mind.salt = seed
    if mind.table:
        for slot in range(MOVE_SLOTS):
            mind.history[0, slot] = mind.history[1, slot] = 0
            for reply in range(MOVE_SLOTS):
                mind.replies[slot, reply] = 0
