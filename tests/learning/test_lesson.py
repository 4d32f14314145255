import pytest

from app.evaluation.model import Model
from app.learning.defaults import DEFAULT_DESIGNS
from app.learning.design import Design
from app.learning.judgement import why_no_lesson
from app.learning.learner import DivergedError, Learner
from app.notation.fen import parse_fen
from app.notation.moves import play_moves
from app.rules.game import Outcome, Reason, Result
from app.rules.position import INITIAL
from tests import naive
from tests.support import ok, play_out


def lesson_by_hand(game, weights, order, lambda_, rate, normalize):
    """The chapter's lesson, from the moves alone. Returns the targets and the new weights."""
    boards, sides = [naive.START], "bw" * len(game["moves"])
    for side, move in zip(sides, game["moves"], strict=False):
        boards.append(naive.after(boards[-1], side, move))
    xs = [naive.features(board, side) for board, side in zip(boards, sides, strict=False)]

    def value(ply):
        return sum(weights[name] * x for name, x in xs[ply].items())

    def training_value(ply):
        if ply + 2 >= len(game["moves"]):
            return (
                0 if game["result"] == "draw" else 100 if game["result"][0] == sides[ply] else -100
            )
        return (1 - lambda_) * value(ply + 2) + lambda_ * training_value(ply + 2)

    targets = [training_value(ply) for ply in range(len(game["moves"]))]
    for ply in order:
        error = targets[ply] - value(ply)
        size = sum(x * x for x in xs[ply].values()) if normalize else 1
        weights = {name: weights[name] + rate * x * error / size for name, x in xs[ply].items()}
    return targets, weights


@pytest.mark.parametrize(
    ("lambda_", "rate", "normalize"), [(0, 0.1, True), (0.7, 0.3, True), (0, 0.0005, False)]
)
def test_real_lessons_redone_by_hand_give_the_stored_weights(client, lambda_, rate, normalize):
    design = {"lambda": lambda_, "learning_rate": rate, "normalize": normalize}
    weights = ok(client.post("/api/agents", json={"name": "pupil", **design}), 201)["weights"]
    for seed, color in enumerate(["black", "white", "black"]):
        new = {"agent": "pupil", "color": color, "seed": seed, "level": 1}
        game = play_out(client, ok(client.post("/api/games", json=new), 201), seed)
        lesson = ok(client.get(f"/api/games/{game['id']}/lesson"))
        order = [step["ply"] for step in lesson["steps"]]
        assert sorted(order) == list(range(len(game["moves"]))) != order
        assert lesson["weights_before"] == pytest.approx(weights)
        targets, weights = lesson_by_hand(game, weights, order, lambda_, rate, normalize)
        assert [s["target"] for s in lesson["steps"]] == pytest.approx([targets[p] for p in order])
        assert lesson["weights_after"] == pytest.approx(weights)
        assert ok(client.get("/api/agents/pupil"))["weights"] == lesson["weights_after"]
    assert weights["own_pieces"] != 0


SHORT_GAME = play_moves(INITIAL, ["11-15", "22-18", "15x22", "25x18", "8-11", "29-25"])
BLACK_RESIGNS = Outcome(Result.WHITE, Reason.RESIGNATION)


def test_the_search_critic_skips_positions_with_a_capture_pending():
    learner = Learner(Model.blank("classic"), DEFAULT_DESIGNS["classic"], 0)
    lesson = learner.learn_game(SHORT_GAME, BLACK_RESIGNS, 0)
    assert sorted(lesson.steps["ply"]) == [0, 1, 4, 5]


def test_a_lesson_changes_only_the_chosen_features_and_not_the_model_given():
    model = Model.blank(["centre", "own_pieces"])
    learner = Learner(model, Design(lambda_=1), 0)
    learner.learn_game(SHORT_GAME, BLACK_RESIGNS, 0)
    assert not model.weights.any()
    assert set(learner.model.weights.nonzero()[0]) == set(model.places.values())


def test_the_rate_falls_with_the_games_learned():
    learner = Learner(Model.blank("textbook"), Design(rate_halves_after=100), 300)
    assert learner.learn_game(SHORT_GAME, BLACK_RESIGNS, 0).rate == 0.1 / 4


def test_divergence_names_its_cause_and_a_rate_that_holds():
    def learn(rate):
        learner = Learner(Model.blank("textbook"), Design(rate, normalize=False), 0)
        for seed in range(50):
            learner.learn_game(SHORT_GAME, BLACK_RESIGNS, seed)

    with pytest.raises(DivergedError, match=r"\|x\|\^2 reaches 29\d.*A rate of 0.0007 would hold"):
        learn(0.1)
    learn(0.0007)


@pytest.mark.parametrize(
    ("fen", "result", "reason", "words"),
    [
        ("B:W32:B1,2,3", "white", "resignation", "clearly ahead"),
        ("B:W32:B1,2", "white", "resignation", "clearly ahead"),
        ("B:W32:B1,2,3", "draw", "agreement", "clearly ahead"),
        ("B:W32:B1,2,3", "black", "resignation", None),
        ("B:W31,32:B1,2", "white", "resignation", None),
        ("B:W31,32:B1,2", "draw", "agreement", None),
    ],
)
def test_a_result_that_the_board_does_not_support_teaches_nothing(fen, result, reason, words):
    game = play_moves(parse_fen(fen), ["1-5", "32-28", "5-9", "28-24"])
    why = why_no_lesson(game, Outcome(Result(result), Reason(reason)))
    assert words in why if words else why is None
    assert "moved twice" in why_no_lesson(game.up_to(3), Outcome(Result(result), Reason(reason)))
