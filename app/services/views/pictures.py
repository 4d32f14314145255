"""Pictures of what a model has learned, for weights too many to show as bars."""

import numpy as np

from app.compiled.records import Floats
from app.errors import InvalidError
from app.evaluation.model import Model
from app.evaluation.patterns import KING_WINDOWS, MEN_WINDOWS
from app.evaluation.windows import MEN_PATTERNS, PIECE_PATTERNS, WINDOWS, window_bits
from app.learning.held_out import held_out_sample
from app.learning.probe import quiet_values
from app.notation.fen import format_fen
from app.rules.board import SQUARES, Board, mask
from app.rules.move import Color, squares_in
from app.rules.position import CROWNING_SQUARES, MAX_PIECES, Position
from app.schemas.charts import Pattern, Patterns, Phase, SquareValue, SquareValues
from app.services.versions import Versions
from app.storage.database import Database

WINDOW_TABLES = (
    (MEN_WINDOWS, 2 * WINDOWS * MEN_PATTERNS),
    (KING_WINDOWS, WINDOWS * PIECE_PATTERNS),
)
MEN_PHASES: tuple[Phase, Phase] = ("early", "late")
OWN_MAN, THEIR_MAN, OWN_KING, THEIR_KING = range(1, 5)
"""The digits of a pattern's number."""


class Pictures:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions

    def square_values(self, name: str, version: int | None) -> SquareValues:
        model, version = self._model(name, version)
        squares = [
            SquareValue(
                square=square,
                man=None if square in CROWNING_SQUARES[Color.BLACK] else _worth(model, square, 0),
                king=_worth(model, square, 1),
            )
            for square in SQUARES
        ]
        return SquareValues(version=version, squares=squares)

    def patterns(self, name: str, version: int | None, since: int, count: int) -> Patterns:
        model, version = self._model(name, version)
        if not model.feature_set.has_tables:
            raise InvalidError(f"{name} has no pattern tables.", "no_patterns")
        change = model.weights - self._model(name, since)[0].weights
        strongest, most_changed = (
            [_pattern(at, model.weights[at], change[at]) for at in _largest(values, count)]
            for values in (model.weights, change)
        )
        return Patterns(
            version=version, since=since, strongest=strongest, most_changed=most_changed
        )

    def _model(self, name: str, version: int | None) -> tuple[Model, int]:
        found = self.versions.named(self.database, name, version)
        return found.model, found.version


def _worth(model: Model, square: int, is_king: int) -> float:
    """The mean gain in V from one more piece there, over the held-out boards that are within a
    piece of level, have room for it, and offer no capture with it or without."""
    boards, bit = held_out_sample().boards, mask(square)
    own, theirs = np.bitwise_count(boards[:, :2]).astype(int).T
    is_empty = (boards[:, 0] | boards[:, 1]) & bit == 0
    boards = boards[is_empty & (own < MAX_PIECES) & (abs(own - theirs) <= 1)]
    gains = quiet_values(model, boards | [bit, 0, bit * is_king]) - quiet_values(model, boards)
    return float(np.nanmean(gains))


def _largest(values: Floats, count: int) -> list[int]:
    indexes = np.concatenate(
        [first + np.flatnonzero(values[first : first + size]) for first, size in WINDOW_TABLES]
    )
    return [int(at) for at in indexes[np.argsort(-abs(values[indexes]), kind="stable")[:count]]]


def _pattern(index: int, weight: float, change: float) -> Pattern:
    phase: Phase
    if 0 <= index - MEN_WINDOWS < 2 * WINDOWS * MEN_PATTERNS:
        entry, half = divmod(index - MEN_WINDOWS, 2)
        (window, number), base, phase = divmod(entry, MEN_PATTERNS), 3, MEN_PHASES[half]
    else:
        (window, number), base, phase = divmod(index - KING_WINDOWS, PIECE_PATTERNS), 5, "kings"
    digits = {bit: number // base**place % base for place, bit in enumerate(window_bits(window))}

    def holding(*pieces: int) -> int:
        return sum(1 << bit for bit, digit in digits.items() if digit in pieces)

    kings = holding(OWN_KING, THEIR_KING)
    board = Board(holding(OWN_MAN, OWN_KING), holding(THEIR_MAN, THEIR_KING), kings)
    return Pattern(
        fen=format_fen(Position(board, Color.BLACK)),
        window=list(squares_in(holding(*range(base)), Color.BLACK)),
        phase=phase,
        weight=weight,
        change=change,
    )
