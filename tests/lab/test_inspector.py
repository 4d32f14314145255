import pytest

from tests.lab.helpers import create, train
from tests.support import ok, refusal


@pytest.mark.parametrize(
    "design",
    [
        {"lambda": 0.3},
        {"normalize": False, "learning_rate": 0.001},
        {"features": "classic"},
        {"features": "patterns", "critic": "successor"},
    ],
)
def test_the_steps_add_up_to_the_stored_lesson(client, design):
    made = create(client, "pupil", **design)
    game = f"/api/games/{train(client, 'pupil', 4)['latest_game_id']}"
    later = {"lambda": 0.9, "normalize": not made["normalize"]}
    ok(client.patch("/api/agents/pupil", json=later))
    lesson, plies = ok(client.get(f"{game}/lesson")), ok(client.get(f"{game}/plies"))["items"]
    weights = lesson["weights_before"]
    for number, stored in enumerate(lesson["steps"]):
        step = ok(client.get(f"{game}/lesson/steps/{number}"))
        terms, target = step["terms"], step["target"]
        assert step["fen"] == plies[stored["ply"]]["fen"]
        assert step["successor_fen"] == plies[min(stored["ply"] + 2, len(plies) - 1)]["fen"]
        assert {term["name"]: term["weight"] for term in terms} == pytest.approx(weights)
        value = sum(term["weight"] * term["feature"] for term in terms)
        if made["has_tables"]:
            assert step["tables"]["entries"] > 9
            value += step["tables"]["value"]
        assert value == pytest.approx(stored["prediction"], abs=1e-9)
        assert (target["method"] == "search") == (made["critic"] == "search")
        if target["method"] == "successor":
            mixed = (1 - made["lambda"]) * target["successor_value"]
            mixed += made["lambda"] * target["successor_target"]
            assert mixed == pytest.approx(stored["target"], abs=1e-9)
        weights = {term["name"]: term["weight"] + term["change"] for term in terms}
    assert weights == pytest.approx(lesson["weights_after"])
    assert weights != lesson["weights_before"]
    for outside in (-1, len(lesson["steps"])):
        refusal(client.get(f"{game}/lesson/steps/{outside}"), 404)
