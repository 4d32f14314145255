"""Learning from stored games and from tables of moves."""

import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.errors import InvalidError
from app.notation.fen import format_fen
from app.notation.move_sheet import read_move_sheet
from tests.lab.helpers import agent, create, train
from tests.support import finished_job, ok, refusal

ONE, TWO = "B:W21,22,K30:B1,2", "W:W18,27:B14,K5"
ROWS = [(ONE, "1-6"), ("W:W18,27:BK5,14", "18x9")]
GAMES = """
[Black "Ann"] [White "Bob"] 11-15 23-19 8-11 22-17 4-8 17-13 15-18 1-0
[Black "Bob"] [White "Cy"] 9-13 22-18 10-15 25-22 6-10 0-1
[Black "Cy"] [White "Ann"] 10-14 24-19 6-10 22-17 1/2-1/2
[Black "Cy"] [White "Bob"] 12-16 21-17 *
"""


@pytest.fixture
def library(client):
    return ok(client.post("/api/imports", content=GAMES))["game_ids"]


@pytest.mark.parametrize(
    "text",
    [
        f'fen,move\n"{ONE}",1-6\n"{TWO}",18x9\n',
        f"FEN;Move\r\n{ONE};1-6\r\n{TWO};18x9\r\n",
        f'My drills, week 1\n\nMOVE\tNote\t Fen \n1-6\ta, b\t"{ONE}"\n\t\t\n\n18x9\t\t{TWO}',
        f"{ONE}\t1-6\n{TWO}\t18x9\n",
        f"FEN,Correct move,Note\n{ONE},1\u20136,easy\n,,\n{TWO},18x9,\n",
        f"{ONE}, 1-6\r{TWO}, 18x9",
        f'sep=;\nPosition;Best move\n"[FEN ""{ONE}""]";\'1-6\n{TWO};18x9',
    ],
)
def test_a_table_reads_as_people_save_it(text):
    rows, faults = read_move_sheet(text)
    assert [(format_fen(position), move.text) for position, move in rows] == ROWS
    assert not faults


def test_text_with_no_table_is_refused():
    with pytest.raises(InvalidError, match="headed FEN"):
        read_move_sheet("name,age\nAnn,3")


def test_bad_rows_are_reported_with_their_numbers(client):
    text = f"Drills\nfen;move\n{ONE};1-6\n\n{TWO};27-23\n{ONE};06-Jan\nB:W99:B1;1-6\n{ONE};\n"
    table = ok(client.post("/api/move-tables/import?name=t", content=text.encode("utf-16")), 201)
    assert (table["rows"], table["rows_left_out"]) == (1, 4)
    causes = {5: "must capture", 6: "date", 7: "square 99", 8: "missing"}
    assert [p["row"] for p in table["problems"] if causes[p["row"]] in p["message"]] == list(causes)
    nothing = client.post("/api/move-tables/import?name=u", content=f"fen;move\n{ONE};1-9")
    assert "Row 2" in refusal(nothing, 422)["detail"]
    assert [one["name"] for one in ok(client.get("/api/move-tables"))["items"]] == ["t"]


def test_a_labelled_table_teaches_moves_and_survives_a_round_trip(client):
    body = {"name": "drill", "labelled_by": "club", "depth": 2, "rows": 60}
    table = ok(client.post("/api/move-tables", json=body), 201)
    assert table["rows"] == 60
    assert table["origin"].startswith("Model-labelled")
    saved = client.get("/api/move-tables/drill/csv").content
    assert not ok(client.post("/api/move-tables/import?name=again", content=saved), 201)["problems"]
    for name in ("drill", "again"):
        create(client, name, target="move")
        assert train(client, name, 100, move_table=name)["status"] == "done"
    assert agent(client, "drill")["weights"] == agent(client, "again")["weights"]
    assert any(agent(client, "drill")["weights"].values())
    run = client.post("/api/runs", json={"agent": "novice", "games": 1, "move_table": "drill"})
    assert refusal(run, 422)["code"] == "refused_design"
    assert client.delete("/api/move-tables/drill").status_code == 204
    assert refusal(client.get("/api/move-tables/drill"), 404)


