"""Each method against an answer found another way."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from app.learning.blueprint import new_agent
from app.learning.correct_moves import options_from
from app.learning.cost_surface import Surface
from app.learning.design import LARGEST_WINDOW, Design
from app.learning.held_out import whole_sample
from app.learning.imitation import agreement, as_episodes, correct_moves_in, self_play
from app.learning.learner import Learner
from app.learning.methods.batch_descent import descend
from app.learning.methods.largest_margin import largest_margin
from app.learning.methods.least_absolute import least_absolute_error
from app.learning.practice import Practice
from app.learning.probe import feature_matrix, named_features, values_of
from app.learning.window import recall, remember
from app.notation.move_sheet import CorrectMove
from app.rules.position import INITIAL
from app.search.player import Limit, Player


def shaken(features, **path):
    model, _ = new_agent(features, **path)
    model.own_weights[:] = np.random.default_rng(1).normal(0, 0.3, len(model.own_weights))
    return model


@pytest.mark.parametrize("features", ["textbook", ["men", "kings", "mobility"]])
def test_the_networks_gradient_matches_finite_differences(features):
    model, boards = shaken(features, representation="network"), whole_sample().boards[::150]
    places, slopes = feature_matrix(model, boards)
    gradient = np.zeros((len(boards), len(model.weights)))
    gradient[:, places] = slopes
    assert len(places) == 8 * (len(model.names) + 1)
    for place in range(len(model.weights)):
        up, down = model.copy(), model.copy()
        up.weights[place] += 1e-5
        down.weights[place] -= 1e-5
        measured = (values_of(up, boards) - values_of(down, boards)) / 2e-5
        assert gradient[:, place] == pytest.approx(measured, abs=1e-6)


def test_batch_descent_reaches_least_squares_whatever_the_scales():
    chance = np.random.default_rng(0)
    x = chance.normal(1, 1, (300, 4)) * [1, 1000, 0.001, 12]
    targets = chance.normal(0, 50, 300)
    exact = np.linalg.lstsq(x, targets)[0]
    assert descend(x, targets, np.zeros(4), 1.0) == pytest.approx(exact, rel=1e-6)
    assert abs(descend(x, targets, np.zeros(4), 2.2)).max() > 1e6


def test_a_batch_agent_settles_on_least_squares_over_its_window():
    model, design = new_agent(algorithm="batch")
    learner = Learner(model, replace(design, refit_every=1), 0)
    learner.learn(self_play(model, Design(), 150, 1))
    boards, targets = recall(learner.model, design.window)
    x = named_features(model, boards)
    assert set(targets) <= {-100, 0, 100}
    assert learner.model.weights[:7] == pytest.approx(np.linalg.lstsq(x, targets)[0], abs=1)


def test_least_absolute_error_on_cases_solved_by_hand():
    # A constant is the median. A line through four of five points ignores the fifth.
    assert least_absolute_error(np.ones((5, 1)), np.array([1, 2, 7, 9, 100.0])) == pytest.approx(
        [7]
    )
    x = np.column_stack([np.ones(5), np.arange(5)])
    assert least_absolute_error(x, np.array([1, 3, 50, 7, 9.0])) == pytest.approx([1, 2])


def test_the_largest_margin_on_a_case_solved_by_hand():
    # 2a >= 1 and a - b >= 1 and -4b >= 1 cost least at a + |b| = 1; 4a >= 3 leaves one such point.
    leads = np.array([[2, 0], [1, -1], [0, -4], [4 / 3, 0]])
    assert largest_margin(leads, price=0.01) == pytest.approx([0.75, -0.25])


@pytest.mark.parametrize("algorithm", ["lms", "linear_programming"])
def test_separable_moves_are_all_learned(algorithm):
    model, design = new_agent("textbook", target="move", algorithm=algorithm)
    teacher = model.with_weights({"own_pieces": 9, "opponent_kings": -5, "opponent_threatened": 2})
    rows = []
    for position, _ in correct_moves_in(self_play(model, Design(), 40, 1), 2000, 0):
        ranked = sorted((teacher.explain(position.after(m)).value, m) for m in position.legal_moves)
        if ranked[0][0] < ranked[1][0]:
            rows.append(CorrectMove(position, ranked[0][1]))
    table = as_episodes(rows)
    learner = Learner(model, replace(design, learning_rate=5, rate_halves_after=0), 0)
    assert len(rows) > 100
    assert agreement(Player(model, Limit(depth=1)), table).agreed < 0.7 * len(rows)
    for _ in range(30 if algorithm == "lms" else 3):
        learner.learn(table)
    learner.take_mean_squared_error()
    learner.learn(table)
    assert learner.take_mean_squared_error() == 0


def test_the_window_keeps_the_latest_boards_exactly():
    model, _ = new_agent(algorithm="batch")
    boards = np.resize(whole_sample().boards, (LARGEST_WINDOW + 320, 3))
    for first in range(0, len(boards), 32):
        remember(model, boards[first : first + 32], np.arange(first, first + 32.0))
    recalled, labels = recall(model, 500)
    assert np.array_equal(recalled, boards[-500:])
    assert labels.tolist() == list(range(len(boards) - 500, len(boards)))
    assert abs(model.weights).max() < 1e6


def test_options_are_the_legal_moves():
    options = options_from(np.array([INITIAL.board] * 2))
    assert sorted(options.moves[:7]) == sorted(move.code for move in INITIAL.legal_moves)
    assert list(zip(options.owners, options.places, strict=True)) == list(product((0, 1), range(7)))


@pytest.mark.parametrize("round_size", [1, 4])
def test_a_game_starts_with_a_move_that_the_previous_one_did_not_take(round_size):
    model, design = new_agent()
    design = replace(design, starts="unplayed_move", round_size=round_size)
    practice = Practice(Learner(model, design, 0), 1)
    with ThreadPoolExecutor(1) as executor:
        assert practice.play_round(range(round_size), executor)[0].game(0).start == INITIAL
        for first in range(round_size, 12, round_size):
            position, untaken = INITIAL, set()
            for code in practice.previous_game:
                untaken |= {position.after(m) for m in position.legal_moves if m.code != code}
                [position] = [position.after(m) for m in position.legal_moves if m.code == code]
            for batch in practice.play_round(range(first, first + round_size), executor):
                assert {game.game(0).start for game in batch.singly()} <= untaken


def test_the_cost_surface_against_plain_sums():
    chance = np.random.default_rng(0)
    x = chance.normal(1, 1, (500, 2))
    targets = x @ [30, -20] + chance.normal(0, 5, 500)
    surface = Surface(x, targets, np.zeros(2))
    for error, points in surface.contours(*surface.view()):
        assert np.mean((targets[:, None] - x @ points.T) ** 2, axis=0) == pytest.approx(error)
    assert surface.batch(0.1, 1).points[1] == pytest.approx(0.1 * x.T @ targets / 500)
    assert surface.lms(0.01, 2000).points[-1] == pytest.approx(surface.optimum, abs=1.5)
    verdicts = [surface.batch(surface.stable_rate * k, 200).verdict for k in (1e-3, 0.2, 0.9, 1.1)]
    assert verdicts == ["creeping", "converging", "overshooting", "diverging"]
