"""Move text: `11-15`, `9x18x27`, or only the ends of a multi-jump."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import cycle

from app.errors import InvalidError
from app.notation.typed_text import plain, quoted
from app.rules.board import SQUARES, STEPS
from app.rules.game import Game
from app.rules.move import BIT_OF_SQUARE, Color, Move, move_along
from app.rules.position import Position

MOVE_TEXT = re.compile(r"[0-9]{1,2}(?: ?[-x:] ?[0-9]{1,2}){1,12}")


class MalformedMoveError(InvalidError):
    code = "bad_move"


class IllegalMoveError(InvalidError):
    code = "illegal_move"


class AmbiguousMoveError(InvalidError):
    code = "ambiguous_move"


def parse_move(text: str, position: Position) -> Move:
    path = parse_path(text)
    choices = moves_matching(path, position)
    if not choices:
        raise IllegalMoveError(why_illegal(path, position))
    if len(choices) > 1:
        raise AmbiguousMoveError(
            f"{text.strip()} could be {_either(choices)}: give the whole path."
        )
    return choices[0]


@lru_cache(maxsize=1024)
def parse_path(text: str) -> tuple[int, ...]:
    cleaned = plain(text).strip().lower()
    if not MOVE_TEXT.fullmatch(cleaned):
        raise MalformedMoveError(f"{quoted(text)} is not a move. Write 11-15 or 9x18x27.")
    path = tuple(map(int, re.findall("[0-9]+", cleaned)))
    for square in path:
        if square not in SQUARES:
            raise MalformedMoveError(f"There is no square {square}: they run from 1 to 32.")
    return path


def moves_matching(path: tuple[int, ...], position: Position) -> list[Move]:
    """The move with this whole path, or else those that have its ends and pass its squares."""
    legal = position.legal_moves
    return [move for move in legal if move.path == path] or [
        move for move in legal if _abbreviates(path, move.path)
    ]


def _abbreviates(short: tuple[int, ...], whole: tuple[int, ...]) -> bool:
    passed = iter(whole[1:-1])
    same_ends = (short[0], short[-1]) == (whole[0], whole[-1])
    return same_ends and all(square in passed for square in short[1:-1])


def why_illegal(path: tuple[int, ...], position: Position) -> str:
    legal, piece = position.legal_moves, position.pieces.get(path[0])
    if not legal:
        return f"{position.turn.title()} has no move."
    if piece is None:
        return f"There is no piece on square {path[0]}."
    if piece.color is not position.turn:
        return f"The piece on {path[0]} is {piece.color}, and it is {position.turn.title()}'s turn."
    if unfinished := [move for move in legal if move.path[: len(path)] == path]:
        return f"You must finish the jump: {_either(unfinished)}"
    if legal[0].captured:
        return f"You must capture: {_either(legal)}"
    if path[-1] in position.pieces:
        return f"Square {path[-1]} is occupied."
    bit = BIT_OF_SQUARE[position.turn]
    step = bit[path[1]] - bit[path[0]]
    if step < 0 and not piece.king:
        return "A man moves only forward."
    if step / 2 in STEPS:
        return f"There is nothing to capture between {path[0]} and {path[1]}."
    return "A piece moves one square diagonally."


def _either(moves: Sequence[Move]) -> str:
    return " or ".join(move.text for move in moves)


def play_moves(start: Position, texts: Iterable[str]) -> Game:
    """A game from a user's moves, each checked."""
    position, moves = start, []
    for number, text in enumerate(texts, 1):
        try:
            moves.append(parse_move(text, position))
        except InvalidError as error:
            raise InvalidError(f"Move {number} of the list: {error}", error.code) from error
        position = position.after(moves[-1])
    return Game(start, moves)


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join([move.text for move in moves])


def restore_game(start: Position, text: str) -> Game:
    return Game(start, restore_moves(start.turn, text))


def restore_moves(turn: Color, text: str) -> list[Move]:
    """The reverse of `format_moves`, for text that this program wrote: nothing is checked."""
    return list(map(_restore, text.split(), cycle((turn, turn.other))))


@lru_cache(maxsize=1 << 16)
def _restore(text: str, turn: Color) -> Move:
    return move_along(parse_path(text), turn)
