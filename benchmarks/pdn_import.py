"""Times the import of PDN, beside other libraries that only read it; then the library's pages.

python -m benchmarks.pdn_import [--games 25000] [--files 10] [--pdn FILE] [--peer FOLDER ...]

Each peer is a folder that holds py-draughts or pydraughts, since both import as `draughts`.
"""

import argparse
import json
import random
import resource
import statistics
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from fastapi.testclient import TestClient

from app.api.application import create_app
from app.notation.pdn_reader import decode, read_pdn
from app.notation.pdn_writer import format_pdn
from app.notation.record import Line, Record
from app.rules.game import Game
from benchmarks.scratch import scratch_services

PEER_SECONDS = 3
PLAYERS = 3000
REVIEW_PLIES = 60
PAGES = [
    "library",
    "library?cursor=5000",
    "library?result=unfinished",
    "library?source=import&result=draw",
    "library?agent=novice",
    "library?player=tinsley",
    "library?player=tinsley&result=unfinished",
    "library?player=rival+12",
    "games",
]
PEER_READER = """
import json, sys, time
sys.path.insert(0, sys.argv[1])
import draughts
given = json.load(sys.stdin)
if hasattr(draughts, "AmericanBoard"):
    # It numbers the board from the other side, and has White move first.
    ways = [("py-draughts, playing the moves", draughts.AmericanBoard.from_pdn, given["turned"], 1)]
else:
    from draughts.PDN import PDNReader
    plain = given["plain"]
    ways = [
        ("pydraughts, a file, checking no move", PDNReader, ["\\n".join(plain)], len(plain)),
        ("pydraughts, games already parted, checking no move", PDNReader, plain, 1),
    ]
for name, read, texts, games in ways:
    began, done = time.process_time(), 0
    while time.process_time() - began < float(sys.argv[2]):
        read(texts[done % len(texts)])
        done += 1
    print(f"{name:52}{done * games / (time.process_time() - began):8,.0f} games/CPU s")
"""


def sample_records(pdn: Path | None) -> list[Record]:
    if pdn:
        return [read.record for read in read_pdn(decode(pdn.read_bytes())) if read.record]
    chance = random.Random(0)
    games = (random_game(chance, REVIEW_PLIES) for _ in range(500))
    return [Record([], line=Line(list(game.moves))) for game in games]


def random_game(chance: random.Random, most_plies: int) -> Game:
    game = Game()
    while not game.outcome and len(game.moves) < most_plies:
        game = game.after(chance.choice(game.position.legal_moves))
    return game


def collection(records: list[Record], games: int, part: int) -> bytes:
    return "\n".join(
        f'[Event "Part {part}, round {number}"]\n[Black "MF Tinsley"]\n'
        f'[White "Rival {number % PLAYERS}"]\n{text}'
        for number, text in enumerate(islice(cycle(map(_bare, records)), games))
    ).encode()


def _bare(record: Record) -> str:
    return format_pdn(Record([], record.start, record.line, record.result))


def time_peer(folder: str, records: list[Record]) -> None:
    turned = [
        " ".join(
            ("x" if move.captured else "-").join(str(33 - square) for square in move.path)
            for move in record.line.moves
        )
        for record in records
    ]
    games = json.dumps({"plain": list(map(format_pdn, records)), "turned": turned})
    command = [sys.executable, "-c", PEER_READER, folder, str(PEER_SECONDS)]
    subprocess.run(command, input=games, text=True, check=True)


def milliseconds(client: TestClient, path: str, times: int = 9) -> float:
    spans = []
    for _ in range(times):
        began = time.perf_counter()
        client.get(f"/api/{path}").raise_for_status()
        spans.append(1000 * (time.perf_counter() - began))
    return statistics.median(spans)


def time_imports(client: TestClient, records: list[Record], games: int, files: int) -> None:
    print(f"{'games stored':>12} {'seconds':>8} {'of CPU':>7} {'games/CPU s':>12} {'peak MB':>8}")
    pages = {}
    for part in range(1, files + 1):
        data = collection(records, games, part)
        began, cpu_began = time.perf_counter(), time.process_time()
        assert client.post("/api/imports", content=data).json()["imported"] == games
        seconds, cpu = time.perf_counter() - began, time.process_time() - cpu_began
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{part * games:12,} {seconds:8.2f} {cpu:7.2f} {games / cpu:12,.0f} {peak:8.0f}")
        if part in (max(files // 10, 1), files):
            pages[part * games] = [milliseconds(client, path) for path in PAGES]
    print(f"\n{'ms for a page of 100, at':42}", *(f"{size:10,}" for size in pages))
    for path, *spans in zip(PAGES, *pages.values(), strict=True):
        print(f"{path:42}", *(f"{span:10.1f}" for span in spans))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=25_000, help="in each file")
    parser.add_argument("--files", type=int, default=10)
    parser.add_argument("--pdn", type=Path, help="games to repeat; by default random ones")
    parser.add_argument("--peer", action="append", default=[], metavar="FOLDER")
    options = parser.parse_args()
    records = sample_records(options.pdn)
    with (
        scratch_services() as crownhead,
        TestClient(create_app(crownhead), base_url="http://localhost") as client,
    ):
        long_game = next(it for it in records if len(it.line.moves) >= REVIEW_PLIES)
        opening = Record([], long_game.start, Line(long_game.line.moves[:REVIEW_PLIES]))
        (game_id,) = client.post("/api/imports", content=format_pdn(opening)).json()["game_ids"]
        time_imports(client, records, options.games, options.files)
        review = milliseconds(client, f"games/{game_id}/review", 3)
        print(f"\nA review of {REVIEW_PLIES} plies: {review / 1000:.2f} s\n", flush=True)
    for peer in options.peer:
        time_peer(peer, records)


if __name__ == "__main__":
    main()
