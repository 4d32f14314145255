"""Compiles the kernels, or loads them from the cache, before anyone has to wait for one."""

import sys
from concurrent.futures import Executor, ThreadPoolExecutor

import numpy as np

from app.compiled.apart import fill_cache
from app.evaluation.catalog import FEATURE_SETS
from app.evaluation.feature_set import FeatureSet
from app.evaluation.model import Model
from app.learning.arena import Entrant, Match
from app.learning.design import Design
from app.learning.held_out import held_out_error
from app.learning.learner import Learner
from app.learning.probe import named_features
from app.learning.score import credible_band
from app.learning.training import Training
from app.rules.game import Game
from app.rules.position import INITIAL
from app.search.player import Limit, Player
from app.services.memory import settle_memory


def is_warmed_up(feature_set: FeatureSet) -> bool:
    """Any representation but the linear one is compiled when it is first used."""
    return feature_set.representation.kernel is None


def warm_up_play() -> None:
    """Enough for a game against `novice`."""
    fill_cache(__name__, "play", others_wait=True)
    _play()


def warm_up_the_rest(workers: Executor) -> None:
    fill_cache(__name__, "rest", others_wait=False)
    _the_rest(workers)
    # It imports SciPy, which would hold up every request as the first dashboard opens.
    credible_band(0, 0)
    settle_memory()


def _play() -> None:
    model = Model.blank("textbook")
    model.explain(INITIAL.after(INITIAL.legal_moves[0]))
    for depth in (1, 2):
        Player(model, Limit(depth=depth)).play(Game(), 0)


def _the_rest(workers: Executor) -> None:
    model = Model.blank("textbook")
    training = Training(Learner(model, Design(), 0), range(1), 0, workers)
    training.advance(1)
    game = training.latest_game()
    assert game.outcome is not None
    Learner(model, Design(critic="search"), 0).learn_game(game, game.outcome, 0)
    entrant = Entrant(None, Limit(depth=1))
    Match(entrant, entrant, 2, "random").play(range(1))
    held_out_error(model)
    named_features(model, np.array([INITIAL.board]))
    for name in FEATURE_SETS:
        Model.blank(name).explain(INITIAL)


if __name__ == "__main__":
    if sys.argv[1] == "play":
        _play()
    else:
        _the_rest(ThreadPoolExecutor(1))
