"""Alpha-beta below the root: principal variation search, with captures resolved at the leaves.

Every score is for the side to move. `height` counts plies from the root, and `quiet` plies since
the last capture or man's move. Once `mind.stopped` is set, scores mean nothing.
"""

from app.compiled.intrinsics import call_back
from app.compiled.jit import inline, inner
from app.rules.board import Board
from app.rules.movegen import (
    NO_MOVE,
    after,
    can_move,
    captured,
    is_progress,
    jumpers,
    legal_moves,
    move_list,
    opponent_jumpers,
)
from app.rules.plies import QUIET_PLY_LIMIT
from app.search import pruning
from app.search.mind import MAX_HEIGHT, Mind
from app.search.ordering import credit, next_index, rank_moves, slot_of
from app.search.pruning import UNKNOWN
from app.search.scores import DRAW, INFINITY, WIN, is_decided, seen_from, static_score
from app.search.table import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    NO_INDEX,
    entry_for,
    fetch_early,
    key_of,
    remember,
    settles,
)

ROOT_KEY = QUIET_PLY_LIMIT
"""The root's place in `mind.keys`; the game's earlier positions lie before it."""


@inner
def settle(mind: Mind, board: Board, alpha: int, beta: int, height: int, meet_threat: bool) -> int:
    """The score of a leaf, once captures are played out and, if asked, one threat is met."""
    mind.nodes += 1
    if not jumpers(board):
        if not can_move(board):
            return height - WIN
        if not meet_threat or not opponent_jumpers(board):
            return static_score(mind, board)
        meet_threat = False
    moves, best = move_list(), -INFINITY
    for index in range(legal_moves(board, moves)):
        child = after(board, moves[index])
        best = max(best, -settle(mind, child, -beta, -max(alpha, best), height + 1, meet_threat))
        if best >= beta:
            break
    return best


@inner
def search(
    mind: Mind, board: Board, depth: int, alpha: int, beta: int, height: int, quiet: int
) -> int:
    on_best_line = beta - alpha > 1
    if on_best_line:
        mind.lines[height, 0] = NO_MOVE
    key = key_of(mind, board)
    if quiet >= 4 and _is_drawn(mind, board, key, height, quiet):
        return DRAW
    if depth <= 0 or height >= MAX_HEIGHT - 1:
        return settle(mind, board, alpha, beta, height, mind.counts_only)
    if _out_of_nodes(mind):
        return DRAW
    mind.keys[ROOT_KEY + height] = key

    entry, favourite = entry_for(mind, key), NO_INDEX
    if entry.key == key:
        known = seen_from(entry.score, -height)
        if not on_best_line and settles(entry, known, depth, alpha, beta):
            return known
        favourite = entry.best_index

    may_prune = mind.selective and not on_best_line and not is_decided(beta)
    static = static_score(mind, board) if may_prune and not jumpers(board) else UNKNOWN
    if pruning.is_safely_ahead(board, static, depth, beta):
        return (static + beta) // 2

    moves = move_list()
    count = legal_moves(board, moves)
    if count == 0:
        return height - WIN

    if may_prune and count > 1 and pruning.deserves_trial(static, depth, beta):
        raised = beta + pruning.trial_margin(depth)
        score = search(mind, board, pruning.trial_depth(depth), raised - 1, raised, height, quiet)
        if score >= raised:
            return score if is_decided(score) else score - (raised - beta)
        if entry.key == key:
            favourite = entry.best_index

    ranks = move_list()
    rank_moves(mind, moves, count, height, favourite, ranks)
    is_capture = captured(moves[0]) != 0
    child_depth = depth if count == 1 else depth - 1
    hopeless = pruning.is_hopeless(board, static, depth, alpha)
    best, best_index, bound = -INFINITY, NO_INDEX, AT_MOST
    for tried in range(count):
        index = next_index(ranks, tried, count)
        move = moves[index]
        child = after(board, move)
        if hopeless and tried > 0 and not pruning.is_forcing(child) and not is_decided(best):
            best = max(best, static)
            continue
        if child_depth > 0:
            fetch_early(mind, child)
        child_quiet = 0 if is_progress(board, move) else quiet + 1
        mind.last_slots[height + 1] = slot_of(move)

        # A later move must beat alpha in cheap searches before it gets the full one.
        score = alpha + 1
        if tried > 0 and mind.selective and not is_capture and depth > 2:
            less = child_depth - pruning.reduction(child, depth, tried, ranks[tried], on_best_line)
            if less < child_depth:
                score = -search(mind, child, less, -alpha - 1, -alpha, height + 1, child_quiet)
        if score > alpha and tried > 0 and on_best_line:
            score = -search(mind, child, child_depth, -alpha - 1, -alpha, height + 1, child_quiet)
        if score > alpha:
            score = -search(mind, child, child_depth, -beta, -alpha, height + 1, child_quiet)
        if mind.stopped:
            return DRAW

        best = max(best, score)
        if score > alpha:
            alpha, best_index, bound = score, index, EXACT
            if on_best_line:
                extend_line(mind, height, move)
            if score >= beta:
                bound = AT_LEAST
                if not is_capture:
                    credit(mind, moves, ranks, tried, depth, height)
                break
    remember(entry, key, best, depth, bound, best_index, height)
    return best


@inline
def _is_drawn(mind: Mind, board: Board, key: int, height: int, quiet: int) -> bool:
    """One repetition is enough: whatever allowed it would allow a second."""
    if quiet >= QUIET_PLY_LIMIT:
        return can_move(board)
    for back in range(4, quiet + 1, 2):
        if mind.keys[ROOT_KEY + height - back] == key:
            return True
    return False


@inline
def _out_of_nodes(mind: Mind) -> bool:
    mind.nodes += 1
    if mind.nodes >= mind.node_limit and mind.depth > 0:
        if mind.more_nodes and not mind.stopped:
            mind.node_limit = call_back(mind.more_nodes, mind.nodes)
        mind.stopped = mind.nodes >= mind.node_limit
    return mind.stopped


@inline
def extend_line(mind: Mind, height: int, move: int) -> None:
    """The best line from here is this move, then the best line from the position after it."""
    mind.lines[height, 0] = move
    for place in range(MAX_HEIGHT):
        mind.lines[height, place + 1] = mind.lines[height + 1, place]
        if mind.lines[height + 1, place] == NO_MOVE:
            break
