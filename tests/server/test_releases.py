"""Files that a release wrote, with what it answered about them. They must never be made again."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from benchmarks.soak import check_database
from tests.support import DATA, job_at_rest, ok, play_out

RELEASE = DATA / "release-0.1"
ANSWERS = json.loads((RELEASE / "answers.json").read_text())
VALUE = "value?fen=B:W18,22,25,K30:B6,9,10,K14"


@pytest.fixture
def database_path(tmp_path):
    return shutil.copy(RELEASE / "database.sqlite", tmp_path / "old.db")


def assert_holds(now, then, where):
    """Later releases may add fields."""
    if isinstance(then, dict):
        for name, value in then.items():
            assert_holds(now[name], value, f"{where} {name}")
    elif isinstance(then, list):
        for new, old in zip(now, then, strict=True):
            assert_holds(new, old, where)
    else:
        assert now == (pytest.approx(then, rel=1e-9) if isinstance(then, float) else then), where


def test_its_database_opens_whole_and_goes_on(client, database_path):
    with closing(sqlite3.connect(database_path)) as connection:
        sources = dict(connection.execute("SELECT source, count(*) FROM games GROUP BY source"))
    assert sources == {"play": 7, "import": 1, "run": 24}
    for path, then in ANSWERS.items():
        assert_holds(ok(client.get(path)), then, path)
    assert ok(client.get("/api/agents/champion"))["stock"]

    unfinished = play_out(client, ANSWERS["/api/games/7"])
    assert unfinished["lesson_version"] == ANSWERS["/api/agents/novice"]["version"] + 1
    ok(client.post("/api/runs/2/resume"))
    assert job_at_rest(client, "/api/runs/2")["games_done"] == 10
    check_database(database_path, {7: unfinished})


def test_its_agent_file_opens_whole(client):
    content = (RELEASE / "tiles.crownhead").read_bytes()
    agent = ok(client.post("/api/agents/import?name=copy", content=content), 201)
    for field in ("weights", "games_learned", "features", "learning_rate", "lambda"):
        assert_holds(agent[field], ANSWERS["/api/agents/tiles"][field], field)
    then = ANSWERS[f"/api/agents/tiles/{VALUE}"]
    assert then["tables"] != 0
    assert_holds(ok(client.get(f"/api/agents/copy/{VALUE}")), then, "value")
