"""Many games at once, each moving once a second; alone, and beside a run and its dashboards."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import httpx
import numpy as np

from app.services.classroom import MOST_GUESTS
from benchmarks.serving import Connection, RefusedError, Served

AGENT = "/api/agents/novice"
"""The one that the run trains and the dashboards show."""


async def random_moves(
    connection: Connection, new: dict[str, Any], chance: random.Random
) -> AsyncIterator[None]:
    """Plays game after game, and pauses before each move."""
    while True:
        game = await connection.post("/api/games", new)
        while not game["result"]:
            path = f"/api/games/{game['id']}/moves"
            move = {"move": chance.choice(game["legal_moves"]), "ply": len(game["moves"])}
            yield
            game = await connection.post(path, move)


class Seat(NamedTuple):
    cookie: str
    opponent: str


def guests_of(server: Served) -> list[Seat]:
    """A full classroom. Each guest plays, and so teaches, their own learner."""
    secret = server.client.post("/api/classroom/link").json()["link"].partition("#class=")[2]
    seats = []
    for _ in range(MOST_GUESTS):
        with httpx.Client(base_url=server.client.base_url, trust_env=False) as browser:
            joined = browser.post("/api/classroom/join", json={"secret": secret})
        cookie = joined.headers["set-cookie"].partition(";")[0]
        seats.append(Seat(cookie, joined.json()["agents"][0]))
    return seats


async def _person(
    port: int, seat: Seat, number: int, seconds: int, start: asyncio.Barrier
) -> list[float]:
    chance, waits = random.Random(number), []
    async with Connection(port, seat.cookie) as connection:
        moves = random_moves(connection, {"agent": seat.opponent}, chance)
        # Games are at all stages, so some end, and teach, while the clock runs.
        for _ in range(chance.randrange(1, 25)):
            await anext(moves)
        await start.wait()
        await start.wait()
        first = time.perf_counter() + chance.random()
        for due in first + np.arange(seconds):
            await asyncio.sleep(due - time.perf_counter())
            await anext(moves)
            # From when it was due, so that a slow answer cannot hide the moves that it delays.
            waits.append(time.perf_counter() - due)
    return waits


async def _dashboard(port: int, seat: Seat, number: int) -> None:
    """Listens to events, and fetches what the lab's page does while a run goes flat out."""
    async with Connection(port, seat.cookie) as events, Connection(port, seat.cookie) as connection:

        async def get(path: str) -> Any:
            return json.loads(await connection.fetch("GET", path))

        async def refresh() -> None:
            weights_from = curve_from = shown = 0
            await asyncio.sleep(random.Random(number).random())
            while True:
                history = await get(f"{AGENT}/history?from_version={weights_from}")
                curve = (await get(f"{AGENT}/curve?from_version={curve_from}"))["items"]
                weights_from = history["versions"][-2:][0]
                curve_from = curve[-1]["version"] if curve else curve_from
                if shown % 4 == 0:
                    await connection.fetch("GET", f"{AGENT}/people")
                    lessons = (await get(f"{AGENT}/lessons?limit=24"))["items"]
                if shown % 2 == 0 and lessons:
                    for part in ("plies", "lesson"):
                        await connection.fetch("GET", f"/api/games/{lessons[0]['game_id']}/{part}")
                shown += 1
                await asyncio.sleep(1)

        async def listen() -> None:
            events.send("GET", "/api/events")
            while await events.reader.read(1 << 16):
                pass
            raise RefusedError("An event stream was cut off.")

        async with asyncio.TaskGroup() as group:
            group.create_task(refresh())
            group.create_task(listen())


async def _crowd(
    server: Served, seats: list[Seat], games: int, seconds: int, dashboards: int
) -> str:
    """Any refusal or broken connection ends the benchmark."""
    start = asyncio.Barrier(games + 1)
    async with asyncio.TaskGroup() as group:
        people = [
            group.create_task(_person(server.port, seats[n % len(seats)], n, seconds, start))
            for n in range(games)
        ]
        await start.wait()
        watching = [
            group.create_task(_dashboard(server.port, seats[n % len(seats)], n))
            for n in range(dashboards)
        ]
        if dashboards:
            run = server.client.post("/api/runs", json={"agent": "novice", "minutes": 10}).json()
            await asyncio.sleep(2)
        began, spent = time.perf_counter(), server.cpu_seconds()
        await start.wait()
        waits = np.concatenate(await asyncio.gather(*people))
        cores = (server.cpu_seconds() - spent) / (time.perf_counter() - began)
        for task in watching:
            task.cancel()
    if dashboards:
        run = server.client.post(f"/api/runs/{run['id']}/stop").json()
        assert run["status"] == "stopped" and run["games_done"] > 0, run
    median, p99 = 1000 * np.percentile(waits, [50, 99])
    return f"{len(waits):>8,}{median:>8.1f}{p99:>8.1f}{cores:>8.2f}"


def report_crowd(
    server: Served, seats: list[Seat], games: int, seconds: int, dashboards: int
) -> None:
    who = f"of {len(seats)} guests" if seats[0].cookie else f"against {seats[0].opponent}"
    print(f"{f'{games} games {who}':<32}   moves  p50 ms  p99 ms   cores  p99 aim")
    for title, watching, aim in (
        ("alone", 0, 100),
        (f"a run, {dashboards} dashboards", dashboards, 200),
    ):
        figures = asyncio.run(_crowd(server, seats, games, seconds, watching))
        print(f"{title:<32}{figures}{aim:>9}", flush=True)
