"""Ways to choose where games start, by name."""

import random
from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from app.learning.episodes import Batch
from app.learning.experiment_generator import Starts, start_table
from app.notation.ballots import ballots
from app.rules.board import SQUARES
from app.rules.game import Game
from app.rules.move import Color, decode_moves
from app.rules.position import CROWNING_SQUARES, INITIAL, Piece, Position

LATEST_DEPARTURE = 40


def _scattered(sides: list[Color], share_of_kings: float, chance: random.Random) -> Position:
    pieces = {
        square: Piece(color, chance.random() < share_of_kings or square in CROWNING_SQUARES[color])
        for square, color in zip(chance.sample(SQUARES, len(sides)), sides, strict=True)
    }
    return Position.from_pieces(pieces, chance.choice(list(Color)))


def _random_ending(chance: random.Random) -> Position:
    """Two to five pieces a side, level or one apart."""
    while True:
        fewer = chance.randint(2, 4)
        sides = [Color.BLACK] * fewer + [Color.WHITE] * (fewer + chance.randint(0, 1))
        position = _scattered(sides, chance.choice([0.4, 0.7, 1.0]), chance)
        if position.legal_moves and not position.legal_moves[0].captured:
            return position


def _varied() -> Starts:
    """Shallow play seldom reaches a close ending, so some games start in one."""
    chance = random.Random(0)
    endings = [_random_ending(chance) for _ in range(1000)]
    return Starts(start_table(endings + [INITIAL] * 24_000), 2, 12, fair=True)


def _random_position(chance: random.Random) -> Position:
    """Up to twelve pieces a side, at most two apart, on any squares."""
    while True:
        black = chance.randint(3, 10)
        sides = [Color.BLACK] * black + [Color.WHITE] * (black + chance.randint(-2, 2))
        if (position := _scattered(sides, chance.choice([0, 0.1, 0.4]), chance)).legal_moves:
            return position


def _random_positions() -> Starts:
    chance = random.Random(0)
    return Starts(start_table(_random_position(chance) for _ in range(5000)), 0, 2)


class Generator:
    """Gives each round its starts. The chapter's gives always the same."""

    is_fixed = True

    def __init__(self, name: str) -> None:
        self.table = starts_named(name)

    def starts(self, previous_game: Sequence[int], seed: int, games: int) -> Starts:
        return self.table

    def remember(self, last: Batch) -> Sequence[int]:
        """What the next round is to have as its `previous_game`."""
        return ()


class UnplayedMoves(Generator):
    """Replays the previous game up to some position, and there makes another move.

    A game is remembered from the opening position on, and left in its first 40 plies. Otherwise
    each would start later than the last, until all were endings.
    """

    is_fixed = False

    def __init__(self) -> None:
        super().__init__("initial")
        self.ways: dict[Position, list[int]] = {}

    def starts(self, previous_game: Sequence[int], seed: int, games: int) -> Starts:
        chance = random.Random(seed)
        game = Game(INITIAL, decode_moves(np.array(previous_game, np.int64), Color.BLACK))
        self.ways = {}
        plies = range(len(game.moves))
        for ply in chance.sample(plies, len(plies)):
            position = game.position_at(ply)
            if others := [move for move in position.legal_moves if move != game.moves[ply]]:
                move = chance.choice(others)
                if (start := position.after(move)).legal_moves:
                    self.ways[start] = [*previous_game[:ply], move.code]
            if len(self.ways) == games:
                break
        self.ways = self.ways or {INITIAL: []}
        return Starts(start_table(self.ways), 0, 0)

    def remember(self, last: Batch) -> Sequence[int]:
        game = last.game(0)
        return (self.ways[game.start] + [move.code for move in game.moves])[:LATEST_DEPARTURE]


TABLES: dict[str, Callable[[], Starts]] = {
    "initial": lambda: Starts(start_table([INITIAL]), 0, 0),
    "random_opening": lambda: Starts(start_table([INITIAL]), 2, 11),
    "ballot": lambda: Starts(start_table(game.position for game in ballots()), 0, 0),
    "random_position": _random_positions,
    "varied": _varied,
}
STARTS: dict[str, Callable[[], Generator]] = {name: partial(Generator, name) for name in TABLES}
STARTS["unplayed_move"] = UnplayedMoves


@cache
def starts_named(name: str) -> Starts:
    return TABLES[name]()
