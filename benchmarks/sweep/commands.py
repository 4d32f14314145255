"""The sweep by command line, beside a running server."""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.serving import ROOT
from benchmarks.sweep.inputs import FILE_GAMES, SHEET_ROWS, Inputs, Row, Work

LINES = [
    ("`perft`", "depth 4; 11", "perft 4", "perft 11"),
    ("`train`", "80 games; 40,000", "train a --games 80", "train b --games 40000"),
    ("`match`", "12 games; 3,000", "match a b --games 12", "match a b --games 3000"),
    ("`tournament`", "2 entrants; 6", "tournament a b", "tournament a b small large club champion"),
    ("`experiment`", "1 trial; 20", "experiment --seeds 1", "experiment --seeds 20"),
    ("`import`", f"1 game; {FILE_GAMES:,}", "import {0}/one.pdn", "import {0}/many.pdn"),
    ("`export games`", "1 game; all", "export games {0}/1.pdn --id 1", "export games {0}/2.pdn"),
    (
        "`moves import`",
        f"10 rows; {SHEET_ROWS:,}",
        "moves import few {0}/few.csv",
        "moves import many {0}/many.csv",
    ),
    ("`agent fork`", "`novice`; `champion`", "agent fork novice c", "agent fork champion d"),
    (
        "`export all`",
        "`novice`; `champion`",
        "export all novice -o {0}/1.zip",
        "export all champion -o {0}/2.zip",
    ),
    (
        "`backup`",
        "a new database; the sweep's",
        "backup {0}/1.db --db {0}/new.db",
        "backup {0}/2.db",
    ),
]


def command_rows(database: Path, inputs: Inputs) -> Iterator[Row]:
    folder = database.parent

    def run(line: str) -> Work:
        words = shlex.split(line.format(shlex.quote(str(folder))))
        if words[0] != "perft" and "--db" not in words:
            words += ["--db", str(database)]
        command = [sys.executable, "-m", "app", *words]
        return lambda: subprocess.run(command, cwd=ROOT, check=True, capture_output=True)

    for name, content in {
        "one.pdn": inputs.pdn(1, 2),
        "many.pdn": inputs.pdn(FILE_GAMES, 3),
        "few.csv": inputs.sheet(10),
        "many.csv": inputs.sheet(SHEET_ROWS),
    }.items():
        (folder / name).write_bytes(content)
    run("agent list --db {0}/new.db")()
    for feature, sizes, small, large in LINES:
        yield feature, sizes, run(small), run(large)
