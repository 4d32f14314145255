"""Many games at once, each moving once a second; alone, and beside runs and their dashboards."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator
from itertools import cycle, islice
from typing import Any, NamedTuple

import httpx
import numpy as np

from app.api.guests import checks
from app.services.classroom import MOST_GUESTS
from benchmarks.serving import Connection, RefusedError, Served

TRAINED = "novice"
PUPILS = 30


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
    agent: str


class Scene(NamedTuple):
    title: str
    runs: list[Seat]
    dashboards: list[Seat]
    aim: int
    """For the 99th percentile, in milliseconds."""


def _guests(server: Served) -> list[Seat]:
    """A full classroom, each with their own learner."""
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
        moves = random_moves(connection, {"agent": seat.agent}, chance)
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
    agent = f"/api/agents/{seat.agent}"
    async with Connection(port, seat.cookie) as events, Connection(port, seat.cookie) as connection:

        async def get(path: str) -> Any:
            return json.loads(await connection.fetch("GET", path))

        async def refresh() -> None:
            weights_from = curve_from = shown = 0
            await asyncio.sleep(random.Random(number).random())
            while True:
                history = await get(f"{agent}/history?from_version={weights_from}")
                curve = (await get(f"{agent}/curve?from_version={curve_from}"))["items"]
                weights_from = history["versions"][-2:][0]
                curve_from = curve[-1]["version"] if curve else curve_from
                if shown % 4 == 0:
                    await connection.fetch("GET", f"{agent}/people")
                    lessons = (await get(f"{agent}/lessons?limit=24"))["items"]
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


def _start_run(server: Served, seat: Seat) -> int:
    """Longer than the benchmark is."""
    limit = {"games": checks.RUN["games"]} if seat.cookie else {"minutes": 10}
    as_guest = {"cookie": seat.cookie, "authorization": ""} if seat.cookie else {}
    answer = server.client.post("/api/runs", json={"agent": seat.agent, **limit}, headers=as_guest)
    return int(answer.raise_for_status().json()["id"])


async def _crowd(server: Served, players: list[Seat], scene: Scene, seconds: int) -> str:
    """Any refusal or broken connection ends the benchmark."""
    start, port = asyncio.Barrier(len(players) + 1), server.port
    async with asyncio.TaskGroup() as group:
        people = [
            group.create_task(_person(port, seat, number, seconds, start))
            for number, seat in enumerate(players)
        ]
        await start.wait()
        watching = [
            group.create_task(_dashboard(port, seat, number))
            for number, seat in enumerate(scene.dashboards)
        ]
        runs = [_start_run(server, seat) for seat in scene.runs]
        await asyncio.sleep(2 if runs else 0)
        began, spent = time.perf_counter(), server.cpu_seconds()
        await start.wait()
        waits = np.concatenate(await asyncio.gather(*people))
        cores = (server.cpu_seconds() - spent) / (time.perf_counter() - began)
        for task in watching:
            task.cancel()
    for run_id in runs:
        run = server.client.post(f"/api/runs/{run_id}/stop").json()
        assert run["status"] == "stopped" and run["games_done"] > 0, run
    median, p99 = 1000 * np.percentile(waits, [50, 99])
    return f"{len(waits):>8,}{median:>8.1f}{p99:>8.1f}{cores:>8.2f}"


def _report(
    server: Served, who: str, players: list[Seat], scenes: list[Scene], seconds: int
) -> None:
    print(f"{f'{len(players)} games {who}':<32}   moves  p50 ms  p99 ms   cores  p99 aim")
    for scene in scenes:
        figures = asyncio.run(_crowd(server, players, scene, seconds))
        print(f"{scene.title:<32}{figures}{scene.aim:>9}", flush=True)


def _usual_scenes(cookies: list[str], dashboards: int) -> list[Scene]:
    watchers = [Seat(cookie, TRAINED) for cookie in islice(cycle(cookies), dashboards)]
    return [
        Scene("alone", [], [], 100),
        Scene(f"a run, {dashboards} dashboards", [Seat("", TRAINED)], watchers, 200),
    ]


def report_crowd(server: Served, games: int, seconds: int, dashboards: int, opponent: str) -> None:
    """Every game teaches the opponent."""
    players = [Seat("", opponent)] * games
    _report(server, f"against {opponent}", players, _usual_scenes([""], dashboards), seconds)


def report_class(server: Served, games: int, seconds: int, dashboards: int) -> None:
    """Each guest's games teach their own learner."""
    guests = _guests(server)
    scenes = _usual_scenes([guest.cookie for guest in guests], dashboards)
    scenes.append(Scene(f"{PUPILS} runs, each watched", guests[:PUPILS], guests[:PUPILS], 200))
    _report(server, f"of {len(guests)} guests", list(islice(cycle(guests), games)), scenes, seconds)
