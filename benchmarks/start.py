"""Start times, idle memory, and how well `time_ms` is kept:
python -m benchmarks.start [--searches N] [--no-first-start]."""

import argparse
import asyncio
import statistics
import time
from pathlib import Path

from benchmarks.scratch import scratch_database
from benchmarks.serving import Connection, Served, crownhead

IDLE_SECONDS = 7
MOST_IDLE_MB = 300
TIMES_MS = (10, 20, 100, 500)


def report_start(title: str, path: Path, **environment: str) -> None:
    began = time.perf_counter()
    with crownhead(path, ready=False, **environment) as server:
        server.client.get("/").raise_for_status()
        page = time.perf_counter() - began
        game = server.client.post("/api/games").json()
        server.client.post(f"/api/games/{game['id']}/moves", json={"move": "11-15"})
        move = time.perf_counter() - began
        server.wait_until_ready()
        ready = time.perf_counter() - began
        time.sleep(IDLE_SECONDS)
        memory = server.process.memory_info().rss / 1e6
    print(f"{title:<12}{page:>8.1f} s{move:>12.1f} s{ready:>8.1f} s{memory:>11.0f} MB", flush=True)


async def report_times(server: Served, searches: int) -> None:
    print(f"\n{'time_ms':<12}{'median':>10}{'worst':>10}   within 10% + 2 ms")
    for asked in TIMES_MS:
        taken = []
        async with Connection(server.port) as connection:
            for _ in range(searches + 1):
                began = time.perf_counter()
                await connection.post("/api/analysis", {"agent": "champion", "time_ms": asked})
                taken.append(1000 * (time.perf_counter() - began))
        # The first may load the agent.
        taken = taken[1:]
        kept = sum(abs(ms - asked) <= asked / 10 + 2 for ms in taken)
        figures = f"{statistics.median(taken):>10.1f}{max(taken):>10.1f}"
        print(f"{asked:<12}{figures}   {kept} of {searches}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=int, default=20, help="for each time")
    parser.add_argument("--no-first-start", action="store_true", help="it compiles every kernel")
    options = parser.parse_args()
    with scratch_database() as path:
        print(f"{'Start':<12}{'page':>10}{'first move':>14}{'ready':>10}", end="")
        print(f"   idle (under {MOST_IDLE_MB})")
        environment = {} if options.no_first_start else {"XDG_CACHE_HOME": f"{path.parent}/cache"}
        report_start("new file" if options.no_first_start else "first", path, **environment)
        report_start("warm", path, **environment)
        with crownhead(path, True, **environment) as server:
            asyncio.run(report_times(server, options.searches))


if __name__ == "__main__":
    main()
