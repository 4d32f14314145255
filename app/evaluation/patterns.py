"""Board patterns: tables with a weight for each thing that a part of the board can show.

Only a few dozen of the features are not zero on any one board, and V is still w . x.
"""

from app.compiled.intrinsics import count_bits, lowest_bit_index
from app.compiled.jit import inline, inner
from app.evaluation import textbook
from app.evaluation.feature_set import FeatureSet, Layout
from app.evaluation.squares import count_safe_steps, has_the_move, own_men, rows_advanced, runaways
from app.evaluation.terms import Sink, note
from app.evaluation.windows import (
    BANDS,
    COLUMNS,
    MEN_PATTERNS,
    PIECE_PATTERNS,
    WIDE_COLUMNS,
    WIDE_PATTERNS,
    WINDOW_SQUARES,
    WINDOWS,
    lane,
    men_digits,
    piece_digits,
    wide_digits,
)
from app.rules.board import BITS, ROWS, Board, pass_turn

LAYOUT = Layout(textbook.LAYOUT.features[textbook.BIAS])
BIAS = 0
MEN = LAYOUT.named("men", "Men, less the opponent's", "having more men")
KINGS = LAYOUT.named("kings", "Kings, less the opponent's", "having more kings")
SAFE_MOBILITY = LAYOUT.named(
    "safe_mobility", "Steps that do not offer a capture, in fours", "having safe moves"
)
ADVANCEMENT = LAYOUT.named("advancement", "Rows advanced by men, in eights", "advancing")

STANDINGS = 3
"""Behind, level or ahead in pieces. Several tables have a part for each."""
MATERIAL = LAYOUT.table(13**4)
"""By each side's kings and men."""
MOBILITY = LAYOUT.table(13 * 8 * 8)
"""By pairs of pieces on the board, and each side's safe steps."""
TEMPO = LAYOUT.table(25 * STANDINGS * 2 * 31)
"""By pieces on the board, who has the move, and the lead in rows advanced."""
CROWNS = LAYOUT.table(5 * 5 * STANDINGS * 13)
"""By each side's kings and runaway men together, and pairs of pieces on the board."""
HOME = LAYOUT.table(2 * STANDINGS * 3 * 3 * 256)
"""For each side: by both sides' kings, and its men on its first two rows."""
KING_SQUARES = LAYOUT.table(STANDINGS * 2 * BITS)
KING_PAIRS = LAYOUT.table(STANDINGS * BITS * BITS)
"""By the squares of two opposed kings."""
KING_AND_MAN = LAYOUT.table(STANDINGS * 2 * BITS * 2 * BITS)
"""By the side and square of a king, and of a man."""
MEN_WINDOWS = LAYOUT.table(WINDOWS * MEN_PATTERNS * 2)
"""Two weights a pattern, for a full board and for an empty one."""
WIDE_WINDOWS = LAYOUT.table(BANDS * WIDE_COLUMNS * WIDE_PATTERNS)
KING_WINDOWS = LAYOUT.table(WINDOWS * PIECE_PATTERNS)
"""Only for windows that hold a king."""
LAYOUT.count_visits()

HOME_ROWS = ROWS[0] | ROWS[1]
WIDE_SHARE = 0.7
"""A wide window's feature, as a share of a small one's."""


@inline
def _wide_terms(own: int, theirs: int, x: float, sink: Sink) -> float:
    value = 0.0
    for band in range(BANDS):
        patterns = wide_digits(own, theirs, band) + 3**6 * wide_digits(own, theirs, band + 1)
        first = WIDE_WINDOWS + band * WIDE_COLUMNS * WIDE_PATTERNS
        left, right = first + lane(patterns, 0), first + WIDE_PATTERNS + lane(patterns, 1)
        value += note(sink, left, x, 0) + note(sink, right, x, 0)
    return value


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
def _king_window_terms(board: Board, x: float, sink: Sink) -> float:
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
    return value


@inline
def _each_square(table: int, squares: int, x: float, sink: Sink) -> float:
    value = 0.0
    while squares:
        value += note(sink, table + lowest_bit_index(squares), x, 0)
        squares &= squares - 1
    return value


@inline
def _king_terms(board: Board, standing: int, x: float, sink: Sink) -> float:
    own, opponent, kings = board
    value, rest = 0.0, kings
    while rest:
        square = lowest_bit_index(rest)
        rest &= rest - 1
        is_own = own >> square & 1
        king = (standing * 2 + is_own) * BITS + square
        pairs = KING_PAIRS + (standing * BITS + square) * BITS
        value += (
            note(sink, KING_SQUARES + king, x, 0)
            + _each_square(KING_AND_MAN + 2 * king * BITS, own & ~kings, x / 2, sink)
            + _each_square(KING_AND_MAN + (2 * king + 1) * BITS, opponent & ~kings, x / 2, sink)
            + _each_square(pairs, opponent & kings if is_own else 0, 0.5, sink)
        )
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
    # Position matters less when one side is far ahead.
    x = 1.0 if abs(lead) < 2 else 1.0 / abs(lead)
    early = x * pieces * (1 / 24)
    windows = _wide_terms(own, theirs, WIDE_SHARE * x, sink)
    windows += _men_terms(own, theirs, early, x - early, sink)
    if board.kings:
        windows += _king_window_terms(board, x, sink) + _king_terms(board, standing, x, sink)

    safe, their_safe = count_safe_steps(board), count_safe_steps(turned)
    tempo = rows_advanced(own) - rows_advanced(own_men(turned))
    value = note(sink, BIAS, 1.0, 0)
    value += note(sink, MEN, float(men - their_men), own | theirs)
    value += note(sink, KINGS, float(kings - their_kings), board.kings)
    value += note(sink, SAFE_MOBILITY, (safe - their_safe) * 0.25 * x, 0)
    value += note(sink, ADVANCEMENT, tempo * 0.125 * x, own | theirs)

    value += note(sink, MATERIAL + ((kings * 13 + their_kings) * 13 + men) * 13 + their_men, 2.0, 0)
    value += note(sink, MOBILITY + (pieces // 2 * 8 + min(safe, 7)) * 8 + min(their_safe, 7), x, 0)
    phase = (pieces * STANDINGS + standing) * 2 + has_the_move(board)
    value += note(sink, TEMPO + phase * 31 + min(max(tempo, -15), 15) + 15, x, 0)
    crowns = min(kings + count_bits(runaways(board)), 4) * 5
    crowns += min(their_kings + count_bits(runaways(turned)), 4)
    value += note(sink, CROWNS + (crowns * STANDINGS + standing) * 13 + pieces // 2, x, 0)
    home = HOME + 2 * 256 * ((standing * 3 + min(kings, 2)) * 3 + min(their_kings, 2))
    value += note(sink, home + (own & HOME_ROWS), x, 0)
    value += note(sink, home + 256 + (own_men(turned) & HOME_ROWS), x, 0)
    return value + windows


PATTERNS = FeatureSet(
    "patterns",
    1,
    "A weight for every pattern of pieces in overlapping windows on the board.",
    LAYOUT,
    pattern_terms,
)
