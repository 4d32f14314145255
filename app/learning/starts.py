"""Ways to choose where games start, by name."""

import random
from collections.abc import Callable
from functools import cache

from app.learning.experiment_generator import Starts, start_table
from app.notation.ballots import ballots
from app.rules.board import SQUARES
from app.rules.move import Color
from app.rules.position import CROWNING_SQUARES, INITIAL, Piece, Position


def _random_ending(chance: random.Random) -> Position:
    """Two to five pieces a side, level or one apart."""
    while True:
        fewer = chance.randint(2, 4)
        sides = [Color.BLACK] * fewer + [Color.WHITE] * (fewer + chance.randint(0, 1))
        share_of_kings = chance.choice([0.4, 0.7, 1.0])
        pieces = {
            square: Piece(
                color, chance.random() < share_of_kings or square in CROWNING_SQUARES[color]
            )
            for square, color in zip(chance.sample(SQUARES, len(sides)), sides, strict=True)
        }
        position = Position.from_pieces(pieces, chance.choice(list(Color)))
        if position.legal_moves and not position.legal_moves[0].captured:
            return position


def _varied() -> Starts:
    """Shallow play seldom reaches a close ending, so some games start in one."""
    chance = random.Random(0)
    endings = [_random_ending(chance) for _ in range(1000)]
    return Starts(start_table(endings + [INITIAL] * 24_000), 2, 12, fair=True)


STARTS: dict[str, Callable[[], Starts]] = {
    "initial": lambda: Starts(start_table([INITIAL]), 0, 0),
    "random_opening": lambda: Starts(start_table([INITIAL]), 2, 11),
    "ballot": lambda: Starts(start_table(game.position for game in ballots()), 0, 0),
    "varied": _varied,
}


@cache
def starts_named(name: str) -> Starts:
    return STARTS[name]()
