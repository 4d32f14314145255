from concurrent.futures import ThreadPoolExecutor

import pytest

from app.evaluation.model import Model
from app.learning.arena import Entrant, Match
from app.learning.defaults import DEFAULT_DESIGNS
from app.learning.learner import Learner
from app.learning.score import Score
from app.learning.training import Training
from app.search.player import Limit


def trained(features, games, seed, workers=2):
    learner = Learner(Model.blank(features), DEFAULT_DESIGNS[features], 0)
    with ThreadPoolExecutor(workers) as executor:
        training = Training(learner, range(games), seed, executor)
        while not training.finished:
            training.advance(games)
    return learner.model


def score_of(model, rival, games, depth):
    score, limit = Score(), Limit(depth=depth)
    for pair in Match(Entrant(model, limit), Entrant(rival, limit), games).play(range(games // 2)):
        score.add(pair)
    return score


@pytest.mark.parametrize("seed", range(10))
def test_a_thousand_games_from_zero_beat_a_random_mover(seed):
    assert score_of(trained("textbook", 1000, seed), None, 1000, 1).wins >= 970


@pytest.mark.parametrize(("features", "games"), [("classic", 500), ("patterns", 2000)])
def test_richer_features_beat_the_textbook(features, games):
    score = score_of(trained(features, games, 0), trained("textbook", 1000, 0), 200, 2)
    assert score.elo_interval[0] > 50


def test_workers_change_no_weight_and_seeds_do():
    weights = trained("patterns", 300, 0, workers=1).weights
    assert (trained("patterns", 300, 0, workers=3).weights == weights).all()
    assert (trained("patterns", 300, 1).weights != weights).any()
