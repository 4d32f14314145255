import resource
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from app.storage.database import BUSY_SECONDS
from benchmarks.soak import check_database
from tests.support import ROOT, job_at_rest, ok, refusal, run_command, start_command, wait_for


def move_in(client, game):
    return client.post(f"/api/games/{game['id']}/moves", json={"move": game["legal_moves"][0]})


def game_under_way(client):
    return ok(move_in(client, ok(client.post("/api/games", json={"level": 1}), 201)))


def assert_one_sentence(status, said, words):
    assert status in (1, 2) and words in said and said.count("\n") == 1, said


def run_on_a_full_disk(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "app", *map(str, arguments)],
        cwd=ROOT,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
    )


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_full_disk_refuses_writes_until_there_is_room(server):
    client, process = server.client, psutil.Process(server.process.pid)
    game = game_under_way(client)
    run = ok(client.post("/api/runs", json={"agent": "novice", "minutes": 5}), 202)
    path = f"/api/runs/{run['id']}"
    wait_for(lambda: ok(client.get(path))["games_done"])
    usual = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        assert "disk may be full" in refusal(move_in(client, game), 503)["detail"]
        assert ok(client.get(f"/api/games/{game['id']}")) == game
        assert "disk may be full" in job_at_rest(client, path)["error"]
    finally:
        process.rlimit(resource.RLIMIT_FSIZE, usual)
    game = ok(move_in(client, game))
    done = ok(client.get(path))["games_done"]
    ok(client.post(f"{path}/resume"))
    wait_for(lambda: ok(client.get(path))["games_done"] > done, 30)
    assert ok(client.post(f"{path}/stop"))["status"] == "stopped"
    check_database(server.database_path, {game["id"]: game})


def test_a_command_on_a_full_disk_ends_with_one_sentence(database_path, tmp_path):
    done = run_on_a_full_disk("train", "novice", "--games", 1000, "--db", database_path)
    assert_one_sentence(done.returncode, done.stderr.lstrip(), "disk may be full")
    check_database(database_path, {})

    old = tmp_path / "copies" / "old.db"
    old.parent.mkdir()
    old.write_text("An older backup.")
    done = run_on_a_full_disk("backup", old, "--force", "--db", database_path)
    assert_one_sentence(done.returncode, done.stderr, f"{old} cannot be written: the disk is full")
    assert old.read_text() == "An older backup." and list(old.parent.iterdir()) == [old]


def test_a_locked_database_refuses_all_who_wait_and_still_answers_readers(server):
    client, game = server.client, game_under_way(server.client)
    with closing(sqlite3.connect(server.database_path)) as other, ThreadPoolExecutor(6) as threads:
        other.execute("BEGIN IMMEDIATE")
        command = start_command("agent", "create", "late", "--db", server.database_path)
        moves = [threads.submit(move_in, client, game) for _ in range(6)]
        assert ok(client.get(f"/api/games/{game['id']}")) == game
        assert not any(move.done() for move in moves)
        for move in moves:
            assert "is locked" in refusal(move.result(3 * BUSY_SECONDS), 503)["detail"]
        assert_one_sentence(command.wait(60), command.communicate()[1], "is locked")
    ok(move_in(client, game))


def test_a_read_only_database_is_read_and_never_changed(database_path):
    # SQLite's own mark for it, since file modes do not bind the superuser.
    with database_path.open("r+b") as file:
        file.seek(18)
        file.write(b"\x03")
    before = database_path.read_bytes()
    done = run_command("train", "novice", "--games", 1, "--db", database_path)
    assert_one_sentence(done.returncode, done.stderr, "is read-only")
    assert database_path.read_bytes() == before


def test_a_backup_is_made_while_the_server_runs_and_replaces_nothing_unasked(server, tmp_path):
    game, copy = game_under_way(server.client), tmp_path / "copy.db"
    assert run_command("backup", copy, "--db", server.database_path).returncode == 0
    assert list(tmp_path.iterdir()) == [copy]
    before = copy.read_bytes()
    for arguments, words in [
        ((copy, "--db", server.database_path), "exists"),
        ((copy, "--force", "--db", copy), "the database itself"),
        ((copy, "--force", "--db", tmp_path / "misspelt.db"), "no database"),
    ]:
        done = run_command("backup", *arguments)
        assert_one_sentence(done.returncode, done.stderr, words)
    assert copy.read_bytes() == before
    check_database(copy, {game["id"]: game})
