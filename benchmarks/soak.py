"""Kills a busy server again and again, and checks that nothing is lost:
python -m benchmarks.soak [--kills N] [--seed S]."""

import argparse
import random
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import httpx

from benchmarks.serving import Served, crownhead

CLIENTS = 8
AGENTS = ("novice", "club")
"""The run trains the first, while people teach both."""
RUN = {"agent": AGENTS[0], "games": 1_000_000_000, "seed": 1}
Json = dict[str, Any]


@dataclass
class Client:
    chance: random.Random
    answers: dict[int, Json] = field(default_factory=dict)
    """The latest about each of its games."""
    game: Json | None = None
    moves: int = 0

    def play(self, url: httpx.URL) -> None:
        """Until the server dies. The game that it was playing at the last death goes on."""
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
            try:
                if self.game:
                    self._note(http.get(f"/api/games/{self.game['id']}"))
                while True:
                    self._note(self._ask(http))
            except httpx.TransportError:
                return

    def _ask(self, http: httpx.Client) -> httpx.Response:
        game, choose = self.game, self.chance.choice
        if game is None or game["result"]:
            color = choose(["black", "white"])
            new = {"agent": choose(AGENTS), "level": choose([1, 2, 3]), "color": color}
            return http.post("/api/games", json=new)
        move = {"move": choose(game["legal_moves"]), "ply": len(game["moves"])}
        answer = http.post(f"/api/games/{game['id']}/moves", json=move)
        self.moves += 1
        return answer

    def _note(self, answer: httpx.Response) -> None:
        assert answer.is_success, answer.text
        self.game = game = answer.json()
        assert game["result"] or game["turn"] == game["color"], "a game waits for the agent"
        self.answers[game["id"]] = game


def check_database(path: Path, answers: dict[int, Json]) -> None:
    # Read-only, so that the log of a killed server is left for the next one to recover.
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        database.execute("BEGIN")
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not database.execute("PRAGMA foreign_key_check").fetchall()
        for game_id, answer in answers.items():
            query = "SELECT moves, result FROM games WHERE id = ?"
            moves, result = database.execute(query, [game_id]).fetchone()
            assert moves.split()[: len(answer["moves"])] == answer["moves"], "a move was lost"
            assert answer["result"] in (None, result), "a result was lost"
        for agent in database.execute("SELECT id, version, games_learned FROM agents").fetchall():
            _check_agent(database, *agent)


def _check_agent(database: sqlite3.Connection, agent: int, version: int, learned: int) -> None:
    def rows(query: str) -> list[Any]:
        return database.execute(query, [agent]).fetchall()

    chain = rows(
        "SELECT version, games_learned, cause, named FROM snapshots WHERE agent_id = ? ORDER BY 1"
    )
    assert chain[0][0] == 0 and chain[-1][:2] == (version, learned), "a chain is broken"
    taught = rows(
        "SELECT lesson_version, version_made, weights_before, weights_after FROM games LEFT JOIN "
        "(SELECT game_id, version AS version_made, weights_before, weights_after FROM lessons) "
        "ON game_id = id WHERE agent_id = ? AND source = 'play' AND not_learned IS NULL "
        "AND (result IS NOT NULL OR game_id IS NOT NULL) ORDER BY 1"
    )
    links = [
        (before[0] + 1, after[0], before[3], after[3])
        for before, after in pairwise(chain)
        if after[2] == "lesson"
    ]
    assert taught == links, "a finished game was not learned once, onto the version before"
    [(trained,)] = rows("SELECT total(games_done) FROM jobs WHERE agent_id = ? AND kind = 'run'")
    assert version == learned - chain[0][1] == len(taught) + trained, "an update was lost"


def keep_training(server: Served, is_first: bool) -> None:
    """Returns once the run has stored more games than it had."""
    client = server.client
    if is_first:
        client.post("/api/runs", json=RUN).raise_for_status()
    run = client.get("/api/runs/1").json()
    if not is_first:
        assert (run["status"], run["interrupted"]) == ("paused", True), run
        client.post("/api/runs/1/resume").raise_for_status()
    while (now := client.get("/api/runs/1").json())["games_done"] <= run["games_done"]:
        assert now["status"] in ("queued", "running"), now
        time.sleep(0.05)


def soak(path: Path, kills: int, seed: int) -> dict[str, int]:
    chance = random.Random(seed)
    clients = [Client(random.Random(chance.random())) for _ in range(CLIENTS)]
    answers: dict[int, Json] = {}
    for kill in range(kills):
        with crownhead(path) as server, ThreadPoolExecutor(CLIENTS) as threads:
            playing = [threads.submit(client.play, server.client.base_url) for client in clients]
            try:
                keep_training(server, is_first=kill == 0)
                time.sleep(chance.uniform(0, 2))
            finally:
                server.process.kill()
        for client, play in zip(clients, playing, strict=True):
            play.result()
            answers |= client.answers
        check_database(path, answers)
    return {
        "kills": kills,
        "moves answered": sum(client.moves for client in clients),
        "games learned": sum(bool(game["lesson_version"]) for game in answers.values()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, count in soak(Path(folder) / "soak.db", options.kills, options.seed).items():
            print(f"{name:<16}{count:>10,}")
    print("Every check passed after every kill.")


if __name__ == "__main__":
    main()
