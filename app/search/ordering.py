"""Which move to try first. Alpha-beta is fast only when the best move comes early."""

from app.compiled.intrinsics import count_bits
from app.compiled.jit import inline
from app.compiled.records import Integers
from app.rules.movegen import captured, destination, origin
from app.search.mind import Mind

INDEX_BITS = 7
FIRST = 1 << 40
HISTORY_BITS = 14
HISTORY_LIMIT = 1 << HISTORY_BITS
HISTORY_STEP = 330


@inline
def slot_of(move: int) -> int:
    """A step's origin and direction, as an index into the history."""
    step = destination(move) - origin(move)
    return origin(move) * 4 + (step & 1) + (step >> 8 & 2)


@inline
def rank_moves(
    mind: Mind, moves: Integers, count: int, height: int, favourite: int, ranks: Integers
) -> None:
    """A rank is a move's merit, with its index in the low bits."""
    last = mind.last_slots[height]
    for index in range(count):
        slot = slot_of(moves[index])
        merit = mind.history[height & 1, slot] + mind.replies[last, slot]
        merit += count_bits(captured(moves[index])) * 4 * HISTORY_LIMIT
        ranks[index] = (FIRST if index == favourite else merit) << INDEX_BITS | index


@inline
def next_index(ranks: Integers, tried: int, count: int) -> int:
    """Bring the best untried rank to place `tried`, and give its move's index."""
    best = ranks[tried]
    for place in range(tried + 1, count):
        best, ranks[place] = max(best, ranks[place]), min(best, ranks[place])
    ranks[tried] = best
    return index_in(best)


@inline
def index_in(rank: int) -> int:
    return rank & (1 << INDEX_BITS) - 1


@inline
def merit_in(rank: int) -> int:
    return rank >> INDEX_BITS


@inline
def credit(
    mind: Mind, moves: Integers, ranks: Integers, tried: int, depth: int, height: int
) -> None:
    """The move at place `tried` refuted the opponent's, and those before it did not."""
    bonus = min(HISTORY_STEP * depth, HISTORY_LIMIT // 4)
    side, last = height & 1, mind.last_slots[height]
    for place in range(tried + 1):
        slot = slot_of(moves[index_in(ranks[place])])
        goal = HISTORY_LIMIT if place == tried else -HISTORY_LIMIT
        mind.history[side, slot] += (goal - mind.history[side, slot]) * bonus >> HISTORY_BITS
        mind.replies[last, slot] += (goal - mind.replies[last, slot]) * bonus >> HISTORY_BITS
