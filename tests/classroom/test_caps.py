"""Caps refuse with a sentence, lie above the tutorial, and leave room for the others."""

from contextlib import ExitStack

import pytest

from app.errors import ForbiddenError
from app.schemas.games import NewGame
from app.services import classroom
from app.storage import ownership
from tests.support import finished_job, ok, refusal, wait_for


def test_too_much_is_refused(school):
    ada = school.guest()
    run = {"agent": ada.learner, "games": 10}
    for path, body in [
        ("/runs", run | {"games": 100_001}),
        ("/runs", run | {"games": None, "minutes": 31}),
        ("/runs", run | {"depth": 7}),
        ("/runs", run | {"games": 5001, "keep_all_games": True}),
        ("/matches", {"agent": "club", "opponent": "random", "nodes": 20_001}),
        ("/tournaments", {"entrants": ["club", "random"], "games": 501}),
        ("/experiments", {"games": 50_000, "seeds": 5}),
        ("/experiments", {"vary": {"setting": "features", "values": ["patterns"]}}),
        ("/experiments", {"vary": {"setting": "depth", "values": [1, 12]}}),
        ("/analysis", {"agent": "club", "time_ms": 3001}),
        ("/analysis/live", {"seconds": 61}),
        ("/agents", {"name": "big", "features": "patterns"}),
        ("/agents", {"name": "deep", "depth": 7}),
        ("/agents/champion/fork", {"name": "big"}),
        ("/move-tables", {"name": "long", "labelled_by": "club", "rows": 5001}),
        ("/library", {"nodes": [{"comment": "x" * 50_000}]}),
    ]:
        assert refusal(ada.post(path, json=body), 403)["code"] == "guest_cap", body
    refusal(ada.post("/agents/import", content=bytes(2**20 + 1)), 413)
    refusal(ada.post("/runs", content=b"{"), 422)
    for number in range(7):
        ok(ada.post("/agents/club/fork", json={"name": f"fork{number}"}), 201)
    assert "8 agents" in refusal(ada.post("/agents", json={"name": "ninth"}), 403)["detail"]
    refusal(school.owner.get("/agents/ninth"), 404)
    ada.delete("/agents/fork0")
    ok(ada.post("/agents", json={"name": "ninth"}), 201)


def test_the_tutorial_fits(school):
    ada = school.guest()
    ok(ada.post("/runs", json={"agent": ada.learner, "games": 5000, "pause_after": 1}), 202)
    presets = [{"preset": name} for name in ("book_rate", "three_rates", "which_features")]
    for body in [*presets, {"vary": {"setting": "lambda", "values": [0, 0.5, 1]}}]:
        experiment = ok(ada.post("/experiments", json=body), 202)
        ok(ada.post(f"/experiments/{experiment['id']}/stop"))


def test_slow_runs_hold_up_no_classmate_and_not_the_teacher(school):
    slow = {"games": 100, "moves_per_second": 0.1}
    for guest in (school.guest(), school.guest()):
        for number in range(4):
            name = f"slow-{guest.guest}-{number}"
            ok(guest.post("/agents", json={"name": name}), 201)
            ok(guest.post("/runs", json=slow | {"agent": name}), 202)
    fifth = guest.post("/runs", json=slow | {"agent": guest.learner})
    assert "4 jobs" in refusal(fifth, 403)["detail"]
    for client in (school.guest(), school.owner):
        match = finished_job(client, "/matches", agent="novice", opponent="random", games=2)
        assert match["status"] == "done"


def test_a_guest_has_four_streams(school):
    ada = school.guest()

    def status(client):
        with client.stream("GET", "/events") as stream:
            return stream.status_code

    with ExitStack() as streams:
        for _ in range(4):
            assert streams.enter_context(ada.stream("GET", "/events")).status_code == 200
        assert status(ada) == 503
        assert status(school.guest()) == 200
    wait_for(lambda: status(ada) == 200, 5)


def test_a_full_class_and_a_full_shelf_store_nothing_more(crownhead, monkeypatch):
    monkeypatch.setattr(classroom, "MOST_GUESTS", 1)
    monkeypatch.setitem(ownership.MOST_OWNED, "games", 1)
    room = crownhead.classroom
    room.renew_link()
    secret = room.show("").link.removeprefix("#class=")
    guest, cookie = room.join(secret, "")
    with pytest.raises(ForbiddenError, match="full"):
        room.join(secret, "")
    assert room.join(secret, cookie) == (guest, cookie)
    with ownership.acting_as(guest):
        crownhead.play.start(NewGame())
        with pytest.raises(ForbiddenError, match="1 games"):
            crownhead.play.start(NewGame())
    assert [shown.games for shown in room.show("").guests] == [1]
