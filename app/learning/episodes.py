"""Finished games as the learner takes them: many games' positions in one array."""

from typing import NamedTuple, Self

from app.compiled.jit import inline
from app.compiled.records import Record, Rows
from app.evaluation.terms import WON
from app.rules.board import Board
from app.rules.game import Game, Outcome
from app.rules.move import Color, decode_moves
from app.rules.position import Position


class Episode(Record):
    first: int
    """Where its positions begin in the batch's plies."""
    moves: int
    white_starts: bool
    result: float
    """For the side to move in the last position."""
    seed: int


class Batch(NamedTuple):
    episodes: Rows
    plies: Rows

    @classmethod
    def of_game(cls, game: Game, outcome: Outcome, seed: int) -> Self:
        episodes = Episode.zeros(1)
        result = WON * outcome.sign_for(game.turn)
        episodes[0] = (0, len(game.moves), game.start.turn is Color.WHITE, result, seed)
        return cls(episodes, game.plies.copy())

    def part(self, start: int, stop: int | None = None) -> "Batch":
        return Batch(self.episodes[start:stop], self.plies)

    def game(self, number: int) -> Game:
        first, moves, white_starts, *_ = self.episodes.item(number)
        turn = Color.WHITE if white_starts else Color.BLACK
        start = Position(Board(*self.plies.item(first)[:3]), turn)
        return Game(start, decode_moves(self.plies["move"][first : first + moves], turn))


@inline
def end_of(episode: Episode) -> int:
    """Where the next game's positions can begin."""
    return episode.first + episode.moves + 1
