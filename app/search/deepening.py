"""The root of the search: one ply deeper each time, until a limit is reached."""

from app.compiled.chance import pick
from app.compiled.jit import inline, inner
from app.compiled.records import Integers, Rows
from app.rules.board import Board
from app.rules.movegen import NO_MOVE, after, is_progress, legal_moves, move_list
from app.rules.plies import QUIET_PLY_LIMIT, board_at
from app.search.alpha_beta import ROOT_KEY, extend_line, search
from app.search.mind import NOT_SEARCHED, Mind, is_banned
from app.search.ordering import slot_of
from app.search.scores import INFINITY, POINT, WIN, as_value, is_decided
from app.search.table import key_of

WINDOW = 7 * POINT // 2


@inner
def deepen(mind: Mind, plies: Rows, ply: int, seed: int) -> int:
    board, quiet = board_at(plies, ply), min(plies[ply].quiet, QUIET_PLY_LIMIT - 1)
    moves = move_list()
    count = _root_moves(mind, board, seed, moves)
    mind.value, mind.depth, mind.nodes, mind.stopped = NOT_SEARCHED, 0, 0, False
    mind.lines[0, 0], mind.lines[0, 1] = moves[0], NO_MOVE
    if count == 1 and not mind.values_forced_moves:
        return int(moves[0])
    _recall_game(mind, plies, ply, quiet)
    score = 0
    for depth in range(1, mind.depth_limit + 1):
        # A narrow window round the last score is quicker, and is widened if the score leaves it.
        width = WINDOW if depth > 4 and not is_decided(score) else 2 * INFINITY
        while True:
            alpha, beta = max(score - width, -INFINITY), min(score + width, INFINITY)
            score = _search_root(mind, board, moves, count, depth, alpha, beta, quiet)
            if mind.stopped or alpha < score < beta:
                break
            width *= 2
        if mind.stopped:
            break
        mind.depth = depth
        if 2 * (WIN - abs(score)) <= depth:
            break
    return int(moves[0])


@inline
def _root_moves(mind: Mind, board: Board, seed: int, moves: Integers) -> int:
    """Shuffled, since the first of several equal moves is the one played."""
    count = 0
    for index in range(legal_moves(board, moves)):
        move = moves[index]
        if not is_banned(mind, move):
            place = pick(seed, index, count + 1)
            moves[count] = moves[place]
            moves[place] = move
            count += 1
    return count


@inline
def _recall_game(mind: Mind, plies: Rows, ply: int, quiet: int) -> None:
    """A position of the game is a draw in the search if coming back would make its third time."""
    mind.keys[ROOT_KEY] = key_of(mind, board_at(plies, ply))
    for back in range(1, quiet + 1):
        twice = plies[ply - back].times > 1
        mind.keys[ROOT_KEY - back] = key_of(mind, board_at(plies, ply - back)) if twice else 0


@inline
def _search_root(
    mind: Mind,
    board: Board,
    moves: Integers,
    count: int,
    depth: int,
    alpha: int,
    beta: int,
    quiet: int,
) -> int:
    """Each better move goes to the front at once, so an unfinished depth still counts."""
    best = -INFINITY
    for index in range(count):
        move = moves[index]
        child = after(board, move)
        child_quiet = 0 if is_progress(board, move) else quiet + 1
        mind.last_slots[1] = slot_of(move)
        score = alpha + 1
        if index > 1 and depth > 3 and mind.selective:
            score = -search(mind, child, depth - 3, -alpha - 1, -alpha, 1, child_quiet)
        if index > 0 and score > alpha:
            score = -search(mind, child, depth - 1, -alpha - 1, -alpha, 1, child_quiet)
        if score > alpha:
            score = -search(mind, child, depth - 1, -beta, -alpha, 1, child_quiet)
        if mind.stopped:
            break
        best = max(best, score)
        if score > alpha:
            alpha, mind.value = score, as_value(score)
            extend_line(mind, 0, move)
            for place in range(index, 0, -1):
                moves[place] = moves[place - 1]
            moves[0] = move
            if score >= beta:
                break
    return best
