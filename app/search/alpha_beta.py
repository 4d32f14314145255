"""Alpha-beta below the root: principal variation search, with captures resolved at the leaves.

Every score is for the side to move. `height` counts plies from the root, and `quiet` plies since
the last capture or man's move. Once `mind.stopped` is set, scores mean nothing.
"""

import numpy as np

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
from app.search.mind import MAX_HEIGHT, Mind
from app.search.ordering import credit, next_index, rank_moves, slot_of
from app.search.scores import DRAW, INFINITY, POINT, WIN, is_decided, seen_from, static_score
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
LOG = np.log(np.maximum(np.arange(128), 1))


@inner
def settle(mind: Mind, board: Board, alpha: int, beta: int, height: int, threats: int) -> int:
    """The score of a leaf, once captures are played out and up to `threats` threats are met."""
    mind.nodes += 1
    if not jumpers(board):
        if not can_move(board):
            return height - WIN
        if threats <= 0 or not opponent_jumpers(board):
            return static_score(mind, board)
        static = static_score(mind, board)
        if static - int(mind.tune[13] * POINT) >= beta:
            return static
        threats -= 1
    moves, best = move_list(), -INFINITY
    for index in range(legal_moves(board, moves)):
        child = after(board, moves[index])
        best = max(best, -settle(mind, child, -beta, -max(alpha, best), height + 1, threats))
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
        return settle(mind, board, alpha, beta, height, int(mind.tune[0]))
    if _out_of_nodes(mind):
        return DRAW
    mind.keys[ROOT_KEY + height] = key

    may_prune = mind.selective and not on_best_line and not is_decided(beta)
    static = -INFINITY
    calm = False
    if may_prune and not jumpers(board):
        static = static_score(mind, board)
        calm = not opponent_jumpers(board)
        margin = mind.tune[1] + mind.tune[2] * depth + (0.0 if calm else mind.tune[14])
        if depth <= mind.tune[3] and static - int(margin * POINT) >= beta and can_move(board):
            return (static + beta) // 2

    entry, favourite = entry_for(mind, key), NO_INDEX
    if entry.key == key:
        known = seen_from(entry.score, -height)
        if not on_best_line and settles(entry, known, depth, alpha, beta):
            return known
        favourite = entry.best_index

    moves = move_list()
    count = legal_moves(board, moves)
    if count == 0:
        return height - WIN

    if (
        may_prune
        and depth >= mind.tune[4]
        and count > 1
        and (static == -INFINITY or static >= beta - int(mind.tune[15] * POINT))
    ):
        margin = int((mind.tune[5] + mind.tune[6] * depth) * POINT)
        raised = beta + margin
        score = search(mind, board, int(depth * mind.tune[7]), raised - 1, raised, height, quiet)
        if score >= raised:
            return score if is_decided(score) else score - margin
        if entry.key == key:
            favourite = entry.best_index

    if mind.selective and favourite == NO_INDEX and depth >= mind.tune[16] and count > 1:
        depth -= 1

    ranks = move_list()
    rank_moves(mind, moves, count, height, favourite, ranks)
    is_capture = captured(moves[0]) != 0
    child_depth = depth if count == 1 or (is_capture and mind.tune[17] > 0) else depth - 1
    hopeless = (
        calm
        and depth <= mind.tune[18]
        and static + int((mind.tune[10] + mind.tune[11] * depth) * POINT) <= alpha
    )
    best, best_index, bound = -INFINITY, NO_INDEX, AT_MOST
    for tried in range(count):
        index = next_index(ranks, tried, count)
        move = moves[index]
        child = after(board, move)
        if (
            tried > 0
            and calm
            and (hopeless or tried >= mind.tune[19] + mind.tune[20] * depth)
            and not jumpers(child)
            and not opponent_jumpers(child)
            and not is_decided(best)
        ):
            best = max(best, min(static, alpha))
            continue
        if child_depth > 0:
            fetch_early(mind, child)
        child_quiet = 0 if is_progress(board, move) else quiet + 1
        mind.last_slots[height + 1] = slot_of(move)

        score = alpha + 1
        if tried > 0:
            reduction = 0
            if mind.selective and not is_capture and depth >= mind.tune[21]:
                r = mind.tune[8] + mind.tune[9] * LOG[depth] * LOG[tried + 1]
                r -= mind.tune[22] * on_best_line + mind.tune[23] * (ranks[tried] >> 7) / 16384
                if jumpers(child):
                    r += mind.tune[24]
                reduction = max(min(int(r), child_depth - int(mind.tune[25])), 0)
            if reduction:
                reduced = child_depth - reduction
                score = -search(mind, child, reduced, -alpha - 1, -alpha, height + 1, child_quiet)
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
