"""Every branch, through everything that an agent can do."""

import io
import json
import math
import zipfile
from contextlib import closing
from itertools import product

import pytest
from fastapi.testclient import TestClient

from app.api.application import create_app
from app.errors import InvalidError
from app.evaluation.model import Model
from app.learning import tree
from app.learning.blueprint import new_agent
from app.learning.choices import TREE
from app.learning.design import AGENT_CHOICES
from app.learning.learner import Learner
from app.learning.starts import STARTS
from app.notation.fen import parse_fen
from app.services.crownhead import Crownhead
from app.services.training.experience import SOURCES
from app.settings import Settings
from tests.lab.helpers import agent, create, exported, train
from tests.support import finished_job, job_at_rest, ok, play_out, refusal

FEN = "B:W18,21,22,K30,32:B1,2,K11,12"
BRANCHES = {
    "polynomial": {"representation": "polynomial"},
    "table": {"representation": "table"},
    "rules": {"representation": "rules"},
    "network": {"representation": "network"},
    "batch": {"algorithm": "batch"},
    "least_absolute": {"algorithm": "linear_programming"},
    "perceptron": {"target": "move", "depth": 2},
    "margin": {"target": "move", "algorithm": "linear_programming", "depth": 2},
}


def learned(client, name, **query):
    """All that the agent file holds, but its name."""
    with zipfile.ZipFile(io.BytesIO(exported(client, name, **query))) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    header = json.loads(members.pop("agent.json"))
    return header["weights"], header["design"], members


def value(client, name, fen=FEN):
    return ok(client.get(f"/api/agents/{name}/value", params={"fen": fen}))


def lopsided_game(client, name):
    """The person moves at random, but starts far ahead."""
    body = {"agent": name, "fen": "B:W18,19,27:B5,9,10,11,12,13,14", "learn": True, "seed": 1}
    game = ok(client.post("/api/games", json=body | {"level": 1}), 201)
    return play_out(client, game)


@pytest.mark.parametrize("settings", BRANCHES.values(), ids=BRANCHES)
def test_a_branch_trains_travels_and_learns_from_people(client, settings):
    made = create(client, "first", **settings, round_size=1)
    assert made | settings == made
    run = train(client, "first", 9)
    assert run["status"] == "done", run["error"]
    assert run["curve"][-1]["rating"] is not None
    assert learned(client, "first") != learned(client, "first", version=0)

    ok(client.post("/api/agents/import?name=copy", content=exported(client, "first")), 201)
    ok(client.post("/api/agents/first/fork", json={"name": "fork", "version": 4}), 201)
    assert train(client, "fork", 5)["status"] == "done"
    assert learned(client, "fork") == learned(client, "first")

    before = learned(client, "first")
    games = [lopsided_game(client, name) for name in ("first", "copy")]
    assert games[0]["moves"] == games[1]["moves"]
    assert learned(client, "copy") == learned(client, "first")
    lesson = client.get(f"/api/games/{games[0]['id']}/lesson")
    if made["target"] == "move" and games[0]["result"] == "white":
        assert "wins or draws" in refusal(lesson, 404)["detail"]
        return
    assert ok(lesson)["summary"]
    assert learned(client, "first") != before
    step = client.get(f"/api/games/{games[0]['id']}/lesson/steps/0")
    if made["not_inspectable"]:
        assert refusal(step, 422)["detail"] == made["not_inspectable"]
    else:
        assert ok(step)["tables"]["entries"] > 0


def test_the_tree_and_the_code_have_the_same_branches():
    assert set(TREE["starts"].branches) == set(STARTS)
    assert set(TREE["experience"].branches) == set(SOURCES)


def test_every_path_is_built_or_refused_in_the_trees_own_words(client):
    choices = [*AGENT_CHOICES, "features"]
    built = 0
    for names in product(*(TREE[choice].branches for choice in choices)):
        path = dict(zip(choices, names, strict=True))
        shown = ok(client.get("/api/design-tree", params=path))
        if shown["refused"]:
            answer = client.post("/api/agents", json=path | {"name": "x"})
            assert refusal(answer, 422)["detail"] == shown["refused"]
        else:
            assert Learner(*new_agent(**path), 0).design.path | path == path
            built += 1
    assert built == 25


