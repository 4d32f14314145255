"""Finished games as the learner takes them: many games' positions in one array."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from app.compiled.jit import inline
from app.compiled.records import Integers, Record, Rows, join_rows
from app.evaluation.terms import WON
from app.rules.board import Board
from app.rules.game import Game, Outcome, Reason, Result
from app.rules.move import Color, decode_moves
from app.rules.position import Position

FIRST_MOVER, SECOND_MOVER = 1, 2


class Episode(Record):
    first: int
    """Where its positions begin in the batch's plies."""
    moves: int
    white_starts: bool
    result: float
    """For the side to move in the last position."""
    seed: int
    teachers: int
    """The sides whose moves count as correct: FIRST_MOVER, SECOND_MOVER, both or neither."""


class Batch(NamedTuple):
    episodes: Rows
    plies: Rows

    @classmethod
    def of_game(cls, game: Game, outcome: Outcome, seed: int, person: Color | None = None) -> Self:
        """A side's moves count as correct unless it lost, or was the agent against a `person`."""
        sides = {FIRST_MOVER: game.start.turn, SECOND_MOVER: game.start.turn.other}
        teachers = sum(
            side
            for side, color in sides.items()
            if outcome.sign_for(color) >= 0 and person in (None, color)
        )
        episodes = Episode.zeros(1)
        result = WON * outcome.sign_for(game.turn)
        episodes[0] = (0, len(game.moves), game.start.turn is Color.WHITE, result, seed, teachers)
        return cls(episodes, game.plies.copy())

    @classmethod
    def joined(cls, batches: Sequence["Batch"]) -> Self:
        episodes = join_rows(*(batch.episodes for batch in batches))
        plies = join_rows(*(batch.plies for batch in batches))
        offsets = np.cumsum([0, *(len(batch.plies) for batch in batches[:-1])])
        episodes["first"] += np.repeat(offsets, [len(batch.episodes) for batch in batches])
        return cls(episodes, plies)

    def part(self, start: int, stop: int | None = None) -> "Batch":
        return Batch(self.episodes[start:stop], self.plies)

    def singly(self) -> Iterator["Batch"]:
        return (self.part(number, number + 1) for number in range(len(self.episodes)))

    def game(self, number: int) -> Game:
        first, moves, white_starts, *_ = self.episodes.item(number)
        turn = Color.WHITE if white_starts else Color.BLACK
        start = Position(Board(*self.plies.item(first)[:3]), turn)
        return Game(start, decode_moves(self.plies["move"][first : first + moves], turn))

    def early_outcome(self, number: int) -> Outcome:
        """How the game ended, if that was before the rules ended it."""
        _, moves, white_starts, result, *_ = self.episodes.item(number)
        if result == 0:
            return Outcome(Result.DRAW, Reason.AGREEMENT)
        last = (Color.WHITE if white_starts else Color.BLACK).after(moves)
        return Outcome(Result(last if result > 0 else last.other), Reason.RECORDED)


def boards_of(plies: Rows, at: Integers) -> Integers:
    """Rows of (own, opponent, kings)."""
    return np.column_stack([plies[side][at] for side in ("own", "opponent", "kings")])


@inline
def end_of(episode: Episode) -> int:
    """Where the next game's positions can begin."""
    return episode.first + episode.moves + 1
