"""Scores are values as whole numbers. Wins have a band of their own, above every value."""

from app.compiled.jit import inline
from app.evaluation.terms import WON, value_of
from app.rules.board import Board, pass_turn
from app.search.mind import MAX_HEIGHT, Mind

POINT = 1024
"""The score of a value of 1."""
DRAW = 0
WIN = 1 << 30
"""Less the number of plies that it takes, so that the quickest win scores best."""
SLOWEST_WIN = WIN - 4 * MAX_HEIGHT
INFINITY = WIN + 1
HIGHEST_GUESS = float(SLOWEST_WIN - 1)


@inline
def static_score(mind: Mind, board: Board) -> int:
    value = value_of(board, mind.evaluator)
    if mind.counts_only:
        # Such a V can price being to move at a whole piece. One ply never notices, but lines end
        # with either side to move, and a search would give up men to change that side.
        value = (value - value_of(pass_turn(board), mind.evaluator)) / 2
    return int(min(max(value * POINT, -HIGHEST_GUESS), HIGHEST_GUESS))


@inline
def is_decided(score: int) -> bool:
    return abs(score) >= SLOWEST_WIN


@inline
def as_value(score: int) -> float:
    if is_decided(score):
        return WON if score > 0 else -WON
    return score / POINT


@inline
def seen_from(score: int, plies_later: int) -> int:
    """A win is nearer when seen from a later position."""
    if is_decided(score):
        return score + plies_later if score > 0 else score - plies_later
    return score
