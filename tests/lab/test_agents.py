import io
import json
import random
import zipfile

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.errors import InvalidError
from app.storage.agent_file import read_agent_file
from tests.lab.helpers import agent, create, exported, train
from tests.support import ok, refusal


def rewritten(content, change):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        header = json.loads(archive.read("agent.json"))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("agent.json", json.dumps(header | change))
    return buffer.getvalue()


def test_edits_restores_and_forks_add_to_history(client):
    path = "/api/agents/novice"
    edited = ok(client.post(f"{path}/weights", json={"weights": {"own_kings": 5}, "version": 0}))
    assert (edited["version"], edited["weights"]["own_kings"]) == (1, 5)
    refusal(client.post(f"{path}/weights", json={"weights": {"bias": 1}, "version": 0}), 409)
    for weights in ({"bias": 1e6}, {"nothing": 1}, {}):
        refusal(client.post(f"{path}/weights", json={"weights": weights}), 422)
    assert ok(client.post(f"{path}/restore", json={"version": 0}))["weights"]["own_kings"] == 0
    causes = [snapshot["cause"] for snapshot in ok(client.get(f"{path}/snapshots"))["items"]]
    assert causes == ["created", "edit", "restore"]
    fork = ok(client.post(f"{path}/fork", json={"name": "twin", "version": 1, "lambda": 0.5}), 201)
    assert (fork["version"], fork["weights"], fork["lambda"]) == (0, edited["weights"], 0.5)
    refusal(client.post(f"{path}/fork", json={"name": "twin"}), 409)
    refusal(client.post(f"{path}/fork", json={"name": "=1+1"}), 422)


def test_a_frozen_agent_keeps_its_weights(client):
    path = "/api/agents/novice"
    assert ok(client.patch(path, json={"frozen": True, "description": "<b>"}))["frozen"]
    refusal(client.post("/api/runs", json={"agent": "novice", "games": 1}), 409)
    refusal(client.post(f"{path}/weights", json={"weights": {"bias": 1}}), 409)
    refusal(client.patch(path, json={"frozen": False, "lambda": 2}), 422)
    assert agent(client, "novice")["frozen"]
    assert ok(client.patch(path, json={"frozen": False}))["description"] == "<b>"
    assert ok(client.post(f"{path}/reset"))["version"] == 1


@pytest.mark.parametrize("features", [["own_pieces", "kings"], "patterns"])
def test_an_imported_agent_plays_and_learns_as_the_exported_one(client, features):
    create(client, "one", features=features, rate_halves_after=5)
    train(client, "one", 3)
    ok(client.post("/api/agents/import?name=two", content=exported(client, "one")), 201)
    for name in ("one", "two"):
        train(client, name, 3, seed=9)
    one, two = (read_agent_file(exported(client, name)) for name in ("one", "two"))
    assert one.model.weights.any() and (one.model.weights == two.model.weights).all()
    assert (one.model.names, one.design, 6) == (two.model.names, two.design, two.games_learned)


def zipped(header):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("agent.json", header)
    return buffer.getvalue()


def test_a_bad_file_is_refused_with_its_reason_and_changes_nothing(client):
    good = exported(client, "novice")
    for content, reason in [
        (b"", "not a Crownhead agent file"),
        (good[:-30], "damaged"),
        (rewritten(good, {"format": "other"}), "not a Crownhead agent file"),
        (rewritten(good, {"format_version": 99}), "newer"),
        (rewritten(good, {"feature_version": 99}), "feature set"),
        (rewritten(good, {"weights": {"bias": 1e9}}), "1,000,000"),
        (rewritten(good, {"weights": {"bias": float("nan")}}), "weights.bias"),
        (rewritten(good, {"weights": {"bias": 0, "luck": 1}}), "luck"),
        (rewritten(good, {"design": {"depth": 99}}), "depth"),
        (rewritten(good, {"design": {"lerning_rate": 1}}), "unknown field"),
        (rewritten(good, {"remarks": ""}), "unknown field, 'remarks'"),
        (zipped('{\n"name": "x",\n}'), "not valid JSON at line 3"),
        (rewritten(good, {"name": "<b>"}), "name"),
    ]:
        assert reason in refusal(client.post("/api/agents/import", content=content), 422)["detail"]
    refusal(client.post("/api/agents/import", content=good), 409)
    assert len(ok(client.get("/api/agents"))["items"]) == 3


def test_a_changed_byte_is_refused_or_harmless(client):
    good, chance = exported(client, "club"), random.Random(0)
    wanted = read_agent_file(good).model.named_weights
    for place in range(len(good)):
        damaged = good[:place] + chance.randbytes(1) + good[place + 1 :]
        try:
            assert read_agent_file(damaged).model.named_weights == wanted
        except InvalidError as error:
            assert error.code == "bad_agent_file"


def test_the_command_line_makes_changes_exports_and_imports(database_path, tmp_path, monkeypatch):
    def command(line):
        result = CliRunner().invoke(cli, [*line.split(), "--db", str(database_path)])
        assert result.exit_code == 0, result.exception or result.output
        return result.output

    monkeypatch.chdir(tmp_path)
    command("agent create pupil lambda=0.5")
    command("train pupil --games 5")
    command("agent edit pupil own_kings=7")
    for what in ("agent", "weights", "curve", "all"):
        command(f"export {what} pupil")
    assert "version 0, 5 games" in command("agent import pupil.crownhead --name copy")
    assert "version 0, 2 games" in command("agent fork pupil early --version 2")
    assert "version 7, 1 game\n" in command("agent restore pupil 1")
    command("agent set copy frozen=true")
    command("agent delete early --yes")
    listed = command("agent list")
    assert "frozen" in listed and "early" not in listed
    with zipfile.ZipFile("pupil.zip") as archive:
        assert (
            read_agent_file(archive.read("pupil.crownhead")).model.named_weights["own_kings"] == 7
        )
        assert archive.read("weights.csv") == (tmp_path / "pupil-weights.csv").read_bytes()
        assert len(archive.read("games.csv").splitlines()) == 6
    assert "lambda 0.5" in command("experiment --vary lambda=0,0.5 --games 3 --seeds 1")
    assert command("tournament random material@2 --games 10").split()[0] == "material@2"


def test_the_catalog_gives_what_a_form_needs(client):
    for feature_set in ok(client.get("/api/feature-sets"))["items"]:
        made = create(client, feature_set["name"], features=feature_set["name"])
        assert feature_set["defaults"].items() <= made.items()
        if feature_set["choosable"]:
            names = [f["name"] for f in feature_set["features"] + feature_set["optional_features"]]
            assert set(create(client, f"{len(names)}", features=names)["weights"]) == set(names)
    assert ok(client.get("/api/design-options"))["ranges"]["lambda"] == [0, 1]
