"""Board patterns: tables with a weight for each thing that a part of the board can show.

Only a few dozen of the features are not zero on any one board, and V is still w . x.
"""

from app.compiled.intrinsics import count_bits, lowest_bit_index
from app.compiled.jit import inline, inner
from app.evaluation import textbook
from app.evaluation.feature_set import FeatureSet, Layout
from app.evaluation.squares import count_safe_steps, has_the_move, own_men, rows_advanced
from app.evaluation.terms import Sink, note
from app.evaluation.windows import (
    BANDS,
    COLUMNS,
    MEN_PATTERNS,
    PIECE_PATTERNS,
    WINDOW_SQUARES,
    WINDOWS,
    lane,
    men_digits,
    piece_digits,
)
from app.rules.board import BITS, Board, pass_turn

LAYOUT = Layout(textbook.LAYOUT.features[textbook.BIAS])
BIAS = 0
MEN = LAYOUT.named("men", "Men, less the opponent's", "having more men")
KINGS = LAYOUT.named("kings", "Kings, less the opponent's", "having more kings")
SAFE_MOBILITY = LAYOUT.named(
    "safe_mobility", "Steps that do not offer a capture, in fours", "having safe moves"
)
ADVANCEMENT = LAYOUT.named("advancement", "Rows advanced by men, in eights", "advancing")

MATERIAL = LAYOUT.table(13**4)
MOBILITY = LAYOUT.table(13 * 8 * 8)
TEMPO = LAYOUT.table(25 * 3 * 2 * 31)
KING_SQUARES = LAYOUT.table(3 * 2 * BITS)
KING_PAIRS = LAYOUT.table(3 * BITS * BITS)
MEN_WINDOWS = LAYOUT.table(WINDOWS * MEN_PATTERNS * 2)
KING_WINDOWS = LAYOUT.table(WINDOWS * PIECE_PATTERNS)


@inline
def _men_terms(own: int, theirs: int, early: float, late: float, sink: Sink) -> float:
    value = 0.0
    for band in range(BANDS):
        patterns = men_digits(own, theirs, band) + 3**4 * men_digits(own, theirs, band + 1)
        for column in range(COLUMNS):
            window = band * COLUMNS + column
            entry = MEN_WINDOWS + 2 * (window * MEN_PATTERNS + lane(patterns, column))
            value += note(sink, entry, early, 0) + note(sink, entry + 1, late, 0)
    return value


@inline
def _king_terms(board: Board, standing: int, x: float, sink: Sink) -> float:
    own, opponent, kings = board
    value = 0.0
    for band in range(BANDS):
        patterns = piece_digits(own, opponent, kings, band)
        patterns += 5**4 * piece_digits(own, opponent, kings, band + 1)
        for column in range(COLUMNS):
            window = band * COLUMNS + column
            if kings & WINDOW_SQUARES[window]:
                entry = KING_WINDOWS + window * PIECE_PATTERNS + lane(patterns, column)
                value += note(sink, entry, x, 0)
    rest = kings
    while rest:
        king = lowest_bit_index(rest)
        rest &= rest - 1
        value += note(sink, KING_SQUARES + (standing * 2 + (own >> king & 1)) * BITS + king, x, 0)
        foes = opponent & kings if own >> king & 1 else 0
        while foes:
            pair = (standing * BITS + king) * BITS + lowest_bit_index(foes)
            foes &= foes - 1
            value += note(sink, KING_PAIRS + pair, 0.5, 0)
    return value


@inner
def pattern_terms(board: Board, sink: Sink) -> float:
    turned = pass_turn(board)
    own, theirs = own_men(board), board.opponent & ~board.kings
    men, their_men = count_bits(own), count_bits(theirs)
    kings, their_kings = count_bits(board.own & board.kings), count_bits(turned.own & turned.kings)
    pieces = men + their_men + kings + their_kings
    lead = men + kings - their_men - their_kings
    standing = 1 + (lead > 0) - (lead < 0)
    safe, their_safe = count_safe_steps(board), count_safe_steps(turned)
    tempo = rows_advanced(own) - rows_advanced(own_men(turned))
    x = 1.0 if abs(lead) < 2 else 1.0 / abs(lead)

    value = note(sink, BIAS, 1.0, 0)
    value += note(sink, MEN, float(men - their_men), own | theirs)
    value += note(sink, KINGS, float(kings - their_kings), board.kings)
    value += note(sink, SAFE_MOBILITY, (safe - their_safe) * 0.25 * x, 0)
    value += note(sink, ADVANCEMENT, tempo * 0.125 * x, own | theirs)
    value += note(sink, MATERIAL + ((kings * 13 + their_kings) * 13 + men) * 13 + their_men, 2.0, 0)
    value += note(sink, MOBILITY + (pieces // 2 * 8 + min(safe, 7)) * 8 + min(their_safe, 7), x, 0)
    phase = (pieces * 3 + standing) * 2 + has_the_move(board)
    value += note(sink, TEMPO + phase * 31 + min(max(tempo, -15), 15) + 15, x, 0)
    early = x * pieces * (1 / 24)
    value += _men_terms(own, theirs, early, x - early, sink)
    if board.kings:
        value += _king_terms(board, standing, x, sink)
    return value


PATTERNS = FeatureSet(
    "patterns",
    1,
    "A weight for every pattern of pieces in nine overlapping windows on the board.",
    LAYOUT,
    pattern_terms,
)