def test_a_partial_choice_greys_out_branches_and_fills_in_the_rest(client):
    shown = ok(client.get("/api/design-tree?target=move"))
    choices = {choice["name"]: choice for choice in shown["choices"]}
    assert choices["experience"]["chosen"] == "teacher"
    reasons = {branch["name"]: branch["refused"] for branch in choices["experience"]["branches"]}
    assert [name for name, reason in reasons.items() if reason] == ["self"]
    create(client, "mover", target="move")
    run = client.post("/api/runs", json={"agent": "mover", "games": 1, "experience": "self"})
    assert refusal(run, 422)["detail"] == reasons["self"]
    rules = ok(client.get("/api/design-tree?representation=rules"))["defaults"]
    assert (rules["algorithm"], rules["lambda"]) == ("batch", 1)
    assert "linear" in refusal(client.get("/api/design-tree?representation=cubic"), 422)["detail"]


def test_a_refusal_carries_through_a_forced_choice(client):
    shown = ok(client.get("/api/design-tree?experience=moves"))
    refused = {b["name"]: b["refused"] for c in shown["choices"] for b in c["branches"]}
    assert [name for name in TREE["representation"].branches if refused[name]] == [
        "table",
        "rules",
        "network",
    ]
    assert "teaches the target `move`" in refused["batch"]
    assert "no squared error" in refused["batch"]
    both = ok(client.get("/api/design-tree?experience=moves&representation=table"))
    assert (both["refused"], both["defaults"]) == (refused["table"], None)


def test_a_partial_path_is_refused_exactly_when_no_whole_path_goes_on_from_it():
    options = [[None, *choice.branches] for choice in TREE.values()]
    options[list(TREE).index("starts")] = [None, "ballot"]
    paths = [
        {choice: name for choice, name in zip(TREE, names, strict=True) if name}
        for names in product(*options)
    ]
    needed = TREE.keys() - tree.OPTIONAL_CHOICES
    whole = [path for path in paths if path.keys() >= needed and not tree.conflict_in(path)]
    for path in paths:
        can_go_on = any(path.items() <= other.items() for other in whole)
        assert can_go_on == (tree.conflict_in(path) is None), path
        if can_go_on:
            assert tree.completed(path).keys() >= needed
            assert not tree.conflict_in(tree.completed(path))


def test_without_its_library_a_rules_agent_plays_and_says_why_it_cannot_learn(client, monkeypatch):
    create(client, "ruler", representation="rules")
    monkeypatch.setattr(tree, "_is_installed", lambda _library: False)
    with pytest.raises(InvalidError, match=r"\.\[rules\]") as error:
        new_agent(representation="rules")
    game = lopsided_game(client, "ruler")
    assert refusal(client.get(f"/api/games/{game['id']}/lesson"), 404)["detail"] == str(error.value)
    run = client.post("/api/runs", json={"agent": "ruler", "games": 1})
    assert refusal(run, 422)["detail"] == str(error.value)


@pytest.mark.parametrize(
    "settings",
    [
        {"starts": "unplayed_move"},
        {"starts": "unplayed_move", "round_size": 8, "representation": "network"},
        {"starts": "random_position", "round_size": 8, "algorithm": "batch", "refit_every": 5},
    ],
)
def test_workers_and_pauses_do_not_change_what_is_learned(client, database_path, settings):
    create(client, "paused", **settings)
    run = train(client, "paused", 30, pause_after=11)
    assert run["status"] == "paused"
    ok(client.post(f"/api/runs/{run['id']}/resume"))
    assert job_at_rest(client, f"/api/runs/{run['id']}")["games_done"] == 30
    with closing(Crownhead(Settings(db=database_path, workers=1))) as alone:
        other = TestClient(create_app(alone), base_url="http://localhost")
        create(other, "unbroken", **settings)
        train(other, "unbroken", 30)
        assert learned(other, "unbroken") == learned(client, "paused")


