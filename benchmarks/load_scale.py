"""Every list and page, on a large database and on one a tenth of its size."""

import statistics
import time
from contextlib import closing
from pathlib import Path

from app.storage import agents, games
from app.storage.games import StoredGame
from app.storage.migrate import open_database
from benchmarks import lab
from benchmarks.serving import Served, crownhead

GAMES_A_SNAPSHOT = 10
BATCH = 10_000
PLAYERS = 900
MOVES = "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 15-18 19-15 4-8 24-19 6-9 28-24"
TRIES = 9
PAGES = [
    "/api/games",
    "/api/games?cursor=5000",
    "/api/games/5000",
    "/api/library?source=import&result=draw",
    "/api/library?agent=big",
    "/api/library?player=master 77",
    "/api/library?result=unfinished",
    "/api/players?name=77",
    "/api/standings",
    "/api/agents",
    "/api/agents/big/snapshots?cursor=5000",
    "/api/agents/big/snapshots/5000",
    "/api/agents/big/history",
    "/api/agents/big/curve",
    "/api/agents/big/people",
    "/api/runs?agent=big&limit=10",
]


def _game(number: int, agent_id: int) -> StoredGame:
    """One in twenty is a person's, nine are imported, and ten are from runs."""
    ended = {"result": ("black", "white", "draw")[number % 3], "reason": "recorded"}
    game = StoredGame(source="run", agent_id=agent_id, agent_name="big", moves=MOVES)
    if number % 20 == 0:
        return game.changed(source="play", color="black", level=2, black="Player", **ended)
    if number % 20 < 10:
        black, white = (f"Master {n % PLAYERS}" for n in (number // 20, number // 7))
        seats = {"agent_id": None, "agent_name": None, "black": black, "white": white}
        return game.changed(source="import", **seats, **ended)
    return game.changed(**ended)


def fill(path: Path, count: int) -> None:
    lab.fill(path, count // GAMES_A_SNAPSHOT)
    with closing(open_database(path)) as database, database.write() as connection:
        agent_id = agents.named(connection, "big").id
        for first in range(0, count, BATCH):
            numbers = range(first, min(first + BATCH, count))
            games.insert(connection, [_game(number, agent_id) for number in numbers])


def _milliseconds(server: Served, page: str) -> float:
    times = []
    for _ in range(TRIES):
        began = time.perf_counter()
        server.client.get(page).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def report_scale(folder: Path, count: int) -> None:
    columns = []
    for size in (count // 10, count):
        fill(folder / f"{size}.db", size)
        with crownhead(folder / f"{size}.db") as server:
            columns.append([_milliseconds(server, page) for page in PAGES])
    title = "ms, at so many games (a tenth as many snapshots)"
    print(f"{title:<50}{count // 10:>10,}{count:>10,}   ratio (aim 2)")
    for page, small, large in zip(PAGES, *columns, strict=True):
        print(f"{page:<50}{small:>10.1f}{large:>10.1f}{large / small:>8.1f}")
