"""Held-out games: one fixed set, which no agent ever learns from.

The training error compares V with targets that V itself helped to make, so it is small even for
weights that know nothing. Here the target is how each game really ended, which no weight can
change. The error thus compares any two versions, of any agents.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.evaluation.model import Model
from app.learning.arena import material_model
from app.learning.design import Design
from app.learning.learner import Learner
from app.learning.practice import Practice
from app.learning.probe import quiet_values

GAMES = 300
PLIES_APART = 5
"""Odd, so that both sides are seen."""
SEED = -1
"""No run can have it."""
PLAY = Design(depth=2, starts="random_opening", exploration=0.05, round_size=GAMES)


class Sample(NamedTuple):
    boards: NDArray[np.int64]
    """Rows of (own, opponent, kings), with no capture to make."""
    results: NDArray[np.float64]
    """For the side to move."""


@cache
def held_out_sample() -> Sample:
    players = material_model()
    boards, results = [], []
    for batch in Practice(Learner(players, PLAY, 0), SEED, None).play(range(GAMES)):
        for first, moves, result in batch.episodes[["first", "moves", "result"]].tolist():
            plies = np.arange(0, moves, PLIES_APART)
            seen = batch.plies[first + plies]
            boards.append(np.column_stack([seen["own"], seen["opponent"], seen["kings"]]))
            results.append(np.where((moves - plies) % 2, -result, result))
    every = Sample(np.concatenate(boards), np.concatenate(results))
    quiet = ~np.isnan(quiet_values(players, every.boards))
    return Sample(every.boards[quiet], every.results[quiet])


def held_out_error(model: Model) -> float:
    boards, results = held_out_sample()
    return float(np.mean((results - quiet_values(model, boards)) ** 2))
