"""The chapter's six features, and the bias."""

from app.compiled.intrinsics import count_bits
from app.compiled.jit import inline
from app.evaluation.feature_set import FeatureSet, Layout
from app.evaluation.terms import Sink, note
from app.rules.board import Board, pass_turn, turn_round
from app.rules.movegen import opponent_jumpers, prey_of

LAYOUT = Layout()
BIAS = LAYOUT.named("bias", "Always 1: what it is worth to be the side to move", "being to move")
OWN_PIECES = LAYOUT.named("own_pieces", "The mover's men and kings", "having more pieces")
OPPONENT_PIECES = LAYOUT.named(
    "opponent_pieces", "The opponent's men and kings", "the opponent having more pieces"
)
OWN_KINGS = LAYOUT.named("own_kings", "The mover's kings", "having kings")
OPPONENT_KINGS = LAYOUT.named("opponent_kings", "The opponent's kings", "the opponent having kings")
OWN_THREATENED = LAYOUT.named(
    "own_threatened",
    "The mover's pieces that the opponent could capture, were it their turn",
    "having pieces under threat",
)
OPPONENT_THREATENED = LAYOUT.named(
    "opponent_threatened",
    "The opponent's pieces that the mover can capture",
    "being able to capture pieces",
)


@inline
def _count(sink: Sink, feature: int, squares: int) -> float:
    """The term of a feature that is a number of squares."""
    term: float = note(sink, feature, float(count_bits(squares)), squares)
    return term


@inline
def textbook_terms(board: Board, sink: Sink) -> float:
    in_danger = turn_round(prey_of(pass_turn(board))) if opponent_jumpers(board) else 0
    value = note(sink, BIAS, 1.0, 0)
    value += _count(sink, OWN_PIECES, board.own)
    value += _count(sink, OPPONENT_PIECES, board.opponent)
    value += _count(sink, OWN_KINGS, board.own & board.kings)
    value += _count(sink, OPPONENT_KINGS, board.opponent & board.kings)
    value += _count(sink, OWN_THREATENED, in_danger)
    value += _count(sink, OPPONENT_THREATENED, prey_of(board))
    return value


TEXTBOOK = FeatureSet(
    "textbook", 1, "The chapter's six counts of pieces, kings and threats.", LAYOUT, textbook_terms
)
