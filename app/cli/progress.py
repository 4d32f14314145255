"""Progress bars, on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from app.errors import CrownheadError

if TYPE_CHECKING:
    from app.schemas.jobs import Job
    from app.services.crownhead import Crownhead

FIRST_WAIT, WAIT_GROWTH, LONGEST_WAIT = 0.02, 1.1, 0.2
"""Seconds between looks at a job. They grow, so that a short job's end is seen at once."""


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, str], None]]:
    """Gives a function to tell the share that is done, and a note to show beside the bar."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.fields[note]}"),
        TimeRemainingColumn(),
    )
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=1, note="")
        yield lambda share, note: bar.update(task, completed=share, note=note)


def follow(crownhead: "Crownhead", job: "Job", title: str) -> "Job":
    """Show progress until the job ends. Ctrl-C stops it, and keeps what it has done."""
    wait = FIRST_WAIT
    with progress_bar(title) as show:
        while job.status in ("queued", "running"):
            try:
                show(_share_done(job), f"{job.games_done:,} games")
                time.sleep(wait)
                wait = min(wait * WAIT_GROWTH, LONGEST_WAIT)
                job = crownhead.jobs.get(job.kind, job.id, fully=False)
            except KeyboardInterrupt:
                job = crownhead.jobs.halt(job.kind, job.id, "stopped")
    if job.error:
        raise CrownheadError(job.error)
    return crownhead.jobs.get(job.kind, job.id)


def _share_done(job: "Job") -> float:
    minutes = job.settings.get("minutes")
    by_games = job.games_done / job.games if job.games else 0
    by_time = getattr(job, "seconds", 0) / 60 / minutes if minutes else 0
    return max(by_games, by_time)
