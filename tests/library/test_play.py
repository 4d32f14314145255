import pytest

from tests.support import ok, play_out, refusal

LAST_CAPTURE = "B:W18:B14"


def start(client, **settings):
    return ok(client.post("/api/games", json={"seed": 1, **settings}), 201)


def act(client, game, action, **body):
    return client.post(f"/api/games/{game['id']}/{action}", json=body or None)


def moved(client, game, times=1):
    for _ in range(times):
        game = ok(act(client, game, "moves", move=game["legal_moves"][0]))
    return game


def version(client, name="novice"):
    return ok(client.get(f"/api/agents/{name}"))["version"]


@pytest.mark.parametrize("color", ["black", "white"])
def test_a_whole_game_teaches_once(client, color):
    game = start(client, color=color)
    assert (game["turn"], len(game["moves"])) == (color, int(color == "white"))
    game = play_out(client, game)
    assert ok(client.get(f"/api/games/{game['id']}")) == game
    lesson = ok(client.get(f"/api/games/{game['id']}/lesson"))
    assert sorted(step["ply"] for step in lesson["steps"]) == list(range(len(game["moves"])))
    for action in ("resign", "draw", "hint"):
        assert refusal(act(client, game, action), 409)["code"] == "game_over"
    assert refusal(act(client, game, "moves", move="11-15"), 409)["code"] == "game_over"
    assert f'[{color.title()} "Player"]' in client.get(f"/api/games/{game['id']}/pdn").text
    assert client.delete(f"/api/games/{game['id']}").status_code == 204
    assert version(client) == lesson["version"] == 1


def test_refused_moves_change_nothing(client):
    game = moved(client, start(client))
    stale = act(client, game, "moves", move=game["legal_moves"][0], ply=0)
    assert refusal(stale, 409)["code"] == "stale_ply"
    assert refusal(act(client, game, "moves", move="1-32"), 422)["code"] == "illegal_move"
    assert ok(client.get(f"/api/games/{game['id']}")) == game
    refusal(client.get(f"/api/games/{2**70}"), 404)


@pytest.mark.parametrize(
    ("settings", "status"),
    [
        ({"agent": "nobody"}, 404),
        ({"version": 5}, 404),
        ({"mode": "exhibition", "version": 5}, 404),
        ({"level": 9}, 422),
        ({"fen": "B:W21:B"}, 422),
        ({"ballot": "9-14 21-17 14x21"}, 422),
        ({"ballot": "random", "moves": ["11-15"]}, 422),
        ({"rival": "club"}, 422),
        ({"mode": "friends", "learn": True}, 422),
    ],
)
def test_refused_starts(client, settings, status):
    refusal(client.post("/api/games", json=settings), status)
    assert ok(client.get("/api/games"))["items"] == []


def test_what_teaches_and_what_does_not(client):
    def why_not(game):
        refusal(client.get(f"/api/games/{game['id']}/lesson"), 404)
        return game["not_learned"]

    assert "moved twice" in why_not(ok(act(client, moved(client, start(client)), "resign")))
    after_ballot = start(client, ballot="11-15 23-19 8-11")
    assert "No move" not in why_not(ok(act(client, after_ballot, "resign")))
    assert "off" in why_not(play_out(client, start(client, learn=False)))
    assert "off" in why_not(moved(client, start(client, fen=LAST_CAPTURE)))
    ahead = moved(client, start(client, fen="B:W32:B1,2,3,4", learn=True), 2)
    assert "clearly ahead" in why_not(ok(act(client, ahead, "resign")))
    assert version(client) == 0
    level = moved(client, start(client, fen="B:W32:B1", learn=True), 2)
    resigned = ok(act(client, level, "resign"))
    assert (resigned["result"], resigned["reason"]) == ("white", "resignation")
    assert resigned["lesson_version"] == version(client) == 1
    assert "off" in why_not(play_out(client, start(client, version=0)))


def test_a_draw_is_taken_only_late_and_when_not_ahead(client):
    assert ok(act(client, start(client), "draw"))["draw_declined"]
    assert ok(act(client, start(client, fen="B:WK30,K31,K32:BK1"), "draw"))["draw_declined"]
    assert ok(act(client, start(client, fen="B:WK32:BK1"), "draw"))["reason"] == "agreement"