def test_too_large_a_batch_rate_leaves_sound_weights(client):
    create(client, "rash", algorithm="batch", learning_rate=3)
    assert "under 2" in train(client, "rash", 20)["error"]
    assert max(map(abs, agent(client, "rash")["weights"].values())) < 1e6


def test_the_rules_as_text_are_the_rules_it_plays_by(client):
    create(client, "ruler", representation="rules")
    train(client, "ruler", 25)
    rules = ok(client.get("/api/agents/ruler/rules"))["rules"]
    assert len(rules) > 4
    latest = ok(client.get("/api/agents/ruler/lessons"))["items"][0]["game_id"]
    for ply in ok(client.get(f"/api/games/{latest}/plies"))["items"][::4]:
        shown = value(client, "ruler", ply["fen"])
        features = {term["name"]: term["feature"] for term in shown["terms"]}
        fitting = [r for r in rules if eval(r["text"][3:].split(" then")[0], {}, features)]
        assert [rule["value"] for rule in fitting] == [shown["value"]]
    assert refusal(client.get("/api/agents/novice/rules"), 422)["code"] == "other_representation"


def test_the_products_and_the_units_add_up_to_v(client):
    x = Model.blank("textbook").features(parse_fen(FEN))
    for name in ("polynomial", "network"):
        create(client, name, representation=name)
        train(client, name, 10)
    products = ok(client.get("/api/agents/polynomial/products"))["products"]
    total = sum(weight * x[name] for name, weight in agent(client, "polynomial")["weights"].items())
    total += sum(p["weight"] * x[p["features"][0]] * x[p["features"][1]] for p in products)
    assert len(products) == 21
    assert value(client, "polynomial")["value"] == pytest.approx(total)
    total = sum(
        unit["output"]
        * (1 / (1 + math.exp(-sum(w * x[f] for f, w in unit["inputs"].items()))) - 0.5)
        for unit in ok(client.get("/api/agents/network/network"))["units"]
    )
    assert value(client, "network")["value"] == pytest.approx(total)
    edit = client.post("/api/agents/network/weights", json={"weights": {"own_kings": 5}})
    assert refusal(edit, 422)["code"] == "no_named_weights"


def test_a_table_counts_the_positions_that_it_met(client):
    create(client, "rote", representation="table")
    train(client, "rote", 8)
    games = [
        {ply["fen"] for ply in ok(client.get(f"/api/games/{one['game_id']}/plies"))["items"][:-1]}
        for one in ok(client.get("/api/agents/rote/lessons"))["items"]
    ]
    use = ok(client.get("/api/agents/rote/table"))
    assert (use["positions"], use["meetings"]) == (len(set().union(*games)), sum(map(len, games)))
    assert 0 < use["repeat_share"] < 0.1
    assert value(client, "rote")["value"] == 0


def test_the_cost_surface(client):
    path = "/api/agents/novice/cost-surface?x=own_pieces&y=opponent_pieces"
    surface = ok(client.get(path + "&steps=2000"))
    assert surface["optimum"][0] > 0 > surface["optimum"][1]
    assert surface["batch"]["points"][-1] == pytest.approx(surface["optimum"], rel=0.01)
    wild = ok(client.get(path + "&rate=1000000"))
    assert wild["lms"]["verdict"] == wild["batch"]["verdict"] == "diverging"
    assert wild["contours"] == surface["contours"]
    assert ok(client.get("/api/agents/champion/cost-surface?x=men&y=kings"))["is_unique"]
    assert refusal(client.get(path + "s"), 422)["code"] == "unknown_feature"


def test_an_experiment_compares_branches(client):
    vary = {"setting": "representation", "values": ["network", "rules"]}
    done = finished_job(client, "/api/experiments", vary=vary, games=4, seeds=1)
    assert [arm["games_learned"][-1] for arm in done["arms"]] == [4, 4]
    assert (
        len(finished_job(client, "/api/experiments", preset="starts", games=2, seeds=1)["arms"])
        == 5
    )
