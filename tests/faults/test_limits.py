import threading
from contextlib import ExitStack

import pytest

from app.services import events
from app.services.analysis import analyses
from app.services.games import imports
from app.services.jobs import queue
from tests.support import ok, refusal

START = {"agent": "novice"}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("analysis", START | {"depth": 65}),
        ("analysis", START | {"nodes": 200_000_001}),
        ("analysis", START | {"time_ms": 30_001}),
        ("analysis/live", {"seconds": 301}),
        ("games", {"moves": ["11-15"] * 16_001}),
        ("runs", START | {"games": 1_000_000_001}),
        ("runs", START | {"minutes": 7 * 24 * 60 + 1}),
        ("matches", START | {"opponent": "random", "games": 100_001}),
    ],
)
def test_a_size_past_its_limit_is_refused(client, path, body):
    assert refusal(client.post(f"/api/{path}", json=body), 422)["code"] == "invalid"


def test_too_many_jobs_streams_or_searches_are_refused(client, crownhead, monkeypatch):
    monkeypatch.setattr(queue, "MAX_ACTIVE_JOBS", 1)
    monkeypatch.setattr(events, "MAX_STREAMS", 0)
    slow = START | {"games": 100, "moves_per_second": 0.1}
    ok(client.post("/api/runs", json=slow), 202)
    with ExitStack() as held:
        for _ in range(analyses.MOST_LIVE_ANALYSES):
            held.enter_context(crownhead.analyses.live.place())
        answers = [
            client.post("/api/runs", json=slow),
            client.get("/api/events"),
            client.post("/api/analysis/live", json={}),
        ]
    assert [refusal(answer, 503)["code"] for answer in answers] == ["too_many"] * 3


def test_too_many_imports_are_refused_until_there_is_room(client, crownhead, monkeypatch):
    service, release = crownhead.library.imports, threading.Event()
    with monkeypatch.context() as patch:
        patch.setattr(service, "run", lambda *_: release.wait(30))
        waiting = [service.start(b"", "") for _ in range(imports.MOST_IMPORTS)]
        answer = client.post("/api/imports", content="1. 11-15 *")
        release.set()
    assert refusal(answer, 503)["code"] == "too_many"
    assert all(started.result() for started in waiting)
    assert ok(client.post("/api/imports", content="1. 11-15 *"))["imported"] == 1
