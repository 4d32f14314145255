"""Features that a player would recognise. Most are the mover's count less the opponent's."""

import numpy as np

from app.compiled.intrinsics import count_bits
from app.compiled.jit import inline, inner
from app.evaluation import textbook
from app.evaluation.feature_set import FeatureSet, Layout
from app.evaluation.squares import (
    FAR_HALF,
    beside,
    count_safe_steps,
    has_the_move,
    own_men,
    rows_advanced,
    runaways,
    safe_steps,
)
from app.evaluation.terms import Sink, note
from app.evaluation.textbook import textbook_terms
from app.rules.board import BACK_ROW, Board, ahead, mask, pass_turn, turn_round
from app.rules.movegen import reach

# The textbook's features come first, so that a user's list can mix the two sets.
LAYOUT = Layout(*textbook.LAYOUT.features)
named = LAYOUT.named

MEN = named("men", "Men, less the opponent's", "having more men")
KINGS = named("kings", "Kings, less the opponent's", "having more kings")
AHEAD = named("ahead", "1 with more pieces, -1 with fewer", "being ahead at all")
TRADING = named(
    "trading_when_ahead", "Being ahead, times how empty the board is", "trading pieces when ahead"
)
FIRST_KING = named("first_king", "1 if only the mover has a king", "having the only kings")
THE_MOVE = named(
    "the_move", "1 with the opposition in a level ending, -1 without", "having the move in endings"
)
EARLY_ADVANCE = named(
    "early_advancement", "Rows advanced by men, in fours, on a full board", "advancing early"
)
LATE_ADVANCE = named(
    "late_advancement", "Rows advanced by men, in fours, on an empty board", "advancing late"
)
MOBILITY = named("mobility", "Empty squares that a piece can step to, in twos", "having room")
SAFE_MOBILITY = named(
    "safe_mobility", "Steps that do not offer a capture, in twos", "having safe moves"
)
CRAMPED = named("cramped", "1 with no safe step, a half with only one", "running out of safe moves")
RUNAWAY_MEN = named("runaway_men", "Men with a clear run to a crown", "having runaway men")
SUPPORTED_MEN = named("supported_men", "Men with a friend behind, in twos", "backing men up")
LONE_MEN = named("lone_men", "Men in the far half with no friend beside", "sending men off alone")
BRIDGE = named("bridge", "Men on both 1 and 3 (30 and 32)", "keeping the bridge")
TRIANGLE = named("triangle", "Men on 2, 3 and 7 (26, 30 and 31)", "keeping the triangle")
CENTRE_KINGS = named("centre_kings", "Kings on the eight middle squares", "centralising kings")
EDGE_KINGS = named("edge_kings", "Kings on the rim of the board", "leaving kings on the rim")
TRAPPED_KINGS = named("trapped_kings", "Kings with no safe step", "having kings trapped")
REFUGE = named(
    "refuge", "Kings in a double corner, of the side that is behind", "hiding in a double corner"
)
PURSUIT = named(
    "pursuit", "Kings within two steps of a foe, of the side that is ahead", "closing in when ahead"
)

POSTS = {
    named("back_row", "Men guarding the back row", "guarding the back row"): BACK_ROW,
    named("centre", "Men on 14, 15, 18 and 19", "holding the centre"): mask(14, 15, 18, 19),
    named("near_centre", "Men on 10 and 11 (22 and 23)", "backing the centre"): mask(10, 11),
    named("double_corner", "Men on 1, 5, 6 and 9 (24, 27, 28, 32)", "manning the double corner"): (
        mask(1, 5, 6, 9)
    ),
    named("single_corner", "Men on 4 and 8 (25 and 29)", "staying in the single corner"): (
        mask(4, 8)
    ),
    named("edge_men", "Men on the side edges", "having men on the edge"): (
        mask(5, 12, 13, 20, 21, 28)
    ),
    named("dog_hole", "A man on 28 (5), where it is easily held", "entering the dog hole"): (
        mask(28)
    ),
    named("outposts", "Men on 22, 23 and 24 (9, 10 and 11)", "having outposts"): mask(22, 23, 24),
}
"""Features that count men on fixed squares: Black's, with White's in brackets."""
POST_FEATURES, POST_SQUARES = np.array(list(POSTS)), np.array(list(POSTS.values()))

BRIDGE_SQUARES, TRIANGLE_SQUARES = mask(1, 3), mask(2, 3, 7)
MIDDLE = mask(10, 11, 14, 15, 18, 19, 22, 23)
RIM = mask(1, 2, 3, 4, 5, 12, 13, 20, 21, 28, 29, 30, 31, 32)
DOUBLE_CORNERS = mask(1, 5, 28, 32)
ENDING_PIECES = 10


