"""The lab's costs on the server: python -m benchmarks.lab [--snapshots N] [--games N]."""

import argparse
import re
import statistics
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import httpx
import numpy as np
import psutil

from app.schemas.agents import NewAgent
from app.services.crownhead import Crownhead
from app.settings import Settings
from app.storage import agents, curves, jobs, snapshots
from app.storage.weights import pack
from benchmarks import serving
from benchmarks.scratch import scratch_database

SNAPSHOTS_A_RUN, POINTS_A_RUN, GAMES_A_SNAPSHOT = 1000, 100, 10
SPIKE = 999.0
DASHBOARD = [
    *(f"/api/agents/big{part}" for part in ("", "/history", "/curve", "/people", "/lessons")),
    "/api/runs?agent=big&limit=20",
]


def fill(path: Path, count: int) -> None:
    """A `classic` agent with a long made-up history: a random walk with one spike."""
    with closing(Crownhead(Settings(db=path))) as crownhead:
        crownhead.agents.create(NewAgent(name="big", features="classic"))
        with crownhead.database.write() as connection:
            agent = agents.named(connection, "big")
            shape = count + 1, len(agent.feature_set.layout.features)
            walk = np.random.default_rng(0).normal(0, 0.1, shape).cumsum(axis=0)
            walk[count // 3, 0] = SPIKE
            chain = [
                snapshots.Snapshot(n * GAMES_A_SNAPSHOT, n * GAMES_A_SNAPSHOT, "run", pack(w), None)
                for n, w in enumerate(walk)
            ]
            snapshots.append(connection, agent, chain[1:])
            runs = max(count // SNAPSHOTS_A_RUN, 1)
            marked = np.linspace(0, count, runs * POINTS_A_RUN, dtype=int) * GAMES_A_SNAPSHOT
            for versions in marked.reshape(runs, -1).tolist():
                job = jobs.insert(connection, "run", agent, {"seed": 0}, {"first_number": 0}, "")
                jobs.update(connection, job.id, status="done")
                figures = 80.5, 4000.5, 900.0, 850.0, 950.0, "random", 30, 2, 1
                curves.add(connection, job, [curves.CurvePoint(v, v, *figures) for v in versions])


def dashboard(client: httpx.Client) -> str:
    began = time.perf_counter()
    answers = [client.get(path).raise_for_status() for path in DASHBOARD]
    seconds, size = time.perf_counter() - began, sum(len(answer.content) for answer in answers)
    spike = "kept" if SPIKE in answers[1].json()["weights"]["bias"] else "LOST"
    return f"{seconds * 1000:.0f} ms, {size / 1000:.0f} KB, spike {spike}"


def event_latency(client: httpx.Client) -> str:
    """From the request that makes a snapshot to the event that tells of it."""
    delays = []
    with client.stream("GET", "/api/events") as stream:
        lines = stream.iter_lines()
        for number in range(30):
            began = time.perf_counter()
            edit = {"weights": {"bias": number}}
            version = client.post("/api/agents/novice/weights", json=edit).json()["version"]
            next(line for line in lines if f'"version":{version},' in line)
            delays.append(1000 * (time.perf_counter() - began))
    return f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms"


def new_pupil(client: httpx.Client) -> str:
    name = f"pupil{time.time_ns()}"
    client.post("/api/agents", json={"name": name}).raise_for_status()
    return name


def train(client: httpx.Client, games: int, name: str) -> float:
    """Seconds of training, without the measures, which take what time they are given."""
    run = client.post("/api/runs", json={"agent": name, "games": games, "seed": 1}).json()
    while run["status"] in ("queued", "running"):
        time.sleep(0.5)
        [run] = client.get("/api/runs", params={"agent": name}).json()["items"]
    return float(run["seconds"] - run["measuring_seconds"])


def train_watched(client: httpx.Client, games: int, pupil: str) -> float:
    """With a reader that fetches the new part of the history and the curve twice a second."""
    done = threading.Event()

    def watch() -> None:
        asked_at, seen = 0.0, 0
        with client.stream("GET", "/api/events") as stream:
            for line in stream.iter_lines():
                if done.is_set():
                    return
                name = re.search(r'"name":"(pupil\d+)"', line)
                if name and time.monotonic() - asked_at > 0.5:
                    path, span = f"/api/agents/{name[1]}", {"from_version": seen}
                    client.get(f"{path}/curve", params=span)
                    versions = client.get(f"{path}/history", params=span).json()["versions"]
                    asked_at, seen = time.monotonic(), max(versions, default=seen)

    watcher = threading.Thread(target=watch)
    watcher.start()
    seconds = train(client, games, pupil)
    done.set()
    client.post("/api/agents/novice/reset")
    watcher.join()
    return seconds


def slowdown(client: httpx.Client, games: int, watching: Callable[..., float]) -> str:
    """`watching` is like `train`, with someone looking on."""
    pairs = [[way(client, games, new_pupil(client)) for way in (train, watching)] for _ in range(3)]
    alone, watched = map(min, zip(*pairs, strict=True))
    return f"{watched / alone - 1:+.1%} on {games / alone:,.0f} games a second"


def stalled_reader(client: httpx.Client, process: psutil.Process, seconds: float) -> str:
    """Large events, so that the socket's own buffers fill early."""
    names, sizes = [f"noisy{number}" for number in range(20)], []
    for name in names:
        client.post("/api/agents", json={"name": name, "features": "classic"})
    with client.stream("GET", "/api/events"):
        for _ in range(4):
            until = time.monotonic() + seconds / 4
            while time.monotonic() < until:
                for name in names:
                    client.patch(f"/api/agents/{name}", json={"description": "\u265b" * 1000})
            sizes.append(process.memory_info().rss / 1e6)
    return f"{', '.join(f'{size:.1f}' for size in sizes)} MB at each quarter"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--snapshots", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=100_000, help="in each timed run")
    parser.add_argument("--stall-seconds", type=float, default=40)
    options = parser.parse_args()
    with scratch_database() as path:
        fill(path, options.snapshots)
        with serving.crownhead(path) as (_, process, client):
            print(f"{'Snapshot to event':<32}{event_latency(client)}")
            print(f"{f'Dashboard, {options.snapshots:,} snapshots':<32}{dashboard(client)}")
            print(f"{'Slowdown from a reader':<32}{slowdown(client, options.games, train_watched)}")
            print(f"{'Stalled reader':<32}{stalled_reader(client, process, options.stall_seconds)}")


if __name__ == "__main__":
    main()
