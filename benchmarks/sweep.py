"""Times each feature through REST, the command line and the page, on a small and a large input.

    python -m benchmarks.sweep PDN_FILE

Each figure is one try, after the kernels are compiled.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import Page

from benchmarks.chromium import chromium
from benchmarks.scratch import scratch_database
from benchmarks.serving import ROOT, crownhead

MIDDLE_GAME = "B:W18,19,21,23,24,26,29,30,32:B1,2,6,7,9,10,11,12,13"
Work = Callable[[], object]


def report(way: str, feature: str, inputs: str, small: Work, large: Work) -> None:
    def milliseconds(work: Work) -> str:
        started = time.perf_counter()
        work()
        return f"{1000 * (time.perf_counter() - started):,.0f}"

    print(f"| {way} | {feature} | {inputs} | {milliseconds(small)} | {milliseconds(large)} |")


def sweep_rest(client: httpx.Client, pdn: bytes) -> None:
    def get(path: str) -> Work:
        return lambda: client.get(f"/api{path}").raise_for_status()

    def post(path: str, **body: Any) -> Callable[[], Any]:
        return lambda: client.post(f"/api{path}", json=body).raise_for_status().json()

    def upload(path: str, content: bytes) -> Work:
        return lambda: client.post(f"/api{path}", content=content).raise_for_status()

    def job(path: str, **body: Any) -> Work:
        def work() -> None:
            state = post(path, **body)()
            while state["status"] in ("queued", "running"):
                time.sleep(0.02)
                state = client.get(f"/api{path}/{state['id']}").json()
            assert state["status"] == "done", state["error"]

        return work

    def move(agent: str, level: int) -> Work:
        game = post("/games", agent=agent, level=level)()
        return post(f"/games/{game['id']}/moves", move="10-15")

    def last_move(agent: str) -> Work:
        game = post("/games", agent=agent, color="white", seed=5)()
        while len(game["moves"]) < 12:
            game = post(f"/games/{game['id']}/moves", move=game["legal_moves"][0])()
        return post(f"/games/{game['id']}/resign")

    def analysis(depth: int) -> Work:
        return post("/analysis", agent="champion", fen=MIDDLE_GAME, depth=depth)

    def row(feature: str, inputs: str, small: Work, large: Work) -> None:
        report("REST", feature, inputs, small, large)

    agents = "`novice`; `champion`"
    row("A move and its reply", "level 2; `champion` at 8", move("novice", 2), move("champion", 8))
    row("A game's end and lesson", agents, last_move("novice"), last_move("champion"))
    row("Analysis", "depth 6; 20", analysis(6), analysis(20))
    runs = (job("/runs", agent="novice", games=games) for games in (100, 30_000))
    row("A run", "100 games; 30,000", *runs)
    matches = (job("/matches", agent="club", opponent="novice", games=n) for n in (20, 2000))
    row("A match", "20 games; 2,000", *matches)
    rates = {"setting": "lambda", "values": [0, 0.5]}
    experiments = (job("/experiments", vary=rates, games=n, seeds=2) for n in (50, 3000))
    row("An experiment of 4 trials", "50 games; 3,000", *experiments)
    row(
        "Import",
        "1 game; the file",
        upload("/imports", b"1. 9-14 22-17 *"),
        upload("/imports", pdn),
    )
    games = get("/library/pdn?id=1"), get("/library/pdn?source=import")
    row("Export", "1 game; the file's", *games)
    latest = client.get("/api/library?limit=1").json()["items"][0]["id"]
    row(
        "Review",
        "2 plies; the file's last game",
        get("/games/1/review"),
        get(f"/games/{latest}/review"),
    )
    row("An agent's file", agents, get("/agents/novice/export"), get("/agents/champion/export"))
    forks = (post(f"/agents/{name}/fork", name=f"{name}2") for name in ("novice", "champion"))
    row("A fork", agents, *forks)


def sweep_commands(path: Path, pdn: Path) -> None:
    folder = path.parent

    def run(*arguments: object) -> Work:
        command = [sys.executable, "-m", "app", *map(str, arguments)]
        database = [] if arguments[0] == "perft" else ["--db", str(path)]
        return lambda: subprocess.run(command + database, cwd=ROOT, check=True, capture_output=True)

    one = folder / "one.pdn"
    one.write_text("1. 12-16 21-17 *")
    many = folder / "many.pdn"
    many.write_bytes(pdn.read_bytes() * 10)
    for feature, inputs, small, large in [
        ("`perft`", "depth 3; 11", run("perft", 3), run("perft", 11)),
        (
            "`train`",
            "100 games; 30,000",
            run("train", "a", "--games", 100),
            run("train", "b", "--games", 30_000),
        ),
        (
            "`match`",
            "20 games; 2,000",
            run("match", "a", "b", "--games", 20),
            run("match", "a", "b", "--games", 2000),
        ),
        ("`import`", "1 game; the file ten times", run("import", one), run("import", many)),
        (
            "`export games`",
            "1 game; all",
            run("export", "games", folder / "1.pdn", "--id", 1),
            run("export", "games", folder / "2.pdn"),
        ),
    ]:
        report("Command", feature, inputs, small, large)


def sweep_pages(page: Page, url: str) -> None:
    def visit(address: str, content: str) -> Work:
        def work() -> None:
            page.goto("about:blank")
            page.goto(f"{url}/#{address}")
            page.locator(content).first.wait_for()

        return work

    visit("/record", "main h1")()
    for feature, inputs, addresses, content in [
        ("Play", "`novice`; `champion`", ("/game/1", "/game/2"), ".weight-table tbody .now"),
        (
            "Dashboard",
            "100 games; 30,000",
            ("/lab/agents/a", "/lab/agents/b"),
            ".chart-grid canvas",
        ),
        ("Inspector", "`novice`; `champion`", ("/lab/lesson/3", "/lab/lesson/4"), ".piece"),
        ("Library", "4 games; all", ("/library?source=play", "/library"), "tbody tr"),
    ]:
        report("Page", feature, inputs, *(visit(address, content) for address in addresses))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdn", type=Path)
    pdn = parser.parse_args().pdn.resolve()
    print("| Through | Feature | Small; large | Small, ms | Large, ms |\n|---|---|---|---|---|")
    with scratch_database() as path, crownhead(path) as server:
        sweep_rest(server.client, pdn.read_bytes())
        sweep_commands(path, pdn)
        with chromium() as browser:
            sweep_pages(browser.new_page(), f"http://127.0.0.1:{server.port}")


if __name__ == "__main__":
    main()
