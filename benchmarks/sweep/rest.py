"""The sweep by REST."""

import time
from collections.abc import Iterator
from typing import Any

import httpx

from benchmarks.sweep.inputs import FILE_GAMES, SHEET_ROWS, Inputs, Row, Work, texts

STOCK = "`novice`; `champion`"
TRAINED = "`textbook`, 80 games; `classic`, 40,000"
ENTRANTS = ["random", "material@1", "material@2", "novice", "club", "champion"]


class Rest:
    def __init__(self, client: httpx.Client, inputs: Inputs) -> None:
        self.client, self.inputs = client, inputs
        self.made: dict[str, list[int]] = {}
        """Ids, for the pages to open: the small one and the large."""

    def rows(self) -> Iterator[Row]:
        yield from self._play()
        yield from self._library()
        yield from self._jobs()
        yield from self._agents()

    def _play(self) -> Iterator[Row]:
        opening, long = texts(self.inputs.opening), texts(self.inputs.long_game)
        yield (
            "A new game",
            "no moves; 99 given",
            self._post("/games"),
            self._post("/games", moves=long[:99]),
        )
        sides = ("novice", 2), ("champion", 8)
        games = [
            self._post("/games", agent=agent, level=level, seed=self.inputs.seed)()
            for agent, level in sides
        ]
        yield "A move and its reply", "level 2; `champion` at 8", *self._each(games, "moves")
        games = list(map(self._under_way, games))
        yield "A hint", STOCK, *self._each(games, "hint")
        yield "A takeback", STOCK, *self._each(games, "takeback")
        yield "A game's end and lesson", STOCK, *self._each(games, "resign")
        self.made["taught"] = [game["id"] for game in games]
        yield "A lesson", STOCK, *self._gets("/games/{}/lesson", self.made["taught"])
        yield "A step of it", STOCK, *self._gets("/games/{}/lesson/steps/3", self.made["taught"])
        shallow, deep = (
            self._post("/analysis", agent="champion", moves=opening, depth=n) for n in (6, 20)
        )
        yield "Analysis", "depth 6; 20", shallow, deep

    def _library(self) -> Iterator[Row]:
        one, many = (self._upload("/imports", self.inputs.pdn(n, n)) for n in (1, FILE_GAMES))
        yield "Import", f"1 game; {FILE_GAMES:,}", one, many
        yield (
            "Export",
            "1 game; all of those",
            *self._gets("/library/pdn?{}", ["id=1", "source=import"]),
        )
        yield (
            "A search of the library",
            "1 name; 3,000, by result",
            *self._gets("/library?{}", ["player=rival 2999", "source=import&result=draw"]),
        )
        games = texts(self.inputs.opening), texts(self.inputs.long_game)
        self.made["recorded"] = [
            self._upload("/imports", " ".join(it).encode())()["game_ids"][0] for it in games
        ]
        yield "Review", "6 plies; 100", *self._gets("/games/{}/review", self.made["recorded"])
        small, large = (
            self._upload(f"/move-tables/import?name=t{n}", self.inputs.sheet(n))
            for n in (10, SHEET_ROWS)
        )
        yield "Reading a table of moves", f"10 rows; {SHEET_ROWS:,}", small, large
        small, large = (
            self._post("/move-tables", name=f"m{n}", labelled_by="club", rows=n) for n in (10, 5000)
        )
        yield "Labelling one", "10 rows; 5,000", small, large

    def _jobs(self) -> Iterator[Row]:
        for name, features in ("small", "textbook"), ("large", "classic"), ("wide", "patterns"):
            self._post("/agents", name=name, features=features)()
        yield (
            "A run",
            TRAINED,
            self._job("runs", agent="small", games=80),
            self._job("runs", agent="large", games=40_000),
        )
        small, large = (self._job("runs", agent="wide", games=n) for n in (10, 5000))
        yield "A run of `patterns`", "10 games; 5,000", small, large
        small, large = (
            self._job("runs", agent="novice", games=n, experience="games") for n in (10, 10_000)
        )
        yield "A run from those imports", "10 games; 10,000", small, large
        small, large = (
            self._job("matches", agent="club", opponent="large", games=n) for n in (12, 3000)
        )
        yield "A match", "12 games; 3,000", small, large
        small, large = (self._job("tournaments", entrants=ENTRANTS[:n]) for n in (2, 6))
        yield "A round robin", "2 entrants; 6", small, large
        vary = {"setting": "lambda", "values": [0.2, 0.8]}
        small, large = (self._job("experiments", vary=vary, games=1000, seeds=n) for n in (1, 10))
        yield "An experiment", "2 trials of 1,000 games; 20", small, large

    def _agents(self) -> Iterator[Row]:
        for feature, part in {
            "The weights' history": "history",
            "The same as CSV": "snapshots?format=csv",
            "The curve": "curve",
            "Squares' values": "squares",
            "The cost surface": "cost-surface?x=bias&y=own_threatened",
            "Representativeness": "representativeness",
            "An agent's bundle": "bundle",
        }.items():
            yield feature, TRAINED, *self._gets(f"/agents/{{}}/{part}", ["small", "large"])
        yield (
            "Patterns",
            "5,010 games; `champion`",
            *self._gets("/agents/{}/patterns", ["wide", "champion"]),
        )
        names = ["novice", "champion"]
        yield "An agent's file", STOCK, *self._gets("/agents/{}/export", names)
        files = (self.client.get(f"/api/agents/{name}/export").content for name in names)
        small, large = (self._upload(f"/agents/import?name=i{len(it)}", it) for it in files)
        yield "Importing it", STOCK, small, large
        small, large = (self._post(f"/agents/{name}/fork", name=f"{name}2") for name in names)
        yield "A fork", STOCK, small, large

    def _under_way(self, game: Any) -> Any:
        game = self.client.get(f"/api/games/{game['id']}").json()
        while len(game["moves"]) < 6:
            game = self._post(f"/games/{game['id']}/moves", move=game["legal_moves"][0])()
        return game

    def _each(self, games: list[Any], action: str) -> tuple[Work, Work]:
        def body(game: Any) -> dict[str, str]:
            return {"move": game["legal_moves"][-1]} if action == "moves" else {}

        small, large = (self._post(f"/games/{it['id']}/{action}", **body(it)) for it in games)
        return small, large

    def _gets(self, pattern: str, values: list[Any]) -> tuple[Work, Work]:
        def get(value: Any) -> Work:
            return lambda: self.client.get(f"/api{pattern.format(value)}").raise_for_status()

        return get(values[0]), get(values[1])

    def _post(self, path: str, **body: Any) -> Work:
        return lambda: self.client.post(f"/api{path}", json=body).raise_for_status().json()

    def _upload(self, path: str, content: bytes) -> Work:
        return lambda: self.client.post(f"/api{path}", content=content).raise_for_status().json()

    def _job(self, kind: str, **body: Any) -> Work:
        def work() -> None:
            job = self._post(f"/{kind}", **body, seed=self.inputs.seed)()
            while job["status"] in ("queued", "running"):
                time.sleep(0.02)
                [job] = self.client.get(f"/api/{kind}?limit=1").json()["items"]
            assert job["status"] == "done", job["error"]
            self.made.setdefault(kind, []).append(job["id"])

        return work
