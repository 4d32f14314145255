"""Moves a second, flat out, beside an empty FastAPI route and py-draughts' web server."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path

from benchmarks.load_crowd import random_moves
from benchmarks.serving import Connection, Served, serving

CONNECTIONS = 8
WARM_UP_SECONDS = 0.3
Requests = Callable[[Connection], AsyncIterator[None]]


async def _empty(path: str, connection: Connection) -> AsyncIterator[None]:
    while True:
        yield await connection.post(path)


async def _peers_moves(start: str, line: list[str], connection: Connection) -> AsyncIterator[None]:
    """It has one board, which it sets up again as Crownhead starts a new game."""
    while True:
        await connection.post("/load_fen", {"fen": start})
        for move in line:
            await connection.post(move)
            yield


def _peers_game(server: Served) -> list[str]:
    """A random game, in the requests that play it."""
    chance, line = random.Random(0), []
    for _ in range(50):
        legal = json.loads(server.client.get("/legal_moves").json()["legal_moves"])
        # Its list mixes the squares of multi-jumps in; captures are optional there.
        steps = [(int(a), b) for a, ends in legal.items() for b in ends]
        steps = [(a, b) for a, b in steps if abs(a // 4 - b // 4) == 1]
        if not steps:
            break
        origin, target = chance.choice(steps)
        line.append(f"/move/{origin + 1}/{target + 1}")
        server.client.post(line[-1]).raise_for_status()
    return line


async def _flat_out(server: Served, requests: Requests, seconds: float, connections: int) -> int:
    async def client() -> int:
        async with Connection(server.port) as connection:
            stream, done = requests(connection), 0
            await anext(stream)
            while time.perf_counter() < end:
                await anext(stream)
                done += 1
            return done

    end = time.perf_counter() + seconds
    return sum(await asyncio.gather(*(client() for _ in range(connections))))


def _measure(
    server: Served, requests: Requests, seconds: float, connections: int = CONNECTIONS
) -> tuple[float, float]:
    """The rate, and the server's processor time for each."""
    asyncio.run(_flat_out(server, requests, WARM_UP_SECONDS, connections))
    began, spent = time.perf_counter(), server.cpu_seconds()
    done = asyncio.run(_flat_out(server, requests, seconds, connections))
    return done / (time.perf_counter() - began), (server.cpu_seconds() - spent) / done


def report_rates(server: Served, seconds: float, peer: Path | None) -> None:
    found = {}
    with serving("-m", "benchmarks.load_peers") as empty:
        found["empty route, async def"] = _measure(empty, partial(_empty, "/async"), seconds)
        found["empty route, def"] = _measure(empty, partial(_empty, "/plain"), seconds)
    for title, learn in (("Crownhead", False), ("Crownhead, with lessons", True)):
        moves = partial(random_moves, new={"level": 1, "learn": learn}, chance=random.Random(0))
        found[title] = _measure(server, moves, seconds)
    if peer:
        with serving("-m", "benchmarks.load_peers", peer.resolve()) as other:
            start = other.client.get("/fen").json()["fen"]
            line = partial(_peers_moves, start, _peers_game(other))
            found["py-draughts (one board)"] = _measure(other, line, seconds, connections=1)
    print(f"{'Flat out, with games begun':<32}a second   ratio  CPU us   ratio")
    best_rate, least_time = found["empty route, async def"]
    for title, (rate, cpu) in found.items():
        by_cpu = f"{1e6 * cpu:>8.0f}{least_time / cpu:>8.2f}"
        print(f"{title:<32}{rate:>8,.0f}{rate / best_rate:>8.2f}{by_cpu}", flush=True)
