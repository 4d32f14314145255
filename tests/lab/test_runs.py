import signal
import time
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from app.api.application import create_app
from app.learning.keeping import KeepSchedule
from app.services.crownhead import Crownhead
from app.services.training import run_curve
from app.services.training.run_loop import RunLoop
from app.settings import Settings
from tests.lab.helpers import agent, create, csv_rows, train
from tests.support import job_at_rest, ok, play_out, refusal, start_command, wait_for


def act(client, run, action, **body):
    return ok(client.post(f"/api/runs/{run['id']}/{action}", json=body))


def test_a_classic_run_climbs_and_each_point_can_be_opened(client):
    create(client, "pupil", features="classic")
    run = train(client, "pupil", 1200)
    curve = run["curve"]
    rated = [point for point in curve if point["rating"] is not None]
    assert (run["status"], run["stop_reason"], run["points"]) == ("done", "games", len(curve))
    assert len(rated) >= 10
    assert (rated[0]["version"], rated[-1]["version"]) == (0, 1200)
    assert rated[-1]["rating_interval"][0] > rated[0]["rating_interval"][1]
    assert curve[-1]["held_out_error"] < 0.8 * curve[0]["held_out_error"]
    results = rated[-1]["results"]
    share = results["wins"] / (results["wins"] + results["draws"] + results["losses"])
    assert results["win_band"][0] < share <= results["win_band"][1] + 0.01
    for point in curve:
        ok(client.get(f"/api/agents/pupil/snapshots/{point['version']}"))
    [listed] = ok(client.get("/api/runs"))["items"]
    assert listed["curve"] == curve[-3:]
    assert ok(client.get("/api/agents/pupil/curve"))["items"] == curve
    assert len(ok(client.get("/api/agents/pupil/curve?points=20"))["items"]) <= 20
    assert len(csv_rows(client, f"/api/runs/{run['id']}/csv")) == len(curve)


@pytest.mark.parametrize("features", ["textbook", "classic"])
def test_workers_pauses_steps_and_pace_change_no_weight(client, database_path, features):
    create(client, "whole", features=features)
    with closing(Crownhead(Settings(db=database_path, workers=1))) as alone:
        train(TestClient(create_app(alone), base_url="http://localhost"), "whole", 70)

    create(client, "broken", features=features)
    run = train(client, "broken", 70, pause_after=21)
    assert (run["status"], run["games_done"], run["interrupted"]) == ("paused", 21, False)
    for done in (22, 23):
        run = act(client, run, "step")
        assert (run["status"], run["games_done"]) == ("paused", done)
        assert ok(client.get(f"/api/games/{run['latest_game_id']}/lesson"))["version"] == done
    assert act(client, run, "pace", moves_per_second=0.1)["moves_per_second"] == 0.1
    act(client, run, "resume")
    wait_for(lambda: agent(client, "broken")["version"] == 24)
    run = act(client, run, "stop")
    assert (run["status"], run["games_done"]) == ("stopped", 24)
    act(client, run, "resume")
    wait_for(lambda: agent(client, "broken")["version"] == 25)
    act(client, run, "pace", moves_per_second=None)
    assert job_at_rest(client, f"/api/runs/{run['id']}")["status"] == "done"
    assert agent(client, "broken")["weights"] == agent(client, "whole")["weights"]


def test_a_game_that_ends_during_a_run_is_learned_once_and_nothing_is_lost(client, monkeypatch):
    commit, played = RunLoop._commit, []

    def commit_after_a_game(loop, *arguments, **options):
        if loop.ledger.games and len(played) < 2:
            played.append(play_out(client, ok(client.post("/api/games", json={}), 201)))
        commit(loop, *arguments, **options)

    monkeypatch.setattr(RunLoop, "_commit", commit_after_a_game)
    run = train(client, "novice", 60)
    total = 60 + len(played)
    assert (run["games_done"], agent(client, "novice")["games_learned"]) == (60, total)
    refs = ok(client.get("/api/agents/novice/lessons"))["items"][::-1]
    assert [ref["version"] for ref in refs] == list(range(1, total + 1))
    assert played[0]["id"] == refs[0]["game_id"]
    weights = ok(client.get("/api/agents/novice/snapshots/0"))["weights"]
    for ref in refs:
        lesson = ok(client.get(f"/api/games/{ref['game_id']}/lesson"))
        assert lesson["weights_before"] == weights
        weights = lesson["weights_after"]
    assert weights == agent(client, "novice")["weights"]


