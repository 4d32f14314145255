import random
from collections import Counter

import pytest

from app.learning.rating import fit_rating
from app.learning.score import Score, share_of
from app.services.jobs.control import JobControl
from app.storage import jobs
from tests.lab.helpers import create, csv_rows, train
from tests.support import finished_job, job_at_rest, ok, refusal

MATERIAL = {"own_pieces": 10, "opponent_pieces": -10}


def test_a_match_repeats_with_its_seed_and_the_sequential_test_ends_it_early(client):
    create(client, "counter", weights=MATERIAL)
    request = {"agent": "counter", "opponent": "material@1", "games": 31, "seed": 4}
    one, two = (finished_job(client, "/api/matches", **request) for _ in range(2))
    assert one["wins"] + one["draws"] + one["losses"] == 31
    assert one["elo_interval"] == two["elo_interval"] and one["elo_interval"][0] > 0
    for name, verdict in (("counter", "stronger"), ("novice", "not_stronger")):
        request |= {"agent": name, "games": 2000, "sequential_elo": 50}
        request["opponent"] = "random" if name == "counter" else "counter"
        tested = finished_job(client, "/api/matches", **request)
        assert tested["verdict"] == verdict and tested["games_done"] < 200


def test_intervals_cover_the_true_strength():
    chance, rated, matched = random.Random(0), 0, 0
    for _ in range(200):
        pairs = [[1 if chance.random() < share_of(100) else -1 for _ in "ab"] for _ in range(50)]
        low, high = fit_rating({500: Counter(0.5 + sum(pair) / 4 for pair in pairs)}).interval
        rated += low < 600 < high
        score = Score()
        for pair in pairs:
            score.add(pair)
        matched += score.elo_interval[0] < 100 < score.elo_interval[1]
    assert 180 <= rated <= 198 and 180 <= matched <= 198


def test_a_round_robin_ranks_its_entrants(client):
    entrants = ["random", "material@4", "material@2"]
    done = finished_job(client, "/api/tournaments", entrants=entrants, games=20, seed=1)
    assert [one["name"] for one in done["standings"]] == ["material@4", "material@2", "random"]
    assert done["games"] == done["games_done"] == 60
    one, other = done["pairings"][:2]
    assert (one["wins"], one["elo"]) == (other["losses"], pytest.approx(-other["elo"]))
    assert len(csv_rows(client, f"/api/tournaments/{done['id']}/csv")) == 6
    refusal(client.post("/api/tournaments", json={"entrants": ["club", "club"]}), 422)
    refusal(client.post("/api/tournaments", json={"entrants": ["club", "nobody"]}), 404)


def test_a_clean_sweep_shows_who_is_stronger():
    sweep, close = Score(), Score(pairs=[10, 40, 100, 40, 10])
    for _ in range(5):
        sweep.add([1, 1])
    assert 0 < sweep.elo_interval[0] < sweep.elo < sweep.elo_interval[1]
    assert close.elo_interval == pytest.approx((-21.6, 21.6), abs=0.2)


@pytest.mark.parametrize(
    ("path", "request_", "figures"),
    [
        ("matches", {"agent": "counter", "opponent": "material@1"}, "elo"),
        ("tournaments", {"entrants": ["random", "material@1", "counter"]}, "pairings"),
    ],
)
def test_a_resumed_contest_plays_the_versions_that_it_began_with(
    client, monkeypatch, path, request_, figures
):
    create(client, "counter", weights=MATERIAL)
    request = request_ | {"games": 60, "seed": 1}
    unbroken = finished_job(client, f"/api/{path}", **request)

    def pause_once_begun(control):
        with control.database.write() as connection:
            control.job = jobs.update(connection, control.job.id, wanted="paused")
        return True

    with monkeypatch.context() as patch:
        patch.setattr(JobControl, "should_halt", pause_once_begun)
        paused = finished_job(client, f"/api/{path}", **request)
    assert paused["status"] == "paused" and paused["games_done"] < 60
    train(client, "counter", 50)
    ok(client.post(f"/api/{path}/{paused['id']}/resume"))
    assert job_at_rest(client, f"/api/{path}/{paused['id']}")[figures] == unbroken[figures]


def test_an_unknown_opponent_is_answered_with_the_rungs(client):
    answer = client.post("/api/matches", json={"agent": "club", "opponent": "material@3"})
    assert "The rungs are random, material@1, " in refusal(answer, 404)["detail"]
