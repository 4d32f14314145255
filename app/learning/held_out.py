"""Held-out games: one fixed set, which no agent ever learns from.

The training error compares V with targets that V itself helped to make, so it is small even for
weights that know nothing. Here the target is how each game really ended, which no weight can
change. The error thus compares any two versions, of any agents.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from app.compiled.records import Floats, Integers
from app.evaluation.model import Model
from app.learning.arena import material_model
from app.learning.design import Design
from app.learning.episodes import Batch, boards_of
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
    boards: Integers
    """Rows of (own, opponent, kings)."""
    results: Floats
    """For the side to move."""


def sample_of(batch: Batch) -> Sample:
    """Some positions of each game, with how it ended."""
    at, results = [], []
    for first, moves, result in batch.episodes[["first", "moves", "result"]].tolist():
        plies = np.arange(0, moves, PLIES_APART)
        at.append(first + plies)
        results.append(np.where((moves - plies) % 2, -result, result))
    return Sample(boards_of(batch.plies, np.concatenate(at)), np.concatenate(results))


def without_captures(sample: Sample) -> Sample:
    quiet = ~np.isnan(quiet_values(material_model(), sample.boards))
    return Sample(sample.boards[quiet], sample.results[quiet])


@cache
def whole_sample() -> Sample:
    practice = Practice(Learner(material_model(), PLAY, 0), SEED)
    return sample_of(Batch.joined(practice.play(range(GAMES))))


@cache
def held_out_sample() -> Sample:
    return without_captures(whole_sample())


def held_out_error(model: Model) -> float:
    boards, results = held_out_sample()
    return float(np.mean((results - quiet_values(model, boards)) ** 2))
