"""Finds the legal moves that a written line means."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple, Optional

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Integers
from app.errors import InvalidError
from app.notation.moves import moves_matching, parse_path, why_illegal
from app.rules.board import ALL_SQUARES, STEPS, Board
from app.rules.move import BIT_OF_SQUARE, Color, Move, decode_moves, move_along
from app.rules.movegen import (
    DESTINATION_SHIFT,
    NO_MOVE,
    ORIGIN_SHIFT,
    after,
    can_move,
    destination,
    legal_moves,
    move_list,
    origin,
)
from app.rules.position import Position

MOST_JUMPS = 9
MOST_READINGS = 16
"""Of a line with several ambiguous jumps that are still unsettled."""
_path_of = lru_cache(maxsize=1 << 12)(parse_path)


class LineError(InvalidError):
    def __init__(self, ply: int, detail: str) -> None:
        """The first move is ply 1. Ply 0 is the tags and the set-up."""
        super().__init__(detail, "bad_pdn")
        self.ply = ply


class Followed(NamedTuple):
    moves: list[Move]
    plies: Sequence[int]
    """For each count of written moves, the count of real ones: a jump may come a hop at a time."""
    is_stuck: bool
    """The side to move at the end has no move."""


def follow(start: Position, written: Sequence[str]) -> Followed:
    """Nearly every line is plain, and the kernel checks it. The rest are puzzled out in Python."""
    if plain := _plainly(start, written, range(len(written) + 1)):
        return plain
    paths, plies, unreadable = _join_hops(written)
    if len(paths) < len(written) and not unreadable:
        joined = ["x".join(map(str, path)) for path in paths]
        if plain := _plainly(start, joined, plies):
            return plain
    return _puzzle_out(start, written)


def _plainly(start: Position, written: Sequence[str], plies: Sequence[int]) -> Followed | None:
    wanted = map(_wanted, written, cycle((start.turn, start.turn.other)))
    codes = np.fromiter(wanted, np.int64, len(written))
    is_plain, is_stuck = _follow_plain(*start.board, codes)
    return Followed(decode_moves(codes, start.turn), plies, is_stuck) if is_plain else None


@lru_cache(maxsize=1 << 14)
def _wanted(text: str, turn: Color) -> int:
    """The move's code if the path is whole, or only its two ends."""
    try:
        path = parse_path(text)
    except InvalidError:
        return NO_MOVE
    bits = [BIT_OF_SQUARE[turn][square] for square in path]
    if len(path) == 2:
        return bits[0] << ORIGIN_SHIFT | bits[1] << DESTINATION_SHIFT
    is_whole = all(_is_one_jump(start, end) for start, end in pairwise(bits))
    return move_along(path, turn).code if is_whole and len(path) <= MOST_JUMPS + 1 else NO_MOVE


def _is_one_jump(start: int, end: int) -> bool:
    """Between two bits. Over an unused bit, it would leave the board at one edge for the other."""
    return (end - start) / 2 in STEPS and ALL_SQUARES >> (start + end) // 2 & 1 == 1


@jit
def _follow_plain(own: int, opponent: int, kings: int, codes: Integers) -> tuple[bool, bool]:
    """Replace each wanted move by the legal one, for as long as exactly one fits."""
    board, moves = Board(own, opponent, kings), move_list()
    for ply in range(len(codes)):
        wanted, fitting = codes[ply], 0
        for index in range(legal_moves(board, moves)):
            move = moves[index]
            ends = origin(move) << ORIGIN_SHIFT | destination(move) << DESTINATION_SHIFT
            if wanted != NO_MOVE and wanted in (move, ends):
                codes[ply] = move
                fitting += 1
        if fitting != 1:
            return False, False
        board = after(board, codes[ply])
    return True, not can_move(board)


class _Reading(NamedTuple):
    """One way to read the line so far, as a chain from its last move backwards."""

    move: Move
    earlier: Optional["_Reading"]
    twin: Optional["_Reading"]
    """Another reading that reached the same position by taking pieces in another order."""


def _puzzle_out(start: Position, written: Sequence[str]) -> Followed:
    paths, plies, unreadable = _join_hops(written)
    readings: dict[Position, _Reading | None] = {start: None}
    for ply, path in enumerate(paths, 1):
        longer: dict[Position, _Reading] = {}
        for position, earlier in readings.items():
            for move in moves_matching(path, position):
                reached, reading = position.after(move), _Reading(move, earlier, None)
                # A king's circuit is one move, whichever way round it goes.
                if (first := longer.setdefault(reached, reading)).earlier is not earlier:
                    longer[reached] = first._replace(twin=reading)
        if not longer:
            text = written[plies.index(ply) - 1]
            raise LineError(ply, f"{text} is illegal. {why_illegal(path, next(iter(readings)))}")
        readings = dict(longer)
        if len(readings) > MOST_READINGS:
            raise _ambiguity(*readings.values())
    if unreadable:
        raise unreadable
    if len(readings) > 1:
        raise _ambiguity(*readings.values())
    ((end, last),) = readings.items()
    chain = _unwind(last)
    for link in chain:
        if link.twin:
            raise _ambiguity(link, link.twin)
    return Followed([link.move for link in chain], plies, not end.legal_moves)


def _join_hops(written: Iterable[str]) -> tuple[list[tuple[int, ...]], list[int], LineError | None]:
    """A move from the square that the last one reached can only be its next hop."""
    paths: list[tuple[int, ...]] = []
    plies = [0]
    for text in written:
        try:
            path = _path_of(text)
        except InvalidError as error:
            return paths, plies, LineError(len(paths) + 1, str(error))
        if paths and paths[-1][-1] == path[0] and _is_jump(paths[-1]) and _is_jump(path):
            paths[-1] += path[1:]
        else:
            paths.append(path)
        plies.append(len(paths))
    return paths, plies, None


def _is_jump(path: tuple[int, ...]) -> bool:
    rows_apart = (path[0] - 1) // 4 - (path[1] - 1) // 4
    return rows_apart % 2 == 0 and len(path) <= MOST_JUMPS


def _unwind(reading: _Reading | None) -> list[_Reading]:
    chain = []
    while reading:
        chain.append(reading)
        reading = reading.earlier
    return chain[::-1]


def _ambiguity(*readings: _Reading | None) -> LineError:
    by_ply = ({link.move for link in links} for links in zip(*map(_unwind, readings), strict=True))
    ply, moves = next((ply, moves) for ply, moves in enumerate(by_ply, 1) if len(moves) > 1)
    choices = " or ".join(move.text for move in sorted(moves))
    return LineError(ply, f"The jump could be {choices}, and no later move settles which.")
