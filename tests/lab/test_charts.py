import numpy as np
import pytest

from app.learning.probe import all_terms
from app.notation.fen import parse_fen
from app.services.views import pictures
from app.services.views.history import thin
from tests.lab.helpers import create, csv_rows, train
from tests.support import ok, refusal


def test_thinning_keeps_the_ends_and_every_spike():
    table = np.zeros((100_000, 4))
    table[:, 0] = table[:, 1] = np.arange(100_000)
    table[31_337, 2], table[31_338, 3] = 50, -9
    thinned = thin(table, 100)
    assert len(thinned) <= 100 and (np.diff(thinned[:, 0]) > 0).all()
    assert (thinned[0, 0], thinned[-1, 0]) == (0, 99_999)
    assert (thinned[:, 2].max(), thinned[:, 3].min()) == (50, -9)


def test_history_can_be_asked_for_a_span(client):
    train(client, "novice", 30)
    path = "/api/agents/novice/history"
    assert ok(client.get(f"{path}?from_version=7&to_version=9"))["versions"] == [7, 8, 9]
    assert ok(client.get(f"{path}?from_version=31"))["weights"]["bias"] == []
    assert len(csv_rows(client, f"{path}?format=csv&points=4")) == 31


def test_results_against_people_are_the_agents(client):
    path = "/api/agents/novice/people"
    assert ok(client.get(path))["items"] == []
    for color in ("black", "white"):
        game = ok(client.post("/api/games", json={"color": color}), 201)
        ok(client.post(f"/api/games/{game['id']}/resign"))
    ok(client.post("/api/games", json={}), 201)
    first, second = ok(client.get(path))["items"]
    assert [second["total"][kind] for kind in ("wins", "draws", "losses")] == [2, 0, 0]
    assert first["total"]["win_band"] == pytest.approx([0.025**0.5, 0.975**0.5])
    assert csv_rows(client, f"{path}?format=csv")[-1]["recent_wins"] == "2"


def test_squares_are_worth_what_the_weights_say(client):
    create(client, "counter", weights={"own_pieces": 3, "own_kings": 2})
    squares = ok(client.get("/api/agents/counter/squares"))["squares"]
    assert [square["man"] for square in squares] == [3] * 28 + [None] * 4
    assert [square["king"] for square in squares] == [5] * 32
    refusal(client.get("/api/agents/counter/patterns"), 422)


def test_a_pictured_pattern_is_the_one_that_its_weight_is_for(client, crownhead):
    create(client, "big", features="patterns")
    train(client, "big", 3)
    found = ok(client.get("/api/agents/big/patterns?since=2&count=5"))
    for kind, figure in (("strongest", "weight"), ("most_changed", "change")):
        sizes = [abs(pattern[figure]) for pattern in found[kind]]
        assert sizes == sorted(sizes, reverse=True) and sizes[4] > 0
    model, _ = crownhead.pictures._model("big", None)
    phases = set()
    for index in pictures._largest(model.weights, 10_000)[::5]:
        pattern = pictures._pattern(index, 0, 0)
        if pattern.fen == "B:W:B":
            continue
        position = parse_fen(pattern.fen)
        assert set(position.pieces) <= set(pattern.window)
        assert index in all_terms(model, position.board)[0]
        phases.add(pattern.phase)
    assert phases == {"early", "late", "kings"}
