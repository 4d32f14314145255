"""What the commands share: options, the services, and a job's progress bar."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from app.errors import CrownheadError
from app.settings import Settings

if TYPE_CHECKING:
    from app.schemas.jobs import Job
    from app.services.crownhead import Crownhead

DatabaseOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The database. By default in your data folder.")
]
WorkersOption = Annotated[int | None, typer.Option(help="Threads. By default one for each core.")]
SeedOption = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
REFRESH_SECONDS = 0.1


def given(**options: Any) -> dict[str, Any]:
    """An option that was left out must not hide its CROWNHEAD_* variable or its default."""
    return {name: value for name, value in options.items() if value is not None}


@contextmanager
def services(**options: Any) -> Iterator["Crownhead"]:
    from app.services.crownhead import Crownhead

    with closing(Crownhead(Settings(**given(**options)))) as crownhead:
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
                job = crownhead.jobs.get(job.kind, job.id)
            except KeyboardInterrupt:
                job = crownhead.jobs.halt(job.kind, job.id, "stopped")
            by_games = job.games_done / job.games if job.games else 0
            by_time = getattr(job, "seconds", 0) / 60 / minutes if minutes else 0
            bar.update(task, completed=max(by_games, by_time), games=job.games_done)
    if job.error:
        raise CrownheadError(job.error)
    return job
