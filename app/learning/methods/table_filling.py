"""LMS on a table: give each of the game's positions an entry, then move that towards V_train."""

import numpy as np
from numpy.typing import NDArray

from app.compiled.jit import jit
from app.compiled.records import Integers, Rows
from app.evaluation.model import Model
from app.evaluation.representations.table import ABSENT, entry_of, meet
from app.evaluation.terms import Evaluator
from app.learning.episodes import Batch, Episode
from app.learning.learner import Learner
from app.rules.board import Board
from app.rules.plies import board_at


def learn(learner: Learner, batch: Batch) -> None:
    for game in batch.singly():
        _meet_positions(learner.model.evaluator, game.episodes[0], game.plies)
        learner.learn_by_lms(game)


def has_met(model: Model, boards: Integers) -> NDArray[np.bool_]:
    entries = np.empty(len(boards), np.int64)
    _find_entries(model.evaluator, np.ascontiguousarray(boards), entries)
    return np.not_equal(entries, ABSENT)


@jit
def _meet_positions(evaluator: Evaluator, episode: Episode, plies: Rows) -> None:
    for ply in range(episode.first, episode.first + episode.moves):
        # A repetition within a game is not a new meeting.
        if plies[ply].times == 1:
            meet(board_at(plies, ply), evaluator)


@jit
def _find_entries(evaluator: Evaluator, boards: Rows, entries: Integers) -> None:
    for row in range(len(entries)):
        entries[row] = entry_of(Board(boards[row, 0], boards[row, 1], boards[row, 2]), evaluator)
