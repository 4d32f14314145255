"""The perceptron rule: where a wrong move ranks as high as the correct one, move them apart.

A move's score is -V of the position that it leads to, which is all that the agent plays by.
"""

from app.compiled.intrinsics import floats_at
from app.compiled.jit import inline, inner, jit
from app.compiled.records import Rows
from app.evaluation.model import WEIGHT_LIMIT
from app.evaluation.terms import Terms, list_terms, value_of
from app.learning.correct_moves import correct_plies
from app.learning.episodes import Batch
from app.learning.generalizer import shuffle
from app.learning.learner import DivergedError, Learner, Pupil, begin_lesson, end_lesson
from app.rules.board import Board
from app.rules.movegen import after, legal_moves, move_list
from app.rules.plies import board_at

MARGIN = 10.0
"""The lead that the correct move needs. Without one, moves that no weights can explain would
shrink the weights until each step undid all the rest."""


def learn(learner: Learner, batch: Batch) -> None:
    for game in batch.singly():
        at, episode = correct_plies(game), game.episodes[0]
        examples = learner.examples[: len(at)]
        examples["ply"] = at - episode.first
        if not _learn_moves(learner.pupil, game.plies[episode.first :], examples, episode.seed):
            raise DivergedError.because("A smaller rate would hold.")


@inner
def judge_moves(terms: Terms, plies: Rows, examples: Rows, rate: float) -> bool:
    """An example's prediction is 1 if its move ranks first, else 0. False if weights diverged."""
    moves = move_list()
    for number in range(len(examples)):
        example = examples[number]
        board, correct = board_at(plies, example.ply), plies[example.ply].move
        right, count = after(board, correct), legal_moves(board, moves)
        example.target = example.prediction = 1.0
        for index in range(count):
            if moves[index] != correct and _lead(terms, right, after(board, moves[index])) <= 0:
                example.prediction = 0.0
        for index in range(count if rate else 0):
            wrong = after(board, moves[index])
            if moves[index] != correct and _lead(terms, right, wrong) < MARGIN:
                is_sound = _add_features(terms, right, -rate)
                if not (_add_features(terms, wrong, rate) and is_sound):
                    return False
    return True


@inline
def _lead(terms: Terms, right: Board, wrong: Board) -> float:
    return value_of(wrong, terms.evaluator) - value_of(right, terms.evaluator)


@inline
def _add_features(terms: Terms, board: Board, step: float) -> bool:
    """w += step * x. False if one of those weights is now unsound."""
    weights, is_sound = floats_at(terms.evaluator.weights), True
    list_terms(board, terms)
    for term in range(terms.count):
        weights[terms.index[term]] += step * terms.x[term]
        is_sound &= abs(weights[terms.index[term]]) < WEIGHT_LIMIT
    return is_sound


@jit
def _learn_moves(pupil: Pupil, plies: Rows, examples: Rows, seed: int) -> bool:
    begin_lesson(pupil)
    shuffle(examples, seed)
    if not judge_moves(pupil.terms, plies, examples, pupil.rate):
        return False
    end_lesson(pupil, examples)
    return True
