"""What the commands share: options, the services, and a job's progress bar."""

import json
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from app.errors import CrownheadError, InvalidError
from app.notation.typed_text import quoted
from app.settings import Settings

if TYPE_CHECKING:
    from app.schemas.jobs import Job
    from app.services.crownhead import Crownhead

DatabaseOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The database. By default in your data folder.")
]
WorkersOption = Annotated[int | None, typer.Option(help="Threads. By default one for each core.")]
ClusterOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, to play on its workers.")
]
SeedOption = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
VersionOption = Annotated[
    int | None, typer.Option(min=0, max=2**53 - 1, help="By default the latest.")
]
SettingsArgument = Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE...")]
SourceOption = Annotated[
    str | None, typer.Option(help="Which stored games: import, play, friends...")
]
PlayerOption = Annotated[str | None, typer.Option(help="Only this player's stored games.")]
PartOption = Annotated[
    str | None, typer.Option(help="Of the stored games: all, training or held_out.")
]
REFRESH_SECONDS = 0.2


def given(**options: Any) -> dict[str, Any]:
    """An option that was left out must not hide its CROWNHEAD_* variable or its default."""
    return {name: value for name, value in options.items() if value is not None}


def parse_value(text: str) -> Any:
    """JSON, or else a plain word."""
    try:
        return json.loads(text)
    except ValueError:
        return text


def parse_settings(pairs: list[str] | None) -> dict[str, Any]:
    settings = {}
    for pair in pairs or []:
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidError(f"Write {quoted(pair)} as NAME=VALUE.")
        settings[name] = value if name == "description" else parse_value(value)
    return settings


@contextmanager
def services(**options: Any) -> Iterator["Crownhead"]:
    from app.services.crownhead import Crownhead

    # CROWNHEAD_CLUSTER is only for commands that have the option.
    alone: dict[str, Any] = {} if "cluster" in options else {"cluster": None}
    with closing(Crownhead(Settings(**given(**options), **alone))) as crownhead:
        yield crownhead


def follow(crownhead: "Crownhead", job: "Job", title: str) -> "Job":
    """Show progress until the job ends. Ctrl-C stops it, and keeps what it has done."""
    columns = (
        TextColumn(title, markup=False),
        BarColumn(),
        TextColumn("{task.fields[games]:,} games"),
    )
    minutes = job.settings.get("minutes")
    with Progress(
        *columns, TimeRemainingColumn(), console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task(title, total=1, games=job.games_done)
        while job.status in ("queued", "running"):
            try:
                time.sleep(REFRESH_SECONDS)
                job = crownhead.jobs.get(job.kind, job.id, fully=False)
            except KeyboardInterrupt:
                job = crownhead.jobs.halt(job.kind, job.id, "stopped")
            by_games = job.games_done / job.games if job.games else 0
            by_time = getattr(job, "seconds", 0) / 60 / minutes if minutes else 0
            bar.update(task, completed=max(by_games, by_time), games=job.games_done)
    if job.error:
        raise CrownheadError(job.error)
    return crownhead.jobs.get(job.kind, job.id)
