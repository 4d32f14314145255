import json
from contextlib import ExitStack

import httpx
import pytest

from app.errors import UnavailableError
from app.services.analysis.analyses import MOST_LIVE_ANALYSES
from app.services.analysis.searches import Searches
from tests.support import ok, refusal, wait_for

MATERIAL = {"own_pieces": 10, "opponent_pieces": -10, "own_kings": 3, "opponent_kings": -3}
START = "B:W21-32:B1-12"


@pytest.fixture
def counter(client):
    ok(client.post("/api/agents", json={"name": "counter", "weights": MATERIAL}), 201)
    return "counter"


def updates(lines):
    return (json.loads(line[5:]) for line in lines if line.startswith("data:"))


def test_positions(client):
    lost = ok(client.get("/api/positions", params={"fen": "B:W21:B"}))
    assert (lost["result"], lost["legal_moves"]) == ("white", [])
    reached = ok(client.post("/api/positions", json={"moves": ["11-15", "22-18", "15-22"]}))
    assert (reached["moves"][-1], reached["captured"]) == ("15x22", [18])
    assert [(it["move"], it["captured"]) for it in reached["choices"]] == [
        ("25x18", [22]),
        ("26x17", [22]),
    ]
    assert reached["features"]["opponent_threatened"] == 1
    shuffle = {"fen": "B:WK32:BK1", "moves": ["1-5", "32-28", "5-1", "28-32"] * 2}
    assert ok(client.post("/api/positions", json=shuffle))["reason"] == "repetition"
    wrong = client.post("/api/positions", json={"moves": ["11-15", "11-15"]})
    assert refusal(wrong, 422)["detail"].startswith("Move 2 of the list")


@pytest.mark.parametrize("limit", [{"depth": 4}, {"nodes": 5000}, {"time_ms": 50}, {}])
def test_analysis_finds_the_larger_capture(client, counter, limit):
    question = {"agent": counter, "fen": "B:W14,16,23,29,30:B1,9,12", **limit}
    answer = ok(client.post("/api/analysis", json=question))
    assert answer["line"][0] == answer["move"] == "9x18x27"


def test_analysis_refusals_and_a_lost_position(client):
    def ask(**question):
        return client.post("/api/analysis", json={"agent": "novice", "fen": START, **question})

    refusal(ask(depth=2, nodes=100), 422)
    refusal(ask(time_ms=31_000), 422)
    refusal(ask(version=9), 404)
    lost = ok(ask(fen="B:W21:B"))
    assert (lost["move"], lost["value"]) == (None, -100)
    assert ok(ask(time_ms=1))["move"]


def test_live_analysis_deepens_three_different_lines(client, counter):
    answer = client.post("/api/analysis/live", json={"agent": counter, "seconds": 0.5})
    seen = list(updates(answer.text.splitlines()))
    assert [update["done"] for update in seen] == [False] * (len(seen) - 1) + [True]
    assert [update["depth"] for update in seen] == sorted(update["depth"] for update in seen)
    values = [line["value"] for line in seen[-1]["lines"]]
    assert values == sorted(values, reverse=True)
    assert len({line["move"] for line in seen[-1]["lines"]}) == 3
    assert seen[-1]["man_value"] == pytest.approx(10)
    lost = client.post("/api/analysis/live", json={"fen": "B:W21:B"})
    assert [(it["lines"], it["done"]) for it in updates(lost.text.splitlines())] == [([], True)]
    refusal(client.post("/api/analysis/live", json={"agent": "nobody"}), 404)


def test_live_analyses_are_bounded_and_end_with_their_pages(live_server):
    no_limit = httpx.Limits(max_connections=None)
    client = httpx.Client(base_url=live_server.url, timeout=60, trust_env=False, limits=no_limit)

    def open_stream():
        return client.stream("POST", "/api/analysis/live", json={"seconds": 300})

    def is_admitted():
        with open_stream() as stream:
            return stream.status_code == 200

    with client:
        with ExitStack() as pages:
            streams = [pages.enter_context(open_stream()) for _ in range(MOST_LIVE_ANALYSES)]
            assert {stream.status_code for stream in streams} == {200}
            assert not is_admitted()
            assert '"lines"' in next(streams[-1].iter_lines())
            ok(client.post("/api/games", json={"color": "white"}), 201)
        wait_for(is_admitted, 20)


def test_a_place_for_a_search_is_given_back():
    searches = Searches("searches", at_once=1, most=1)
    for _ in range(2):
        with searches.place(), pytest.raises(UnavailableError), searches.place():
            pass


def test_review_marks_the_blunder_with_a_better_line(client, counter):
    gift = '[FEN "B:W22,29,30,31:B1,2,3,14"] 1. 14-17 22x13 2. 1-5 *'
    (game_id,) = ok(client.post("/api/imports", content=gift))["game_ids"]
    review = ok(client.get(f"/api/games/{game_id}/review", params={"agent": counter}))
    first, blunder, forced, _ = review["plies"]
    assert (blunder["move"], blunder["color"], blunder["judgement"]) == (
        "14-17",
        "black",
        "blunder",
    )
    assert blunder["better"]["line"][0] == blunder["better"]["move"] != "14-17"
    assert first["value"] > -5 > blunder["value"]
    assert (forced["judgement"], forced["loss"]) == (None, 0)


def test_review_of_a_game_that_ends_on_the_board(client):
    (game_id,) = ok(client.post("/api/imports", content='[FEN "W:W18:B14"] 18x9'))["game_ids"]
    review = ok(client.get(f"/api/games/{game_id}/review"))
    assert [ply["value"] for ply in review["plies"]] == [-100, -100]
