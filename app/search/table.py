"""The hash table: what earlier searches found out about a position."""

from typing import Annotated

import numpy as np

from app.compiled.intrinsics import prefetch, record_reader
from app.compiled.jit import inline
from app.compiled.records import Record
from app.rules.board import Board
from app.search.mind import Mind
from app.search.scores import seen_from

AT_LEAST, AT_MOST = 1, 2
EXACT = AT_LEAST | AT_MOST
NO_INDEX = -1


class Entry(Record):
    key: int
    score: Annotated[int, np.int32]
    depth: Annotated[int, np.int8]
    bound: Annotated[int, np.int8]
    best_index: Annotated[int, np.int8]
    """In the generator's list of moves."""


ENTRY_BYTES = Entry.dtype.itemsize
_entry_at = record_reader(Entry.numba_type)


@inline
def key_of(mind: Mind, board: Board) -> int:
    key = mind.salt + board.own * 0x2545F4914F6CDD1D + board.opponent * 0x5851F42D4C957F2D
    return key + board.kings * 0x369DEA0F31A53F85


@inline
def _address(mind: Mind, key: int) -> int:
    return mind.table + int(np.int64(np.uint64(key) >> np.uint64(mind.table_shift))) * ENTRY_BYTES


@inline
def entry_for(mind: Mind, key: int) -> Entry:
    """The key's one place. It holds another position unless its `key` matches."""
    entry: Entry = _entry_at(_address(mind, key))
    return entry


@inline
def fetch_early(mind: Mind, board: Board) -> None:
    prefetch(_address(mind, key_of(mind, board)))


@inline
def settles(entry: Entry, score: int, depth: int, alpha: int, beta: int) -> bool:
    """Whether the entry answers a search to this depth, in this window."""
    needed = AT_LEAST if score >= beta else AT_MOST if score <= alpha else EXACT
    return entry.depth >= depth and entry.bound & needed == needed


@inline
def remember(
    entry: Entry, key: int, score: int, depth: int, bound: int, best_index: int, height: int
) -> None:
    if bound != AT_MOST or entry.key != key:
        entry.best_index = best_index
    entry.key = key
    entry.score = seen_from(score, height)
    entry.depth = depth
    entry.bound = bound