def test_takeback(client):
    game = start(client, color="white")
    refusal(act(client, game, "takeback"), 409)
    assert ok(act(client, moved(client, game), "takeback"))["moves"] == game["moves"]
    won = moved(client, start(client, fen=LAST_CAPTURE, learn=True))
    again = ok(act(client, won, "takeback"), 201)
    assert (again["fen"], again["learn"]) == (LAST_CAPTURE, False)
    assert ok(client.get(f"/api/games/{won['id']}")) == won


def test_a_game_outlives_its_agent(client):
    ok(client.post("/api/agents", json={"name": "brief"}), 201)
    game = moved(client, start(client, agent="brief"))
    assert client.delete("/api/agents/brief").is_success
    stranded = act(client, game, "moves", move=game["legal_moves"][0])
    assert refusal(stranded, 409)["code"] == "agent_deleted"
    refusal(act(client, game, "rematch"), 409)
    ended = ok(act(client, game, "resign"))
    assert (ended["agent"], ended["not_learned"]) == ("brief", "The agent has been deleted.")


def test_ballots_and_rematches(client):
    deck = [ballot["moves"] for ballot in ok(client.get("/api/ballots"))["items"]]
    game = start(client, ballot="random", color="white", level=1, white="Ann")
    assert game["moves"] in deck
    assert game["learn"]
    assert start(client, ballot="random", seed=2)["moves"][:3] != game["moves"]
    refusal(act(client, game, "takeback"), 409)
    second = ok(act(client, game, "rematch"), 201)
    assert (second["moves"][:3], len(second["moves"])) == (game["moves"], 4)
    assert (second["color"], second["black"], second["level"]) == ("black", "Ann", 1)
    assert second["learn"]


def test_two_people_at_one_screen(client):
    game = moved(client, start(client, mode="friends", black="Ann", white="Bob"), 3)
    assert (len(game["moves"]), game["agent"]) == (3, None)
    assert len(ok(act(client, game, "takeback"))["moves"]) == 2
    assert ok(client.post(f"/api/games/{game['id']}/resign?color=white"))["result"] == "black"
    second = ok(act(client, game, "rematch"), 201)
    assert (second["black"], second["white"]) == ("Bob", "Ann")
    assert ok(act(client, second, "draw"))["result"] == "draw"


def test_two_agents_move_when_asked(client):
    game = start(client, mode="exhibition", agent="novice", level=1, rival="club", rival_level=4)
    assert refusal(act(client, game, "moves", move="11-15"), 409)["code"] == "not_playable"
    refusal(act(client, game, "step", ply=1), 409)
    refusal(act(client, start(client), "step"), 409)
    while not game["result"]:
        game = ok(act(client, game, "step", ply=len(game["moves"])))
    assert (game["result"], version(client)) == ("white", 0)
    assert ok(client.get("/api/library?agent=club"))["items"][0]["id"] == game["id"]
    second = ok(act(client, game, "rematch"), 201)
    assert (second["black"], second["level"], second["rival_level"]) == ("club", 4, 1)


def test_trying_again_carries_the_moves_and_teaches_nothing(client):
    game = play_out(client, start(client, level=1))
    again = ok(act(client, game, "continue", ply=6), 201)
    assert (again["moves"], again["level"], again["learn"]) == (game["moves"][:6], 1, False)
    assert len(ok(act(client, game, "continue", ply=5), 201)["moves"]) == 6
    refusal(act(client, game, "continue", ply=len(game["moves"]) + 1), 422)


def test_the_record_counts_every_game_and_the_rating_only_unaided_ones(client):
    moved(client, start(client, fen=LAST_CAPTURE))
    hinted = start(client)
    assert ok(act(client, hinted, "hint"))["move"] in hinted["legal_moves"]
    for game in (moved(client, hinted), start(client, color="white"), start(client, level=3)):
        ok(act(client, game, "resign"))
    start(client)
    second, third = ok(client.get("/api/standings"))["items"]
    assert [second[name] for name in ("level", "wins", "losses", "rated_games")] == [2, 1, 2, 1]
    assert second["elo_interval"][0] < second["elo"] == third["elo"] < 0
