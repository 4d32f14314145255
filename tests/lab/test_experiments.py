import io
import statistics
import zipfile

import pytest

from tests.lab.helpers import agent, create, csv_rows, train
from tests.support import finished_job, job_at_rest, ok, refusal


def arms_of(client, **request):
    done = finished_job(client, "/api/experiments", **request)
    assert (done["status"], done["games_done"]) == ("done", done["games"]), done["error"]
    return done["arms"]


def test_an_arm_is_the_mean_and_spread_of_ordinary_runs(client):
    arms = arms_of(client, vary={"setting": "lambda", "values": [0, 0.5]}, games=20, seeds=2)
    assert len(ok(client.get("/api/agents"))["items"]) == 3
    finals = []
    for seed in (1, 2):
        create(client, f"seed{seed}", **{"lambda": 0.5})
        train(client, f"seed{seed}", 20, seed)
        finals.append(agent(client, f"seed{seed}")["weights"]["own_pieces"])
    spread = arms[1]["weights"]["own_pieces"]
    assert spread["mean"][-1] == pytest.approx(statistics.mean(finals))
    assert spread["deviation"][-1] == pytest.approx(statistics.stdev(finals))
    assert arms[0]["games_learned"] == arms[1]["games_learned"]
    assert arms[0]["weights"] != arms[1]["weights"]


def test_a_paused_experiment_goes_on_and_its_labels_stay_text(client):
    request = {"arms": [{"label": "=1+1"}], "games": 100, "seeds": 2}
    path = f"/api/experiments/{ok(client.post('/api/experiments', json=request), 202)['id']}"
    assert ok(client.post(f"{path}/pause"))["status"] == "paused"
    ok(client.post(f"{path}/resume"))
    assert job_at_rest(client, path)["arms"][0]["seeds"][-1] == 2
    assert {row["arm"] for row in csv_rows(client, f"{path}/csv")} == {"'=1+1"}
    with zipfile.ZipFile(io.BytesIO(client.get(f"{path}/bundle").content)) as archive:
        assert archive.read("trials.csv").splitlines()[-1].startswith(b"'=1+1,2,100,")


def test_the_books_rate_diverges(client):
    printed, *others = arms_of(client, preset="book_rate", seeds=2)
    assert len(printed["diverged"]) == 2
    assert max(map(abs, printed["diverged"][0]["weights"].values())) >= 1e6
    assert not any(arm["diverged"] for arm in others)


def test_the_middle_rate_is_best(client):
    small, right, large = arms_of(client, preset="three_rates", seeds=2)
    errors = [arm["held_out_error"]["mean"][-1] for arm in (small, right, large)]
    assert errors[1] < min(errors[0], errors[2])


def test_pieces_matter_most(client):
    arms = arms_of(client, preset="which_features", seeds=2)
    assert max(arms, key=lambda arm: arm["held_out_error"]["mean"][-1])["label"] == "no pieces"


@pytest.mark.parametrize(
    ("request_", "word"),
    [
        ({"preset": "none"}, "book_rate"),
        ({"preset": "book_rate", "agent": {}}, "only one"),
        ({"vary": {"setting": "luck", "values": [1]}}, "luck"),
        ({"vary": {"setting": "lambda", "values": [0, 2]}}, "lambda"),
    ],
)
def test_a_senseless_experiment_is_refused(client, request_, word):
    assert word in refusal(client.post("/api/experiments", json=request_), 422)["detail"]
