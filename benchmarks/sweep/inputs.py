"""What the sweep feeds in."""

import random
from collections.abc import Callable
from typing import Any

from app.notation.fen import format_fen
from app.notation.record import Line, Record
from app.rules.game import Game, Result
from benchmarks.pdn_import import collection, random_game

Work = Callable[[], Any]
Row = tuple[str, str, Work, Work]
"""A feature, its two sizes in words, and the work at each."""
LONG_GAME_PLIES, FILE_GAMES, SHEET_ROWS = 100, 20_000, 20_000


class Inputs:
    def __init__(self, seed: int) -> None:
        self.seed, chance = seed, random.Random(seed)
        games = [random_game(chance, LONG_GAME_PLIES) for _ in range(400)]
        self.long_game = next(it for it in games if len(it.moves) == LONG_GAME_PLIES)
        self.opening = next(filter(_is_quiet_and_level, (it.up_to(6) for it in games)))
        results = list(Result)
        self._records = [
            Record([], line=Line(list(it.moves)), result=chance.choice(results)) for it in games
        ]
        self._rows = [
            f'"{format_fen(game.position_at(ply))}",{move}'
            for game in games
            for ply, move in enumerate(game.moves)
        ]

    def pdn(self, games: int, part: int) -> bytes:
        """Files of different parts have no game in common."""
        return collection(self._records, games, part)

    def sheet(self, rows: int) -> bytes:
        return "\n".join(["fen,move", *self._rows[:rows]]).encode()


def _is_quiet_and_level(game: Game) -> bool:
    return len(game.position.pieces) == 24 and not game.position.legal_moves[0].captured


def texts(game: Game) -> list[str]:
    return [move.text for move in game.moves]