def test_a_table_from_stored_games_leaves_out_the_losers_moves(client, library):
    ok(client.post("/api/move-tables", json={"name": "t", "stored_games": {"player": "bob"}}), 201)
    moves = {row["move"] for row in ok(client.get("/api/move-tables/t/rows"))["items"]}
    assert moves == {"11-15", "8-11", "4-8", "15-18", "22-18", "25-22"}


def test_a_run_learns_each_stored_game_with_its_result(client, library):
    create(client, "reader", **{"lambda": 1})
    run = train(client, "reader", 3, experience="games")
    assert run["settings"]["stored_games"]["last_id"] == library[2]
    targets = {}
    for one in ok(client.get("/api/agents/reader/lessons"))["items"]:
        steps = ok(client.get(f"/api/games/{one['game_id']}/lesson"))["steps"]
        result = ok(client.get(f"/api/games/{one['game_id']}"))["result"]
        targets[result] = {step["target"] for step in steps if step["ply"] % 2 == 0}
    assert targets == {"black": {100}, "white": {-100}, "draw": {0}}
    body = {"agent": "reader", "games": 1, "experience": "games", "starts": "ballot"}
    assert "own positions" in refusal(client.post("/api/runs", json=body), 422)["detail"]


def test_a_stored_result_reaches_the_first_move_through_the_search_critic(client, library):
    create(client, "reader", features="classic", discount=1, **{"lambda": 1})
    train(client, "reader", 1, stored_games={"last_id": library[0]})
    [lesson] = ok(client.get("/api/agents/reader/lessons"))["items"]
    steps = ok(client.get(f"/api/games/{lesson['game_id']}/lesson"))["steps"]
    assert {step["ply"]: step["target"] for step in steps}[0] == 100


def test_the_preset_on_experience_needs_games(client):
    body = {"preset": "experience", "games": 2, "seeds": 1}
    assert refusal(client.post("/api/experiments", json=body), 422)["code"] == "no_games"
    client.post("/api/imports", content=GAMES)
    assert finished_job(client, "/api/experiments", **body)["trials_done"] == 3


def test_an_agent_that_knows_nothing_has_the_blank_error(client, library):
    found = ok(client.get("/api/agents/novice/representativeness?depth=1"))
    # Plies 0 and 5 of a win, ply 0 of another, and ply 0 of a draw.
    assert found["stored_games"]["error"] == found["stored_games"]["blank_error"] == 7500
    assert found["self_play"]["error"] == found["self_play"]["blank_error"] > 0
    assert found["agreement"]["positions"] == 10


@pytest.mark.skipif("CROWNHEAD_TEST_PDN" not in os.environ, reason="needs the public PDN files")
def test_trained_on_tinsleys_games_it_picks_the_moves_of_held_out_ones(client):
    pdn = Path(os.environ["CROWNHEAD_TEST_PDN"], "tinsley.pdn").read_bytes()
    ok(client.post("/api/imports", content=pdn))
    create(client, "student", target="move")
    train(client, "student", 600, stored_games={"part": "training"})
    picks = ok(client.get("/api/agents/student/representativeness?part=held_out"))["agreement"]
    assert picks["interval"][0] > picks["chance"] + 0.1


def test_the_commands(database_path, tmp_path):
    def run(*words):
        done = CliRunner().invoke(cli, [*words, "--db", str(database_path)], catch_exceptions=False)
        return done.stdout

    (tmp_path / "t.csv").write_text(f"fen;move\n{ONE};1-6\n{TWO};27-23\n")
    assert "Row 3: You must capture" in run("moves", "import", "t", str(tmp_path / "t.csv"))
    with pytest.raises(InvalidError, match="Self-play"):
        run("train", "m", "--games", "2", "--target", "move", "--experience", "self")
    assert "/move/" not in run("agent", "list")
    assert "learned 2" in run("train", "m", "--games", "2", "--move-table", "t")
    assert "/move/" in run("agent", "list")
    with pytest.raises(InvalidError, match="settings that it had"):
        run("train", "m", "--resume", "--depth", "3")
    assert "classic/" in run("agent", "create", "few", "features=men,kings")
    run("agent", "create", "r", "representation=rules")
    assert run("agent", "rules", "r").startswith("always V = +0.0")
    assert "x self" in CliRunner().invoke(cli, ["tree", "target=move"]).stdout
