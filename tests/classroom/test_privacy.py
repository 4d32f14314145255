"""Two guests and the token's holder, on a real server."""

import io
import json
import re
import zipfile
from contextlib import ExitStack

from fastapi.testclient import TestClient

from app.api.application import create_api, create_app
from app.api.guests.policy import POLICY, Allow
from tests.support import finished_job, ok, refusal

SHEET = "fen,move\nB:W21-32:B1-12,11-15\n"


def lose_a_game(client, **settings):
    game = ok(client.post("/games", json={"level": 1, **settings}), 201)
    for _ in range(2):
        game = ok(client.post(f"/games/{game['id']}/moves", json={"move": game["legal_moves"][0]}))
    return ok(client.post(f"/games/{game['id']}/resign"))


def do_everything(client, agent, name):
    """Returns the thing of each kind, by the first segment of its path."""
    game = lose_a_game(client, agent=agent, black=name, seed=1)
    lose_a_game(client, agent="novice", black=name, seed=1)
    ok(client.post("/move-tables/import", params={"name": name}, content=SHEET), 201)
    jobs = {
        "runs": {"agent": agent, "games": 2},
        "matches": {"agent": "novice", "opponent": agent, "games": 2},
        "tournaments": {"entrants": [agent, "random"], "games": 2},
        "experiments": {"title": name, "games": 1, "seeds": 1},
    }
    ids = {kind: finished_job(client, f"/{kind}", **body)["id"] for kind, body in jobs.items()}
    return ids | {"games": game["id"], "agents": agent, "move-tables": name}


def items(client, path, **query):
    return ok(client.get(path, params=query))["items"]


def test_every_operation_has_a_rule_and_every_write_a_check(crownhead):
    paths = create_api(crownhead).openapi()["paths"].values()
    methods = {it["operationId"]: method for path in paths for method, it in path.items()}
    assert set(POLICY) == set(methods)
    unchecked = {
        name
        for name, rule in POLICY.items()
        if isinstance(rule, Allow) and not rule.check and methods[name] != "get"
    }
    assert unchecked == {"join_classroom", "reach_position", "write_pdn", "import_move_table"}


def test_an_operation_with_no_rule_is_refused(crownhead, monkeypatch):
    client = TestClient(create_app(crownhead, "token"))
    link = ok(client.post("/api/classroom/link", headers={"Authorization": "Bearer token"}))["link"]
    ok(client.post("/api/classroom/join", json={"secret": link.partition("=")[2]}))
    ok(client.get("/api/levels"))
    monkeypatch.delitem(POLICY, "list_levels")
    assert refusal(client.get("/api/levels"), 403)["code"] == "owner_only"


def test_nothing_of_one_guest_reaches_another(school):
    ada, ben, owner = school.guest(), school.guest(), school.owner
    things = do_everything(ada, ada.learner, "Lovelace")
    practice = ok(ada.get(f"/runs/{things['runs']}"))["latest_game_id"]
    ok(ada.get(f"/games/{practice}/lesson"))
    bodies = {
        "make_move": {"move": "11-15"},
        "fork_agent": {"name": "copy"},
        "pace_run": {},
    }
    queries = {
        "get_value": {"fen": "B:W21:B1"},
        "get_cost_surface": {"x": "bias", "y": "own_kings"},
    }
    tried = 0
    for path, operations in ok(owner.get(f"{school.server.url}/openapi.json"))["paths"].items():
        kind, path = path.split("/")[2], path.removeprefix("/api")
        if "{" not in path or kind == "classroom":
            continue
        for method, operation in operations.items():
            name = operation["operationId"]
            for thing in [things[kind], *([practice] if kind == "games" else [])]:
                url = re.sub(r"{\w+}", "0", re.sub(r"{\w+}", str(thing), path, count=1))
                answer = ben.request(method, url, json=bodies.get(name), params=queries.get(name))
                assert refusal(answer, 404)["code"].startswith("unknown_"), name
                tried += 1
    assert tried > 80

    hers, his = ada.learner, ben.learner
    ok(ben.post("/agents", json={"name": "mimic", "target": "move"}), 201)
    for path, body in [
        ("/games", {"agent": hers}),
        ("/games", {"mode": "exhibition", "rival": hers}),
        ("/analysis", {"agent": hers}),
        ("/analysis/live", {"agent": hers}),
        ("/matches", {"agent": his, "opponent": hers}),
        ("/tournaments", {"entrants": [his, hers]}),
        ("/runs", {"agent": hers, "games": 1}),
        ("/runs", {"agent": his, "games": 1, "opponent": hers}),
        ("/runs", {"agent": his, "games": 1, "versus": hers}),
        ("/runs", {"agent": "mimic", "games": 1, "move_table": "Lovelace"}),
        ("/experiments", {"vary": {"setting": "opponent", "values": [hers]}}),
        ("/move-tables", {"name": "drill", "labelled_by": hers}),
    ]:
        assert refusal(ben.post(path, json=body), 404)["code"].startswith("unknown_"), body
    refusal(ben.get("/library/pdn", params={"id": things["games"]}), 404)
    refusal(ben.post("/library/delete", json={"ids": [things["games"]]}), 403)
    from_people = {"games": 1, "stored_games": {"source": "play"}}
    assert refusal(ben.post("/runs", json=from_people | {"agent": his}), 422)["code"] == "no_games"
    assert finished_job(ada, "/runs", agent=hers, **from_people)["status"] == "done"

    lists = ["games", "library", "players", "standings", "move-tables", "agents/novice/people"]
    for path in [*lists, "matches", "experiments", "tournaments"]:
        assert items(ada, f"/{path}"), path
        assert items(ben, f"/{path}") == [], path
    assert len(items(ada, "/library", player="lovelace", result="white", source="play")) == 2
    assert items(ben, "/library", player="lovelace") == []
    assert hers not in ben.get("/runs").text + ben.get("/agents").text
    assert "Lovelace" in ada.get("/library/pdn").text
    assert ben.get("/library/pdn").text == ""
    for client, count in ((ada, 1), (ben, 0)):
        bundle = zipfile.ZipFile(io.BytesIO(client.get("/agents/novice/bundle").content))
        assert bundle.read("games.csv").count(b",play,") == count

    mine = ok(ben.post("/games", json={}), 201)["id"]
    refusal(ben.post(f"/games/{mine}/hint", json={"agent": hers}), 404)
    refusal(ben.get(f"/games/{mine}/review", params={"agent": hers}), 404)
    ok(owner.get(f"/games/{things['games']}"))
    assert hers not in owner.get("/standings").text


