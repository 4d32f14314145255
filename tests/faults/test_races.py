from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from benchmarks.soak import check_database
from tests.support import job_at_rest, ok, play_out, refusal, start_command, wait_for


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def new_game(client, **settings):
    return ok(client.post("/api/games", json=settings), 201)


def mover(client, game, choice=0):
    move = {"move": game["legal_moves"][choice], "ply": len(game["moves"])}
    return partial(client.post, f"/api/games/{game['id']}/moves", json=move)


def only_success(answers):
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * (len(answers) - 1)
    return next(answer.json() for answer in answers if answer.is_success)


@pytest.mark.parametrize("level", [1, 3])
def test_a_move_sent_twice_or_from_two_tabs_is_made_once(server, level):
    client = server.client
    before = ok(client.get("/api/agents/novice"))["version"]
    game = new_game(client, level=level, seed=1)
    while not game["result"]:
        game = only_success(together(*(mover(client, game, choice) for choice in (0, 0, -1))))
        assert ok(client.get(f"/api/games/{game['id']}")) == game
    assert ok(client.get("/api/agents/novice"))["version"] == game["lesson_version"] == before + 1


def test_a_quick_move_sees_what_another_tab_has_done(server):
    client = server.client
    game = ok(mover(client, new_game(client, level=1))())
    later = ok(mover(client, game)())
    assert ok(client.post(f"/api/games/{game['id']}/takeback"))["moves"] == game["moves"]
    assert refusal(mover(client, later)(), 409)["code"] == "stale_ply"
    later = ok(mover(client, game)())
    ok(client.post(f"/api/games/{game['id']}/resign"))
    assert refusal(mover(client, later)(), 409)["code"] == "game_over"


def test_games_that_end_while_a_run_and_the_command_line_train_are_all_learned(server):
    client = server.client
    ok(client.post("/api/agents", json={"name": "shared"}), 201)
    run = ok(client.post("/api/runs", json={"agent": "shared", "minutes": 5}), 202)
    command = start_command("train", "shared", "--games", 3000, "--db", server.database_path)
    wait_for(lambda: len(ok(client.get("/api/runs?agent=shared"))["items"]) == 2)
    taught = []
    while len(taught) < 4 or command.poll() is None:
        games = [new_game(client, agent="shared", level=1) for _ in range(2)]
        taught += together(*(partial(play_out, client, game) for game in games))
    assert command.returncode == 0, command.communicate()
    trained = ok(client.post(f"/api/runs/{run['id']}/stop"))["games_done"]
    assert all(game["lesson_version"] for game in taught)
    assert ok(client.get("/api/agents/shared"))["games_learned"] == len(taught) + trained + 3000
    check_database(server.database_path, {game["id"]: game for game in taught})


@pytest.mark.parametrize("level", [1, 3])
def test_an_agent_deleted_in_mid_game_leaves_the_game_and_fails_its_run(server, level):
    client = server.client
    ok(client.post("/api/agents", json={"name": "doomed"}), 201)
    run = ok(client.post("/api/runs", json={"agent": "doomed", "minutes": 5}), 202)
    game = ok(mover(client, new_game(client, agent="doomed", level=level))())
    moved, deleted = together(mover(client, game), partial(client.delete, "/api/agents/doomed"))
    assert deleted.status_code == 204 and moved.status_code in (200, 409)
    game = moved.json() if moved.is_success else game
    assert refusal(mover(client, game)(), 409)["code"] == "agent_deleted"
    assert ok(client.post(f"/api/games/{game['id']}/resign"))["moves"] == game["moves"]
    assert job_at_rest(client, f"/api/runs/{run['id']}")["error"] == "The agent has been deleted."
