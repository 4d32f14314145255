"""Opening, renewing and closing the link, and clearing up after a class."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor

from app.api.application import create_app
from app.schemas.common import Health
from tests.classroom.conftest import School
from tests.support import finished_job, ok, refusal


def test_on_loopback_there_is_no_classroom(client):
    assert ok(client.get("/api/session"))["role"] == "local"
    assert refusal(client.post("/api/classroom/link"), 409)["code"] == "not_shared"


def test_it_is_closed_at_first_and_a_guest_outlasts_a_crash(database_path):
    school = School(database_path)
    try:
        assert ok(school.owner.get("/classroom")) == {"link": None, "guests": []}
        refusal(school.stranger().post("/classroom/join", json={"secret": ""}), 403)
        school.open()
        refusal(school.stranger().post("/classroom/join", json={"secret": "é"}), 403)
        refusal(school.stranger().get("/agents", headers={"Authorization": "Bearer x"}), 403)
        ada, ben = school.guest(), school.guest()
        game = ok(ada.post("/games"), 201)
    finally:
        log = school.server.stop(signal.SIGKILL)
        school.clients.close()
    again = School(database_path)
    try:
        assert ok(again.stranger(cookies=ada.cookies).get(f"/games/{game['id']}")) == game
        refusal(again.stranger(cookies=ben.cookies).get(f"/games/{game['id']}"), 404)
    finally:
        log += again.stop()
    assert log == ""
    stored = b"".join(path.read_bytes() for path in database_path.parent.glob("*.db*"))
    assert ada.cookies["crownhead_guest"].encode() not in stored


def test_closing_locks_guests_out_and_a_new_link_lets_them_back(school):
    ada, old = school.guest(), school.secret
    slow = {"agent": ada.learner, "games": 100, "moves_per_second": 0.1}
    run = ok(ada.post("/runs", json=slow), 202)
    with ada.stream("GET", "/events") as stream:
        assert school.owner.delete("/classroom/link").status_code == 204
        stream.read()
    assert refusal(ada.get("/agents"), 403)["code"] == "link_required"
    school.open()
    refusal(ada.get("/agents"), 403)
    refusal(ada.post("/classroom/join", json={"secret": old}), 403)
    joined = ada.post("/classroom/join", json={"secret": school.secret})
    assert ok(joined)["agents"] == [ada.learner]
    assert "HttpOnly" in joined.headers["set-cookie"]
    assert ok(ada.get(f"/runs/{run['id']}"))["status"] == "paused"


def test_removing_a_guest_deletes_their_things_and_no_others(school):
    ada, ben, owner = school.guest(), school.guest(), school.owner
    hers = ok(ada.post("/games", json={"black": "Byron"}), 201)["id"]
    his = ok(ben.post("/games"), 201)["id"]
    run = finished_job(ada, "/runs", agent=ada.learner, games=2)
    assert owner.delete(f"/classroom/guests/{ada.guest}").status_code == 204
    gone = [f"games/{hers}", f"games/{run['latest_game_id']}", f"runs/{run['id']}"]
    for path in [*gone, f"agents/{ada.learner}"]:
        refusal(owner.get(f"/{path}"), 404)
    assert ok(owner.get("/players", params={"name": "Byron"}))["items"] == []
    refusal(ada.get("/agents"), 403)
    ok(ben.get(f"/games/{his}"))
    assert [guest["id"] for guest in ok(owner.get("/classroom"))["guests"]] == [ben.guest]
    with ben.stream("GET", "/events") as stream:
        ok(ben.post("/runs", json={"agent": ben.learner, "games": 1}), 202)
        assert "event: run" in stream.iter_lines()


def test_the_teacher_is_not_taken_for_a_guest(school):
    own = ok(school.owner.post("/games"), 201)["id"]
    ada = school.guest()
    hers = ok(ada.post("/games"), 201)["id"]
    session = ok(school.owner.post("/classroom/join", json={"secret": school.secret}))
    assert (session["role"], session["unfinished_game"]) == ("owner", own)
    assert ok(ada.get("/session"))["unfinished_game"] == hers
    assert len(ok(school.owner.get("/classroom"))["guests"]) == 1


def test_a_stalled_reader_goes_without_a_traceback(crownhead):
    """The reader takes the head of the answer, then nothing, and then disconnects."""

    async def read_and_stall():
        gone = asyncio.Event()

        async def receive():
            await gone.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            if message["type"] == "http.response.body":
                for key in range(10):
                    crownhead.events.publish("game", key, Health(ready=True))
                asyncio.get_running_loop().call_later(0.05, gone.set)
                await asyncio.Event().wait()

        scope = {"type": "http", "method": "GET", "path": "/api/events", "query_string": b""}
        await create_app(crownhead)(scope | {"headers": [(b"host", b"localhost")]}, receive, send)
        assert gone.is_set()
        assert not crownhead.events.has_readers

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, read_and_stall()).result(10)
