"""What the methods that fit all at once share: each game joins the window, and a fit follows."""

from collections.abc import Callable

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Floats, Integers, Rows
from app.evaluation.model import WEIGHT_LIMIT
from app.evaluation.terms import value_of
from app.learning.episodes import Batch, Episode, boards_of
from app.learning.learner import DivergedError, Learner, Pupil, begin_lesson, criticize, end_lesson
from app.learning.window import recall, remember
from app.rules.plies import board_at

Fit = Callable[[Learner, Integers, Floats], None]
"""Sets the learner's weights from the window's boards and their labels."""
Label = Callable[[Learner, Batch], tuple[Integers, Floats]]
"""Begins one game's lesson, writes its examples, and gives their boards and labels."""


def valued(learner: Learner, game: Batch) -> tuple[Integers, Floats]:
    count = _criticize(learner.pupil, game.episodes[0], game.plies, learner.examples)
    examples = learner.examples[:count]
    return boards_of(game.plies, game.episodes[0].first + examples["ply"]), examples["target"]


def refitting(fit: Fit, label: Label = valued) -> Callable[[Learner, Batch], None]:
    def learn(learner: Learner, batch: Batch) -> None:
        for game in batch.singly():
            boards, labels = label(learner, game)
            remember(learner.model, boards, labels)
            if _is_fit_due(learner):
                _fit_window(learner, fit)
            _end_lesson(learner.pupil, learner.examples[: len(boards)])

    return learn


def _is_fit_due(learner: Learner) -> bool:
    """Also after 1, 2, 4... games, while each still adds much to the window."""
    games, every = learner.games_learned + 1, learner.design.refit_every
    return learner.fits_at_once or games % every == 0 or (games < every and games.bit_count() == 1)


def _fit_window(learner: Learner, fit: Fit) -> None:
    boards, labels = recall(learner.model, learner.design.window)
    if len(boards):
        fit(learner, boards, labels)
    if not np.all(np.abs(learner.model.weights) < WEIGHT_LIMIT):
        raise DivergedError.because("Each step overshot. On scaled features, a rate under 2 holds.")


@jit
def _criticize(pupil: Pupil, episode: Episode, all_plies: Rows, space: Rows) -> int:
    begin_lesson(pupil)
    plies = all_plies[episode.first :]
    count = criticize(pupil, episode, plies, space)
    for number in range(count):
        board = board_at(plies, space[number].ply)
        space[number].prediction = value_of(board, pupil.terms.evaluator)
    return count


@jit
def _end_lesson(pupil: Pupil, examples: Rows) -> None:
    end_lesson(pupil, examples)