@inline
def _material_terms(board: Board, sink: Sink) -> float:
    everyone = board.own | board.opponent
    lead = count_bits(board.own) - count_bits(board.opponent)
    leading = float((lead > 0) - (lead < 0))
    only_kings = float((board.own & board.kings != 0) - (board.opponent & board.kings != 0))
    level_ending = lead == 0 and count_bits(everyone) <= ENDING_PIECES
    opposition = (1.0 if has_the_move(board) else -1.0) if level_ending else 0.0
    value = note(sink, AHEAD, leading, everyone if lead else 0)
    value += note(
        sink, TRADING, leading * (24 - count_bits(everyone)) / 12, everyone if lead else 0
    )
    value += note(sink, FIRST_KING, only_kings, board.kings if only_kings else 0)
    value += note(sink, THE_MOVE, opposition, everyone if level_ending else 0)
    return value


@inline
def _balance(sink: Sink, feature: int, own: int, theirs: int, each: float) -> float:
    """The term for own squares less the opponent's, which are given as the opponent sees them."""
    x = (count_bits(own) - count_bits(theirs)) * each
    term: float = note(sink, feature, x, own | turn_round(theirs))
    return term


@inline
def _formation(men: int, squares: int) -> int:
    return squares if men & squares == squares else 0


@inline
def _lone_men(board: Board) -> int:
    return own_men(board) & FAR_HALF & ~beside(board.own)


@inline
def _men_terms(board: Board, turned: Board, sink: Sink) -> float:
    own, theirs = own_men(board), own_men(turned)
    men = own | turn_round(theirs)
    advance = (rows_advanced(own) - rows_advanced(theirs)) / 4
    fullness = count_bits(board.own | board.opponent) / 24
    value = _balance(sink, MEN, own, theirs, 1.0)
    value += note(sink, EARLY_ADVANCE, advance * fullness, men)
    value += note(sink, LATE_ADVANCE, advance * (1 - fullness), men)
    value += _balance(sink, RUNAWAY_MEN, runaways(board), runaways(turned), 1.0)
    value += _balance(sink, SUPPORTED_MEN, own & ahead(own), theirs & ahead(theirs), 0.5)
    value += _balance(sink, LONE_MEN, _lone_men(board), _lone_men(turned), 1.0)
    for feature, squares in ((BRIDGE, BRIDGE_SQUARES), (TRIANGLE, TRIANGLE_SQUARES)):
        built = float((own & squares == squares) - (theirs & squares == squares))
        shown = _formation(own, squares) | turn_round(_formation(theirs, squares))
        value += note(sink, feature, built, shown)
    for post in range(len(POST_FEATURES)):
        squares = POST_SQUARES[post]
        value += _balance(sink, POST_FEATURES[post], own & squares, theirs & squares, 1.0)
    return value


@inline
def _safe_reach(board: Board) -> int:
    one_way, other_way = safe_steps(board)
    return one_way | other_way


@inline
def _mobility_terms(board: Board, turned: Board, sink: Sink) -> float:
    own, theirs = count_safe_steps(board), count_safe_steps(turned)
    safe = _safe_reach(board) | turn_round(_safe_reach(turned))
    cramped = (board.own if own < 2 else 0) | (board.opponent if theirs < 2 else 0)
    value = _balance(sink, MOBILITY, reach(board), reach(turned), 0.5)
    value += note(sink, SAFE_MOBILITY, (own - theirs) / 2, safe)
    value += note(sink, CRAMPED, (min(theirs, 2) - min(own, 2)) / 2, cramped)
    return value


@inline
def _trapped_kings(board: Board) -> int:
    return board.own & board.kings & ~beside(_safe_reach(board))


@inline
def _sheltered_kings(board: Board) -> int:
    is_behind = count_bits(board.own) < count_bits(board.opponent)
    return board.own & board.kings & DOUBLE_CORNERS if is_behind else 0


@inline
def _pursuing_kings(board: Board) -> int:
    is_ahead = count_bits(board.own) > count_bits(board.opponent)
    near = beside(board.opponent)
    return board.own & board.kings & (near | beside(near)) if is_ahead else 0


@inline
def _king_terms(board: Board, turned: Board, sink: Sink) -> float:
    own, theirs = board.own & board.kings, turned.own & turned.kings
    value = _balance(sink, KINGS, own, theirs, 1.0)
    value += _balance(sink, CENTRE_KINGS, own & MIDDLE, theirs & MIDDLE, 1.0)
    value += _balance(sink, EDGE_KINGS, own & RIM, theirs & RIM, 1.0)
    value += _balance(sink, TRAPPED_KINGS, _trapped_kings(board), _trapped_kings(turned), 1.0)
    value += _balance(sink, REFUGE, _sheltered_kings(board), _sheltered_kings(turned), 1.0)
    value += _balance(sink, PURSUIT, _pursuing_kings(board), _pursuing_kings(turned), 1.0)
    return value


@inner
def classic_terms(board: Board, sink: Sink) -> float:
    turned = pass_turn(board)
    value = textbook_terms(board, sink) + _material_terms(board, sink)
    value += _men_terms(board, turned, sink) + _king_terms(board, turned, sink)
    return value + _mobility_terms(board, turned, sink)


CLASSIC = FeatureSet(
    "classic",
    1,
    "What players look for: material, the back row, the centre, mobility, kings and the move.",
    LAYOUT,
    classic_terms,
    unused_by_default=frozenset({"own_pieces", "opponent_pieces", "own_kings", "opponent_kings"}),
)