@pytest.mark.parametrize("rate", [0.1, 0.01])
def test_the_raw_rule_fails_with_its_reason_and_leaves_sound_weights(client, rate):
    create(client, "raw", normalize=False, learning_rate=rate)
    run = train(client, "raw", 2000)
    after = agent(client, "raw")
    assert run["status"] == "failed"
    assert "|x|^2" in run["error"] and "would hold" in run["error"]
    assert all(abs(weight) < 1e6 for weight in after["weights"].values())
    assert run["curve"][-1]["version"] == after["version"] == run["games_done"]


def test_a_run_takes_up_a_new_rate_and_fails_when_its_agent_freezes(client):
    request = {"agent": "novice", "games": 900, "moves_per_second": 1000}
    run = ok(client.post("/api/runs", json=request), 202)
    wait_for(lambda: agent(client, "novice")["version"])
    version = ok(client.patch("/api/agents/novice", json={"learning_rate": 0.02}))["version"]
    wait_for(lambda: agent(client, "novice")["version"] > version)
    ok(client.patch("/api/agents/novice", json={"frozen": True}))
    assert "frozen" in job_at_rest(client, f"/api/runs/{run['id']}")["error"]
    for ref in ok(client.get("/api/agents/novice/lessons"))["items"]:
        rate = ok(client.get(f"/api/games/{ref['game_id']}/lesson"))["rate"]
        assert rate == (0.02 if ref["version"] > version else 0.1)


@pytest.mark.parametrize("limit", [{"error_below": 1e5}, {"patience": 100}, {"minutes": 0.002}])
def test_a_run_ends_at_its_limit_and_says_which(client, limit):
    run = train(client, "novice", 10**6, **limit)
    assert (run["status"], [run["stop_reason"]]) == ("done", list(limit))
    assert run["games_done"] < 20_000
    assert run["curve"][-1]["version"] == run["games_done"]
    assert run["curve"][-1]["rating"] is not None
    assert refusal(client.post(f"/api/runs/{run['id']}/step"), 409)["code"] == "job_done"


def test_a_long_run_keeps_a_thousand_versions_and_names_the_nearest(client):
    assert KeepSchedule(1000, 1000).kept == list(range(1, 1001))
    assert 900 <= len(KeepSchedule(10**6, 1000).kept) <= 1000
    train(client, "novice", 2500)
    kept = [
        int(row["version"]) for row in csv_rows(client, "/api/agents/novice/history?format=csv")
    ]
    assert 900 <= len(kept) <= 1002
    assert kept[:100] == list(range(100)) and kept[-1] == 2500
    missing = max(set(range(2500)) - set(kept))
    nearest = min(kept, key=lambda version: abs(version - missing))
    detail = refusal(client.get(f"/api/agents/novice/snapshots/{missing}"), 404)["detail"]
    assert detail.endswith(f"was not kept. The nearest is {nearest}.")


def test_compiling_does_not_use_up_the_time_for_ratings(client, monkeypatch):
    rate, delays = run_curve.rate, [1.5]

    def slow_at_first(*arguments):
        time.sleep(delays.pop() if delays else 0)
        return rate(*arguments)

    monkeypatch.setattr(run_curve, "rate", slow_at_first)
    monkeypatch.setattr(run_curve, "MOST_SECONDS", 1.4)
    curve = train(client, "novice", 4)["curve"]
    assert sum(point["rating"] is not None for point in curve) > 2


def test_ctrl_c_keeps_what_was_learned(client, database_path):
    process = start_command("train", "novice", "--games", 10**8, "--db", database_path)
    try:
        seen = wait_for(lambda: agent(client, "novice")["version"])
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=60)
    finally:
        process.kill()
    [run] = ok(client.get("/api/runs"))["items"]
    assert (process.returncode, run["status"]) == (0, "stopped")
    assert agent(client, "novice")["version"] == run["games_done"] >= seen
    assert f"learned {run['games_done']:,} games" in out