def test_a_stream_carries_only_what_its_reader_can_see(school):
    ada, ben, owner = school.guest(), school.guest(), school.owner
    with ExitStack() as streams:
        readers = [streams.enter_context(it.stream("GET", "/events")) for it in (ada, ben, owner)]
        ok(ada.post("/agents", json={"name": "secret"}), 201)
        do_everything(ada, "secret", "Lovelace")
        ada.delete("/agents/secret")
        ok(owner.post("/games", json={"black": "Teacher"}), 201)
        ok(owner.post("/agents", json={"name": "shown"}), 201)
        finished_job(owner, "/runs", agent="shown", games=1)
        hers, his, all_ = map(heard_until_a_shared_run_ends, readers)
    owner.delete("/agents/shown")
    private = {"game", "agent", "agent_deleted", "run", "match", "tournament", "experiment"}
    for heard in (hers, all_):
        assert {name for name, data in heard if re.search("secret|Lovelace", data)} == private
    assert "Teacher" in str(all_)
    assert "Teacher" not in str(hers)
    assert {name for name, _ in his} == {"agent", "run"}
    assert [data for _, data in his if not re.search(f'"shown"|"{ben.learner}"', data)] == []


def heard_until_a_shared_run_ends(response):
    heard, lines = [], response.iter_lines()
    for line in lines:
        if line.startswith("event: "):
            heard.append((line.removeprefix("event: "), next(lines).removeprefix("data: ")))
            state = json.loads(heard[-1][1])
            if (state.get("agent"), state.get("status")) == ("shown", "done"):
                return heard
    raise AssertionError("The stream ended.")


def test_shared_agents_can_be_watched_and_played_but_not_changed(school):
    ada, owner = school.guest(), school.owner
    ok(owner.post("/agents", json={"name": "common"}), 201)
    run = finished_job(owner, "/runs", agent="common", games=2)
    taught = lose_a_game(owner, agent="common", seed=1)
    assert taught["lesson_version"] == 3

    assert ok(ada.get(f"/runs/{run['id']}"))["curve"]
    ok(ada.get(f"/games/{run['latest_game_id']}/lesson"))
    refusal(ada.get(f"/games/{taught['id']}"), 404)
    assert [it["version"] for it in items(ada, "/agents/common/lessons")] == [2, 1]
    assert [it["source"] for it in items(ada, "/games", agent="common")] == ["run", "run"]

    for method, path, body in [
        ("POST", "/games", {"agent": "common", "learn": True}),
        ("POST", "/runs", {"agent": "common", "games": 1}),
        ("PATCH", "/agents/common", {"frozen": True}),
        ("POST", "/agents/common/reset", None),
        ("POST", "/agents/common/restore", {"version": 0}),
        ("POST", "/agents/common/weights", {"weights": {"bias": 1}}),
        ("DELETE", "/agents/common", None),
        ("DELETE", f"/games/{run['latest_game_id']}", None),
        *(("POST", f"/runs/{run['id']}/{act}", {}) for act in ("stop", "resume", "step", "pace")),
        ("POST", "/imports", None),
        ("GET", "/classroom", None),
        ("POST", "/classroom/link", None),
        ("DELETE", "/classroom/guests", None),
    ]:
        assert refusal(ada.request(method, path, json=body), 403)["code"] == "owner_only", path
    game = lose_a_game(ada, agent="common", seed=1)
    assert (game["learn"], game["lesson_version"]) == (False, None)
    assert not ok(ada.post(f"/games/{game['id']}/rematch"), 201)["learn"]
    assert not ok(ada.post("/games"), 201)["learn"]
    assert ok(ada.get("/agents/common"))["version"] == 3
    assert lose_a_game(ada, agent=ada.learner, seed=1)["lesson_version"] == 1
    owner.delete("/agents/common")
