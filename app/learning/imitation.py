"""Between games and correct moves: taking them from games, labelling them, and matching them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from app.evaluation.model import Model
from app.learning.correct_moves import correct_plies, count_moves
from app.learning.design import Design
from app.learning.episodes import FIRST_MOVER, SECOND_MOVER, Batch, Episode, boards_of
from app.learning.learner import Learner, appraise
from app.learning.practice import Practice
from app.notation.move_sheet import CorrectMove
from app.rules.board import Board
from app.rules.move import Color, decode_move
from app.rules.plies import Ply
from app.rules.position import Position
from app.search.player import Player


class Agreement(NamedTuple):
    positions: int
    agreed: int
    chance: float


def as_episodes(rows: Sequence[CorrectMove]) -> Batch:
    """Each row becomes a game of one move."""
    episodes, plies = Episode.zeros(len(rows)), Ply.zeros(2 * len(rows))
    episodes["first"] = np.arange(0, len(plies), 2)
    episodes["moves"], episodes["teachers"] = 1, FIRST_MOVER
    episodes["white_starts"] = [position.turn is Color.WHITE for position, _ in rows]
    plies[["own", "opponent", "kings", "move"]][::2] = [
        (*position.board, move.code) for position, move in rows
    ]
    return Batch(episodes, plies)


def correct_moves_in(games: Batch, most: int, seed: int) -> list[CorrectMove]:
    """A random choice of them, if there are more."""
    at = np.sort(np.random.default_rng(seed).permutation(correct_plies(games))[:most])
    episodes = games.episodes[np.searchsorted(games.episodes["first"], at, "right") - 1]
    is_white = (at - episodes["first"] + episodes["white_starts"]) % 2
    rows = games.plies[["own", "opponent", "kings", "move"]][at].tolist()
    turns = [Color.WHITE if white else Color.BLACK for white in is_white]
    return [
        CorrectMove(Position(Board(*board), turn), decode_move(code, turn))
        for (*board, code), turn in zip(rows, turns, strict=True)
    ]


def self_play(model: Model, design: Design, games: int, seed: int) -> Batch:
    """Nothing is learned from them, and both sides' moves count as correct."""
    # Playing needs no learning method, and so none of its libraries.
    manner = replace(design, representation="linear", algorithm="lms", round_size=2)
    if design.starts == "unplayed_move":
        manner = replace(manner, starts="random_opening")
    batch = Batch.joined(Practice(Learner(model, manner, 0), seed).play(range(games)))
    batch.episodes["teachers"] = FIRST_MOVER | SECOND_MOVER
    return batch


def agreement(player: Player, games: Batch) -> Agreement:
    """How often the player picks the correct move, where there is a choice."""
    at, appraised = correct_plies(games), Batch.joined([games])
    appraise(player, appraised)
    chances = 1 / count_moves(boards_of(games.plies, at))
    agreed = int(np.count_nonzero(~appraised.plies["strayed"][at]))
    return Agreement(len(at), agreed, float(chances.sum()) / max(len(at), 1))
